import { Button } from '@mantine/core';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { toast } from '@/renderer/ui/toast';
import { useTask } from '@/renderer/ui/use-task';
import type { Exportable } from '@/shared/bridge/spreadsheets';

interface ExportButtonProps {
  what: Exportable;
  label?: string;
  disabled?: boolean;
}

export function ExportButton({ what, label = 'Ekspor', disabled }: ExportButtonProps): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  async function save(): Promise<void> {
    const saved = await task.run((taskId) => invoke('exports.save', { accountId, taskId, what }));
    if (!saved) return;
    const title = `${saved.fileName} tersimpan`;
    if (saved.warnings.length === 0) toast.success(title);
    else toast.warning(saved.warnings.join(' '), { title: `${title}, dengan catatan`, duration: 'infinite' });
  }
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconFileSpreadsheet size={18} />}
        disabled={disabled}
        onClick={() => void save()}
      >
        {label}
      </Button>
      <TaskDialog title="Membuat berkas Excel" task={task} />
    </>
  );
}
