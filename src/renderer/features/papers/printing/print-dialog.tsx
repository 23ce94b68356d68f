import { Button, Checkbox, Modal, Select, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { invoke, problemOf } from '@/renderer/lib/bridge';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Loaded } from '@/renderer/ui/loaded';
import { TaskBar } from '@/renderer/ui/task-progress';
import { Notice } from '@/renderer/ui/presets';
import { showError, toast } from '@/renderer/ui/toast';
import type { TaskProgress } from '@/shared/bridge/events';
import type { OpenedDocument, Printer } from '@/shared/bridge/papers';
import { LABEL_LAYOUTS, MAX_COPIES } from '@/shared/domain/paper';
import { useLabelChoices } from './label-choices';
import { PaperChoice } from './paper-choice';
import { markPrinted } from './print-marks';
import { layOutSheets } from './sheets';

interface PrintProps {
  document: OpenedDocument;
  /** It is told when every page has gone to the printer. */
  onPrinted?: () => void;
  onClose: () => void;
}

/** Undefined for text that is no range; null for all pages. */
function rangeOf(typed: string): [number, number] | null | undefined {
  if (typed.trim() === '') return null;
  const [, first, last = first] = /^\s*([1-9]\d{0,4})\s*(?:[-–]\s*(\d{1,5})\s*)?$/.exec(typed) ?? [];
  return Number(first) <= Number(last) ? [Number(first), Number(last)] : undefined;
}

function PrintForm({
  document,
  printers,
  onBusy,
  onPrinted,
  onClose,
}: PrintProps & { printers: Printer[]; onBusy: (isBusy: boolean) => void }): ReactNode {
  const accountId = useActiveId();
  const remembered = useAppState();
  const { labels, handle, isMarkable } = document;
  // The dialog that made the labels has already loaded these.
  const [labelChoices, storeLabelChoices] = useLabelChoices();
  const usualPrinter = labels ? labelChoices?.[labels] : remembered.printer;
  const [progress, setProgress] = useState<TaskProgress | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const job = useRef<AbortController>(null);
  const cancel = (): void => job.current?.abort();
  useEffect(() => cancel, []);
  const form = useForm({
    initialValues: {
      // With several and none remembered, the user picks: the first is often a fax or a PDF writer.
      printer:
        (
          printers.find(({ name }) => name === usualPrinter) ??
          (printers.length === 1 ? printers[0] : undefined)
        )?.name ?? null,
      paper: remembered.paper,
      copies: '1',
      pages: '',
      isTwoSided: false,
      asksSystem: false,
    },
    validate: {
      printer: (printer, { asksSystem }) => (printer === null && !asksSystem ? 'Pilih printer' : null),
      copies: (copies) =>
        Number(copies) >= 1 && Number(copies) <= MAX_COPIES ? null : `Dari 1 sampai ${MAX_COPIES}`,
      pages: (pages) => (rangeOf(pages) === undefined ? 'Tulis seperti 3 atau 2-5' : null),
    },
  });

  async function print({
    printer,
    copies,
    pages,
    isTwoSided,
    asksSystem,
    ...chosen
  }: typeof form.values): Promise<void> {
    const paper = labels ? LABEL_LAYOUTS[labels].paper : chosen.paper;
    const range = rangeOf(pages) ?? null;
    if (labels && printer) storeLabelChoices({ ...labelChoices, [labels]: printer });
    const { signal } = (job.current = new AbortController());
    setProblem(null);
    onBusy(true);
    try {
      const onPage = (done: number, total: number): void =>
        setProgress({ label: `Menyiapkan halaman ${done + 1} dari ${total}`, done, total });
      const remove = await layOutSheets(document, { paper, range, signal, onPage });
      setProgress(null);
      const isPrinted = await invoke('print.sheets', {
        printer: printer ?? '',
        paper,
        copies: Number(copies),
        isLabels: !!labels,
        isTwoSided,
        asksSystem,
      }).finally(remove);
      if (!isPrinted) {
        onBusy(false);
        return;
      }
      // The pages are out, so a mark that cannot be kept must not read as a failed print.
      if (isMarkable) await markPrinted(accountId, handle, range).catch(showError);
      toast.success('Dokumen dikirim ke printer');
      onClose();
      if (range === null) onPrinted?.();
    } catch (error) {
      if (!signal.aborted) setProblem(problemOf(error));
      setProgress(null);
      onBusy(false);
    }
  }

  return (
    <form onSubmit={(event) => form.onSubmit(print)(event)} noValidate>
      <Stack gap="sm">
        <Select
          label="Printer"
          placeholder="Pilih printer"
          data={printers.map(({ name, label }) => ({ value: name, label }))}
          {...form.getInputProps('printer')}
        />
        {labels ? (
          <Text>Kertas: {LABEL_LAYOUTS[labels].title}</Text>
        ) : (
          <PaperChoice value={form.values.paper} onChange={(paper) => form.setFieldValue('paper', paper)} />
        )}
        <SimpleGrid cols={2}>
          <CountInput label="Rangkap" {...form.getInputProps('copies')} />
          {document.kind === 'pdf' && (
            <TextInput label="Halaman" placeholder="Semua, atau 2-5" {...form.getInputProps('pages')} />
          )}
        </SimpleGrid>
        {!labels && document.kind === 'pdf' && (
          <Checkbox
            label="Bolak-balik (dua sisi)"
            {...form.getInputProps('isTwoSided', { type: 'checkbox' })}
          />
        )}
        <Checkbox
          label="Atur lagi di dialog cetak sistem"
          description="Untuk pilihan milik printer, seperti baki kertas, mutu, atau hitam putih."
          {...form.getInputProps('asksSystem', { type: 'checkbox' })}
        />
        {problem && <Notice color="red">{problem}</Notice>}
        <TaskBar task={{ progress, cancel }} />
      </Stack>
      {!progress && <DialogButtons confirmLabel="Cetak" busy={form.submitting} onCancel={onClose} />}
    </form>
  );
}

export function PrintDialog(props: PrintProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const printers = useQuery({
    queryKey: ['printers'],
    queryFn: () => invoke('print.printers', {}),
    gcTime: 0,
  });
  return (
    <Modal
      opened
      title="Cetak"
      onClose={props.onClose}
      closeOnEscape={!isBusy}
      withCloseButton={false}
      zIndex={250}
    >
      <Loaded query={printers} height={200}>
        {(found) =>
          found.length > 0 ? (
            <PrintForm {...props} printers={found} onBusy={setBusy} />
          ) : (
            <Notice color="yellow">
              Komputer ini belum punya printer. Pasang printernya di pengaturan sistem, atau simpan dokumen
              ini dan cetak di tempat lain.
            </Notice>
          )
        }
      </Loaded>
      {!printers.data?.length && (
        <Button variant="default" mt="md" ml="auto" display="block" onClick={props.onClose}>
          Tutup
        </Button>
      )}
    </Modal>
  );
}
