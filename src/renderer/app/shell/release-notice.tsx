import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '../../lib/bridge';
import { useAppState, useSession } from '../../lib/session';
import { Notice } from '../../ui/presets';
import { showError } from '../../ui/toast';

/** Tells of a newer release, until the user has read it. */
export function ReleaseNotice(): ReactNode {
  const { newRelease, version, policy } = useAppState();
  const read = useSession((session) => session.releaseRead);
  if (!newRelease || newRelease.version === read) return null;
  const { link } = newRelease;
  return (
    <Notice mb="sm" icon={<IconDownload size={18} />} role="status" aria-label="Versi baru">
      <Group justify="space-between" wrap="nowrap" gap="sm">
        <Text flex={1}>
          <b>Siplah Desktop {newRelease.version} sudah tersedia.</b> Komputer ini memakai {version}. Minta{' '}
          {policy?.managedBy} memasangnya; data dan draf Anda tetap tersimpan.
        </Text>
        {link !== null && (
          <Button
            size="compact-xs"
            onClick={() => void invoke('app.openLink', { url: link }).catch(showError)}
          >
            Buka halaman unduhan
          </Button>
        )}
        <Button
          variant="default"
          size="compact-xs"
          onClick={() => useSession.setState({ releaseRead: newRelease.version })}
        >
          Nanti
        </Button>
      </Group>
    </Notice>
  );
}
