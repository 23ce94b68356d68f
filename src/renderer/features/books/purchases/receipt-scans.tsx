import { Button, CloseButton, Group, Loader, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke, problemOf } from '@/renderer/lib/bridge';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { FileDrop } from '@/renderer/ui/file-drop';
import { Caption, Notice } from '@/renderer/ui/presets';
import type { HeldFile } from '@/shared/bridge/data';
import type { NamedOrder } from '@/shared/domain/books/spj';
import { useArchiveChange, useSchool } from '../../papers/archive/use-archive';
import { fromInvoice, isBlank, type ReceiptValues } from './receipt-values';

const MAX_SCANS = 20;

/** The purchase that an invoice is for, and what the invoice asks for it. A proforma's amount may still change. */
type Known = Required<NamedOrder> & { total: number | null };

interface ScansProps {
  form: UseFormReturnType<ReceiptValues>;
  npsn: string | null;
  /** The scans have gone to a purchase that was there already. */
  onAttached: (order: Required<NamedOrder>) => Promise<void>;
}

/** The scans of a purchase. An operator's invoice among them fills the form in. */
export function ReceiptScans({ form, npsn, onAttached }: ScansProps): ReactNode {
  const scope = useSchool();
  const { scans } = form.values;
  const [known, setKnown] = useState<Known | null>(null);
  const reading = useMutation({
    async mutationFn({ handle }: HeldFile) {
      const { invoice, known: recorded } = await invoke('books.readInvoice', { ...scope, handle });
      const item = invoice.isProforma ? 'proforma' : 'invoice';
      form.setFieldValue('scans', (all) =>
        all.map((scan) => (scan.handle === handle ? { ...scan, item } : scan)),
      );
      const { id, lines } = form.getValues();
      if (recorded && recorded.orderId !== id) {
        setKnown({ ...recorded, total: invoice.isProforma ? null : invoice.total });
        return;
      }
      const question = {
        title: 'Isi dari faktur?',
        message: 'Isian yang sekarang diganti dengan isi faktur ini.',
        confirmLabel: 'Isi dari faktur',
        cancelLabel: 'Lampirkan saja',
      };
      if (!lines.every(isBlank) && !(await askToConfirm(question))) return;
      const isAnothers = invoice.npsn !== null && npsn !== null && invoice.npsn !== npsn;
      const doubts = [
        ...(isAnothers ? [`Faktur ini untuk NPSN ${invoice.npsn}, bukan sekolah ini.`] : []),
        ...invoice.doubts,
      ];
      form.setValues(fromInvoice({ ...invoice, doubts }, handle));
    },
  });
  const attach = useArchiveChange(async (_, { total, ...order }: Known) => {
    for (const { handle, item } of scans)
      await invoke('archive.attach', { ...scope, ...order, item, handle });
    if (total !== null) await invoke('books.noteInvoice', { ...scope, ...order, total });
    await onAttached(order);
  });

  function add(files: HeldFile[]): void {
    form.setFieldValue('scans', (all) => [
      ...all,
      ...files.map(({ handle, name }) => ({ handle, name, item: 'receipt' })),
    ]);
    const pdf = files.find(({ kind }) => kind === 'pdf');
    if (pdf && form.getValues().invoice === null) reading.mutate(pdf);
  }
  function remove(handle: string): void {
    const { invoice } = form.values;
    form.setValues({
      scans: scans.filter((scan) => scan.handle !== handle),
      invoice: invoice?.handle === handle ? null : invoice,
    });
    setKnown(null);
    reading.reset();
  }

  return (
    <Stack gap={6}>
      <FileDrop
        purpose="attachment"
        label="Foto nota, atau PDF faktur SIPLah untuk dibaca"
        room={MAX_SCANS - scans.length}
        disabled={reading.isPending}
        onHeld={add}
      />
      {scans.map(({ handle, name }) => (
        <Group key={handle} gap={4} wrap="nowrap">
          <Text truncate>{name}</Text>
          <CloseButton
            size="sm"
            aria-label={`Hapus ${name}`}
            disabled={reading.isPending}
            onClick={() => remove(handle)}
          />
        </Group>
      ))}
      {reading.isPending && (
        <Group gap="xs" role="status">
          <Loader size={14} /> Membaca faktur…
        </Group>
      )}
      {reading.isError && (
        <Caption role="status">
          {reading.variables.name} tetap dilampirkan, tetapi isinya perlu diketik. {problemOf(reading.error)}
        </Caption>
      )}
      {known && (
        <Notice color="orange">
          <Group justify="space-between">
            Pesanan {known.orderNo} sudah ada di arsip, jadi tidak perlu dicatat lagi.
            <Button size="xs" loading={attach.isPending} onClick={() => attach.mutate(known)}>
              Lampirkan ke pesanan itu
            </Button>
          </Group>
        </Notice>
      )}
    </Stack>
  );
}
