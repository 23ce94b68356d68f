import { Button, Group, ScrollArea, Stack, Text } from '@mantine/core';
import { IconRestore } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { BusyModal, Caption, Notice, TextList } from '@/renderer/ui/presets';
import { TaskBar } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import type { Restored, RestoreOutcome } from '@/shared/bridge/backup';
import { formatDateTime } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import { FailureError } from '@/shared/results';
import { chooseSchool } from './use-archive';

const OUTCOMES: Record<RestoreOutcome, string> = {
  added: 'ditambahkan',
  replaced: 'diganti, karena yang di sini lebih lama atau rusak',
  merged: 'digabung dengan catatan di sini',
  beside: 'disimpan di samping berkas lain yang senama',
  kept: 'dipertahankan, karena yang di sini lebih baru',
  same: 'sudah sama',
};

function whereToFind({ mark, hasBooks }: Restored): string {
  if (mark === 'LATIHAN')
    return 'Ini data latihan, jadi hanya tampil setelah masuk sebagai sekolah itu di Mode Latihan.';
  if (mark === 'UJI') return 'Ini data server uji, jadi hanya tampil setelah masuk ke server uji itu.';
  return hasBooks
    ? 'Buku kas, aset, dan arsipnya sudah dapat dibuka.'
    : 'Masuk dengan akun sekolah itu untuk membuka arsipnya.';
}

function Outcomes({ restored }: { restored: Restored }): ReactNode {
  const { schoolName, createdAt, counts, files, setAsideIn } = restored;
  const outcomes = (Object.keys(OUTCOMES) as RestoreOutcome[]).filter((outcome) => counts[outcome] > 0);
  return (
    <>
      <Text>
        Cadangan {schoolName} dari {formatDateTime(createdAt).slice(0, -3)} sudah dipulihkan.{' '}
        {whereToFind(restored)}
      </Text>
      {outcomes.map((outcome) => {
        const more = counts[outcome] - files[outcome].length;
        return (
          <details key={outcome}>
            <summary>
              {formatNumber(counts[outcome])} berkas {OUTCOMES[outcome]}
            </summary>
            <ScrollArea.Autosize mah={160} type="auto" viewportProps={{ tabIndex: 0 }}>
              <TextList pl="md" items={[...files[outcome], more > 0 && `… dan ${formatNumber(more)} lagi`]} />
            </ScrollArea.Autosize>
          </details>
        );
      })}
      {setAsideIn && <Caption>Catatan yang semula ada di sini disalin ke {setAsideIn}.</Caption>}
    </>
  );
}

function RestoreDialog({ onClose }: { onClose: () => void }): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const [state, setState] = useState<Restored | FailureError | 'moving' | null>(null);
  const restored = state instanceof FailureError || state === 'moving' ? null : state;
  async function restore(taskId: string): Promise<null> {
    setState(null);
    try {
      const unpacked = await invoke('backup.unpack', { accountId, taskId });
      if (!unpacked) return null;
      setState('moving');
      setState(await invoke('backup.restore', { accountId, ...unpacked }));
    } catch (error) {
      setState(error instanceof FailureError ? error : null);
      if (!(error instanceof FailureError)) throw error;
    }
    return null;
  }
  // The screen behind is read again only now, since it may take this dialog's button away.
  async function close(): Promise<void> {
    onClose();
    await markStale(accountId, ['archive']);
    if (!restored?.hasBooks) return;
    const schools = await invoke('books.schools', { accountId }).catch(() => []);
    // A test server's school may have the same NPSN, and comes first.
    const shown = schools.findLast(({ npsn }) => npsn === restored.npsn);
    if (shown) chooseSchool({ accountId, school: shown.school });
  }
  return (
    <BusyModal
      title="Pulihkan dari cadangan"
      size="lg"
      busy={task.progress !== null}
      onClose={() => void close()}
    >
      <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
        {restored ? (
          <>
            <Outcomes restored={restored} />
            <Group justify="flex-end">
              <Button onClick={() => void close()}>Selesai</Button>
            </Group>
          </>
        ) : (
          <>
            <Text>
              Pilih berkas yang dibuat dengan “Cadangkan”. Seluruh isinya diperiksa dahulu. Yang lebih baru di
              komputer ini tidak ditimpa, tetapi lampiran dan belanja yang dihapus setelah pencadangan akan
              muncul lagi.
            </Text>
            {state instanceof FailureError && (
              <Notice color="red" title={state.failure.title}>
                {state.message}
              </Notice>
            )}
            {state !== 'moving' && task.progress ? (
              <TaskBar task={task} />
            ) : (
              <DialogButtons
                confirmLabel="Pilih berkas cadangan"
                busy={state === 'moving'}
                onCancel={() => void close()}
                onConfirm={() => void task.run(restore)}
              />
            )}
          </>
        )}
      </Stack>
    </BusyModal>
  );
}

export function RestoreButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        flex="none"
        leftSection={<IconRestore size={18} />}
        onClick={() => setOpen(true)}
      >
        Pulihkan
      </Button>
      {isOpen && <RestoreDialog onClose={() => setOpen(false)} />}
    </>
  );
}
