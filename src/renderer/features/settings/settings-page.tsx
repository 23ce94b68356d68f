import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAppState, useServer } from '../../lib/session';
import { Facts } from '../../ui/facts';
import { PageHeader, Section } from '../../ui/layout';
import { ArchiveSettings } from '../archive/archive-settings';
import { NotificationSettings } from '../notifications/notification-settings';
import { PracticePanel } from '../practice/practice-panel';
import { PracticeReset } from '../practice/practice-reset';

const PROTECTION = {
  keyring: 'Dienkripsi dengan penyimpanan kunci milik sistem.',
  file: 'Tidak dienkripsi, karena komputer ini tidak punya penyimpanan kunci. Berkasnya hanya dapat dibaca oleh pengguna komputer ini.',
};

export function SettingsPage(): ReactNode {
  const { version, credentialProtection, servers } = useAppState();
  const server = useServer();
  return (
    <Stack maw={820} gap={0}>
      <PageHeader title="Pengaturan" />
      <Stack>
        <Section title="Sambungan">
          <Facts
            facts={{
              Server: server.name,
              'Tarif PPN': `${server.taxPercent}%`,
              'Data masuk': PROTECTION[credentialProtection],
            }}
          />
        </Section>
        <ArchiveSettings />
        <NotificationSettings />
        <PracticePanel />
        {servers.some(({ embedded }) => embedded) && <PracticeReset />}
        <Section title="Tentang aplikasi">
          <Text c="dimmed">
            Siplah Desktop {version}. Aplikasi ini independen: bukan buatan kementerian maupun mitra SIPLah.
          </Text>
        </Section>
      </Stack>
    </Stack>
  );
}
