import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useAppState } from '@/renderer/lib/session';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { StackedSection } from '@/renderer/ui/layout';
import { LockedNote } from '@/renderer/ui/locked-note';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import type { ServerView } from '@/shared/bridge/state';
import { ConnectionTestButton } from './connection-test';
import { OperatorPresets } from './operator-presets';
import { saveServer } from './save-server';

const PROTECTION = {
  keyring: 'Data masuk dienkripsi dengan penyimpanan kunci milik sistem.',
  file: 'Data masuk tidak dienkripsi, karena komputer ini tidak punya penyimpanan kunci. Berkasnya hanya dapat dibaca oleh pengguna komputer ini.',
};

async function askToRemove({ id: serverId, name }: ServerView): Promise<void> {
  const message = 'Semua akun di server itu keluar dari komputer ini. Draf dan arsipnya tetap tersimpan.';
  if (await askToDelete(name, message)) await invoke('servers.remove', { serverId });
}

export function ServerList(): ReactNode {
  const { servers, accounts, credentialProtection, policy } = useAppState();
  const add = (
    <ButtonLink to="/server/baru" variant="default" size="xs">
      Tambah server
    </ButtonLink>
  );
  return (
    <StackedSection title="Server" aside={policy?.lockServers ? <LockedNote /> : add}>
      {servers.map((server) => (
        <Group key={server.id} component="article" aria-label={server.name} gap="xs" wrap="nowrap">
          <div style={{ flex: 1, minWidth: 0 }}>
            <Text fw={600}>{server.name}</Text>
            <Caption>
              {server.embedded ? 'Di dalam aplikasi' : server.settings.backendUrl} · PPN {server.taxPercent}%
              · {accounts.filter(({ serverId }) => serverId === server.id).length} akun
            </Caption>
          </div>
          {server.removable && (
            <Button
              variant="subtle"
              color="gray"
              size="xs"
              onClick={() => void askToRemove(server).catch(showError)}
            >
              Hapus
            </Button>
          )}
          {!server.embedded && (
            <ButtonLink to={`/server/${server.id}`} variant="default" size="xs">
              {policy?.lockServers ? 'Lihat' : 'Ubah'}
            </ButtonLink>
          )}
          <ConnectionTestButton server={server} />
        </Group>
      ))}
      <OperatorPresets onPick={saveServer} />
      <Caption>{PROTECTION[credentialProtection]}</Caption>
    </StackedSection>
  );
}
