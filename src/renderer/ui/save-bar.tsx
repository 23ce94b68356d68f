import { Box, Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { askToConfirm } from './confirm-dialog';
import { UploadBar } from './upload-bar';

interface SaveBarProps {
  label: string;
  changed: boolean;
  busy: boolean;
  uploaded: number | null;
  onDiscard: () => void;
}

export function DiscardButton({ busy, onDiscard }: { busy?: boolean; onDiscard: () => void }): ReactNode {
  async function discard(): Promise<void> {
    const message = 'Semua yang belum disimpan akan hilang.';
    if (await askToConfirm({ title: 'Buang perubahan?', message, confirmLabel: 'Buang', danger: true }))
      onDiscard();
  }
  return (
    <Button variant="default" disabled={busy} onClick={() => void discard()}>
      Buang perubahan
    </Button>
  );
}

/** The foot of a long form that keeps a draft. It stays in view. */
export function SaveBar({ label, changed, busy, uploaded, onDiscard }: SaveBarProps): ReactNode {
  return (
    <Paper withBorder shadow="md" p="xs" pos="sticky" bottom={12} style={{ zIndex: 2 }}>
      <Group gap="xs" wrap="nowrap">
        <Box flex={1}>
          {uploaded === null && changed && (
            <Text c="dimmed">Belum disimpan. Drafnya aman di komputer ini.</Text>
          )}
          <UploadBar percent={uploaded} />
        </Box>
        {changed && <DiscardButton busy={busy} onDiscard={onDiscard} />}
        <Button type="submit" loading={busy}>
          {label}
        </Button>
      </Group>
    </Paper>
  );
}
