import { Anchor, Badge, Button, CloseButton, Group, Modal, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DataTable } from '@/renderer/ui/data-table';
import { FileDrop } from '@/renderer/ui/file-drop';
import {
  checkOrder,
  namedOrder,
  type CheckedItem,
  type ChecklistItem,
  type NamedOrder,
  type OrderFile,
  type Paper,
} from '@/shared/domain/books/spj';
import { formatDate } from '@/shared/domain/dates';
import { useArchiveChange } from './use-archive';

const FILES_AT_ONCE = 20;

const STATES: Record<CheckedItem['state'], { label: string; color: string }> = {
  present: { label: 'Ada', color: 'green' },
  unfetched: { label: 'Belum diambil', color: 'orange' },
  missing: { label: 'Belum ada', color: 'red' },
  notNeeded: { label: 'Tidak wajib', color: 'gray' },
};

export function PaperLink({ paper, onOpen }: { paper: Paper; onOpen: (paper: Paper) => void }): ReactNode {
  if (paper.isLost) return <Text c="dimmed">{paper.file} (hilang dari folder)</Text>;
  return (
    <Anchor
      component="button"
      ta="left"
      title={`Disimpan ${formatDate(paper.savedAt)}`}
      onClick={() => onOpen(paper)}
    >
      {paper.file}
    </Anchor>
  );
}

interface AttachDialogProps {
  order: NamedOrder;
  item: ChecklistItem;
  onClose: () => void;
}

function AttachDialog({ order, item, onClose }: AttachDialogProps): ReactNode {
  const attach = useArchiveChange(async (accountId, files: { handle: string }[]) => {
    for (const { handle } of files)
      await invoke('archive.attach', { accountId, ...order, item: item.id, handle });
  });
  return (
    <Modal opened size="lg" title={`Lampirkan ${item.label}`} onClose={onClose}>
      <Text c="dimmed" mb="xs">
        Salinannya disimpan di folder arsip pesanan ini, dan tidak dikirim ke server.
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

interface ChecklistTableProps {
  file: OrderFile;
  checklist: readonly ChecklistItem[];
  onOpen: (paper: Paper) => void;
}

export function ChecklistTable({ file, checklist, onOpen }: ChecklistTableProps): ReactNode {
  const order = namedOrder(file.order);
  const [attaching, setAttaching] = useState<ChecklistItem | null>(null);
  const detach = useArchiveChange((accountId, name: string) =>
    invoke('archive.detach', { accountId, ...order, file: name }),
  );
  async function askToDetach(name: string): Promise<void> {
    const message = 'Salinannya dihapus dari folder arsip. File asli Anda tidak tersentuh.';
    if (await askToDelete(`“${name}”`, message)) detach.mutate(name);
  }

  return (
    <>
      <DataTable verticalSpacing={5}>
        {checkOrder(file, checklist).map((item) => (
          <Table.Tr key={item.id}>
            <Table.Th scope="row" pl={0} fw={500}>
              {item.label}
            </Table.Th>
            <Table.Td w={120}>
              <Badge color={STATES[item.state].color}>{STATES[item.state].label}</Badge>
            </Table.Td>
            <Table.Td>
              {item.papers.map((paper) => (
                <div key={paper.file}>
                  <PaperLink paper={paper} onOpen={onOpen} />
                </div>
              ))}
              {item.attachments.map((paper) => (
                <Group key={paper.file} gap={2} wrap="nowrap">
                  <PaperLink paper={paper} onOpen={onOpen} />
                  <CloseButton
                    size="sm"
                    aria-label={`Hapus ${paper.file}`}
                    onClick={() => void askToDetach(paper.file)}
                  />
                </Group>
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
      {attaching && <AttachDialog order={order} item={attaching} onClose={() => setAttaching(null)} />}
    </>
  );
}
