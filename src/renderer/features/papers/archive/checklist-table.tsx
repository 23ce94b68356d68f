import { Anchor, Badge, Button, CloseButton, Group, Modal, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DataTable } from '@/renderer/ui/data-table';
import { FileDrop } from '@/renderer/ui/file-drop';
import {
  ASKED_ITEMS,
  CHECK_NAMES,
  findingsAbout,
  isOpen,
  type KnownHolder,
} from '@/shared/domain/books/findings';
import type { CheckedItem, ChecklistItem, HeldPaper, Holder } from '@/shared/domain/books/spj';
import { formatDate, type Day } from '@/shared/domain/dates';
import { DocumentDialog } from '../documents/document-dialog';
import { useFindings } from './findings';
import { useArchiveChange, useSchool } from './use-archive';

const FILES_AT_ONCE = 20;

const STATES: Record<CheckedItem['state'] | 'asked', { label: string; color: string }> = {
  present: { label: 'Ada', color: 'green' },
  unfetched: { label: 'Belum diambil', color: 'orange' },
  missing: { label: 'Belum ada', color: 'red' },
  notNeeded: { label: 'Tidak wajib', color: 'gray' },
  asked: { label: 'Ditanyakan', color: 'orange' },
};

interface CompletenessProps {
  items: readonly CheckedItem[];
  holder: KnownHolder;
  /** The day of its voucher or its payment. */
  day: Day | null;
}

/** "Lengkap" means that no finding is open. A missing paper that the school has explained is none. */
export function Completeness({ items, holder, day }: CompletenessProps): ReactNode {
  const { data, isError } = useFindings(day === null ? null : Number(day.slice(0, 4)));
  const findings = findingsAbout(data ?? [], holder);
  const open = findings.filter(isOpen);
  const isExplained = findings.some((each) => each.check === 'missingPaper' && !isOpen(each));
  const missing = items.filter(({ state }) => state === 'missing').map(({ label }) => label);
  if (missing.length > 0 && !isExplained) {
    return (
      <Badge color="red" title={missing.join(', ')}>
        Kurang {missing.length}
      </Badge>
    );
  }
  if (items.some(({ state }) => state === 'unfetched')) return <Badge color="orange">Belum diambil</Badge>;
  if (open.length > 0) {
    return (
      <Badge color="orange" title={open.map(({ check }) => CHECK_NAMES[check]).join(', ')}>
        {open.length} temuan
      </Badge>
    );
  }
  if (!data) return <Badge color="gray">{isError ? 'Belum diperiksa' : 'Memeriksa…'}</Badge>;
  return <Badge color="green">Lengkap</Badge>;
}

export function PaperLink({ paper }: { paper: HeldPaper }): ReactNode {
  const { school } = useSchool();
  const [isShown, setShown] = useState(false);
  const { holder, file, title, savedAt, isLost } = paper;
  if (isLost) return <Text c="dimmed">{file} (hilang dari folder)</Text>;
  return (
    <>
      <Anchor
        component="button"
        ta="left"
        title={`Disimpan ${formatDate(savedAt)}`}
        onClick={() => setShown(true)}
      >
        {file}
      </Anchor>
      {isShown && (
        <DocumentDialog
          title={title}
          what={{ archived: { ...holder, file, school } }}
          onClose={() => setShown(false)}
        />
      )}
    </>
  );
}

export function Attachment({ paper }: { paper: HeldPaper }): ReactNode {
  const { holder, file } = paper;
  const detach = useArchiveChange((scope) => invoke('archive.detach', { ...scope, ...holder, file }));
  async function askToDetach(): Promise<void> {
    const message = 'Salinannya dihapus dari folder arsip. File asli Anda tidak tersentuh.';
    if (await askToDelete(`“${file}”`, message)) detach.mutate();
  }
  return (
    <Group gap={2} wrap="nowrap">
      <PaperLink paper={paper} />
      <CloseButton size="sm" aria-label={`Hapus ${file}`} onClick={() => void askToDetach()} />
    </Group>
  );
}

interface AttachDialogProps {
  holder: Holder;
  item: ChecklistItem;
  onClose: () => void;
}

function AttachDialog({ holder, item, onClose }: AttachDialogProps): ReactNode {
  const attach = useArchiveChange(async (scope, files: { handle: string }[]) => {
    for (const { handle } of files)
      await invoke('archive.attach', { ...scope, ...holder, item: item.id, handle });
  });
  return (
    <Modal opened size="lg" title={`Lampirkan ${item.label}`} onClose={onClose}>
      <Text c="dimmed" mb="xs">
        Salinannya disimpan di folder arsip, dan tidak dikirim ke server.
      </Text>
      <FileDrop
        purpose="attachment"
        label="Pilih file"
        room={FILES_AT_ONCE}
        disabled={attach.isPending}
        onHeld={(files) => attach.mutate(files)}
      />
      {attach.isSuccess && (
        <Text role="status" c="green" mt="xs">
          {attach.variables.length} file dilampirkan.
        </Text>
      )}
      <Button
        variant="default"
        mt="md"
        ml="auto"
        display="block"
        loading={attach.isPending}
        onClick={onClose}
      >
        Selesai
      </Button>
    </Modal>
  );
}

const keyOf = ({ holder, file }: HeldPaper): string => JSON.stringify([holder, file]);

interface ChecklistTableProps {
  items: readonly CheckedItem[];
  /** What is attached here goes to it. */
  holder: KnownHolder;
  year: number;
}

export function ChecklistTable({ items, holder, year }: ChecklistTableProps): ReactNode {
  const open = findingsAbout(useFindings(year).data ?? [], holder).filter(isOpen);
  // A finding that sends the user here for a paper must not be met with "Tidak wajib".
  const stateOf = ({ id, state }: CheckedItem): (typeof STATES)[keyof typeof STATES] =>
    STATES[state === 'notNeeded' && open.some(({ check }) => ASKED_ITEMS[check] === id) ? 'asked' : state];
  const [attaching, setAttaching] = useState<ChecklistItem | null>(null);
  return (
    <>
      <DataTable verticalSpacing={5}>
        {items.map((item) => (
          <Table.Tr key={item.id}>
            <Table.Th scope="row" pl={0} fw={500}>
              {item.label}
            </Table.Th>
            <Table.Td w={120}>
              <Badge color={stateOf(item).color}>{stateOf(item).label}</Badge>
            </Table.Td>
            <Table.Td>
              {item.papers.map((paper) => (
                <div key={keyOf(paper)}>
                  <PaperLink paper={paper} />
                </div>
              ))}
              {item.attachments.map((paper) => (
                <Attachment key={keyOf(paper)} paper={paper} />
              ))}
            </Table.Td>
            <Table.Td pr={0} ta="right">
              <Button
                variant="subtle"
                size="compact-xs"
                aria-label={`Lampirkan ${item.label}`}
                onClick={() => setAttaching(item)}
              >
                Lampirkan
              </Button>
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      {attaching && <AttachDialog holder={holder} item={attaching} onClose={() => setAttaching(null)} />}
    </>
  );
}
