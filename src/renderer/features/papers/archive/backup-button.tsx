import { Button, Group } from '@mantine/core';
import { IconDeviceFloppy } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { Caption } from '@/renderer/ui/presets';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { toast } from '@/renderer/ui/toast';
import { useTask } from '@/renderer/ui/use-task';
import { firstAndRest } from '@/shared/domain/books/receipt';
import { formatDate } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import { FROM_DISK, useArchiveKey, useSchool } from './use-archive';

/** Backs up the school on screen, and says when that was last done. */
export function BackupButton(): ReactNode {
  const scope = useSchool();
  const task = useTask();
  const { data: last } = useQuery({
    queryKey: useArchiveKey('last backup', scope.school),
    queryFn: () => invoke('backup.last', scope),
    meta: { quiet: true },
    ...FROM_DISK,
  });
  async function save(): Promise<void> {
    const saved = await task.run((taskId) => invoke('backup.save', { ...scope, taskId }));
    if (!saved) return;
    const { fileName, files, bytes, leftOut } = saved;
    const title = `${fileName} tersimpan`;
    const checked = `${formatNumber(files)} berkas, ${formatNumber(Math.ceil(bytes / 1e6))} MB, sudah dibaca ulang dan utuh.`;
    if (leftOut.length === 0) toast.success(`${checked} Simpan di luar komputer ini.`, { title });
    else
      toast.warning(`${checked} Pintasan tidak ikut: ${firstAndRest(leftOut)}.`, {
        title,
        duration: 'infinite',
      });
    await markStale(scope.accountId, ['archive']);
  }
  return (
    <Group gap="xs" wrap="nowrap">
      <Button
        variant="default"
        flex="none"
        leftSection={<IconDeviceFloppy size={18} />}
        onClick={() => void save()}
      >
        Cadangkan
      </Button>
      {last !== undefined && (
        <Caption>
          {last === null ? 'Belum pernah dicadangkan' : `Cadangan terakhir ${formatDate(last)}`}
        </Caption>
      )}
      <TaskDialog title="Membuat cadangan" task={task} />
    </Group>
  );
}
