import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useAppState } from '@/renderer/lib/session';
import { Section } from '@/renderer/ui/layout';
import { LockedNote, useIsLocked } from '@/renderer/ui/locked-note';
import { savePreferences } from '@/renderer/ui/preferences';
import { showError } from '@/renderer/ui/toast';
import { PaperChoice } from '../printing/paper-choice';
import { StartAnewButton } from './archive-buttons';
import { BackupButton } from './backup-button';
import { RestoreButton } from './restore-button';
import { useCurrentSchool } from './use-archive';

export function ArchiveSettings(): ReactNode {
  const { archiveFolder, archiveProblem, paper } = useAppState();
  const isLocked = useIsLocked('archiveFolder');
  const current = useCurrentSchool();
  return (
    <Section title="Arsip dan cetak">
      <Stack gap="sm">
        <Group justify="space-between" wrap="nowrap">
          <div style={{ minWidth: 0, flex: 1 }}>
            <Text fw={500}>Folder arsip</Text>
            <Text>{archiveFolder}</Text>
            <Text size="xs" c={archiveProblem === null ? 'dimmed' : 'red'}>
              {archiveProblem ??
                (!isLocked && 'Isi folder lama tidak ikut pindah. Salin dahulu isinya ke folder yang baru.')}
            </Text>
            {isLocked && <LockedNote />}
          </div>
          <StartAnewButton />
          <Button
            variant="default"
            flex="none"
            disabled={isLocked}
            onClick={() => void invoke('archive.chooseFolder', {}).catch(showError)}
          >
            Pilih folder
          </Button>
        </Group>
        <Group justify="space-between" wrap="nowrap">
          <div style={{ minWidth: 0, flex: 1 }}>
            <Text fw={500}>Cadangan</Text>
            <Text>{current?.name ?? 'Belum ada sekolah di arsip ini.'}</Text>
          </div>
          {current && <BackupButton />}
          <RestoreButton />
        </Group>
        <PaperChoice value={paper} onChange={(picked) => savePreferences({ paper: picked })} />
      </Stack>
    </Section>
  );
}
