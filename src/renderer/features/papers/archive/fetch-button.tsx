import { Button, Modal } from '@mantine/core';
import { IconCloudDownload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { toast } from '@/renderer/ui/toast';
import { useTask } from '@/renderer/ui/use-task';
import type { Gap } from '@/shared/bridge/papers';
import { namedOrder, type OrderFile } from '@/shared/domain/books/spj';
import { GapList } from '../documents/document-dialog';
import { useIsOwnSchool } from './use-archive';

/** Fetches what the archive lacks of these orders. */
export function FetchButton({ files: all }: { files: readonly OrderFile[] }): ReactNode {
  const files = all.filter(({ receipt }) => !receipt);
  const isOwn = useIsOwnSchool();
  const accountId = useActiveId();
  const task = useTask();
  const [gaps, setGaps] = useState<Gap[]>([]);
  async function fetchAll(): Promise<void> {
    const failed = await task.run((taskId) =>
      invoke('archive.fetch', { accountId, taskId, orderNos: files.map(({ order }) => namedOrder(order)) }),
    );
    setGaps(failed ?? []);
    await markStale(accountId, ['archive']);
    if (failed?.length === 0) toast.success('Semua dokumen dari server sudah ada di arsip');
  }
  if (!isOwn || (files.length === 0 && all.length > 0)) return null;
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconCloudDownload size={18} />}
        disabled={files.length === 0}
        onClick={() => void fetchAll()}
      >
        Ambil dokumen
      </Button>
      <TaskDialog title="Mengambil dokumen" task={task} />
      {gaps.length > 0 && (
        <Modal opened size="lg" title="Sebagian dokumen tidak terambil" onClose={() => setGaps([])}>
          <GapList gaps={gaps} />
        </Modal>
      )}
    </>
  );
}
