import { Button } from '@mantine/core';
import { IconBook2, IconFolderOpen } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { MadeDocument } from '@/shared/bridge/papers';
import type { Period } from '@/shared/domain/spj';
import { invoke } from '../../lib/bridge';
import { markStale } from '../../lib/query-client';
import { useActiveId } from '../../lib/session';
import { useTask } from '../../lib/use-task';
import { TaskDialog } from '../../ui/task-progress';
import { showError } from '../../ui/toast';
import { MadeDocumentDialog } from '../documents/document-dialog';

export function BundleButton({
  of,
  disabled,
}: {
  of: { orderNo: string } | Period;
  disabled?: boolean;
}): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const [made, setMade] = useState<MadeDocument | null>(null);
  async function make(): Promise<void> {
    setMade(await task.run((taskId) => invoke('archive.bundle', { accountId, taskId, of })));
    await markStale(accountId, ['archive']);
  }
  return (
    <>
      <Button leftSection={<IconBook2 size={18} />} disabled={disabled} onClick={() => void make()}>
        Buat bundel SPJ
      </Button>
      <TaskDialog title="Membuat bundel SPJ" task={task} />
      {made && (
        <MadeDocumentDialog made={made} note="Tersimpan di folder arsip." onClose={() => setMade(null)} />
      )}
    </>
  );
}

export function FolderButton({ orderNo }: { orderNo?: string }): ReactNode {
  const accountId = useActiveId();
  return (
    <Button
      variant="default"
      leftSection={<IconFolderOpen size={18} />}
      onClick={() => void invoke('archive.reveal', { accountId, orderNo }).catch(showError)}
    >
      Buka folder
    </Button>
  );
}
