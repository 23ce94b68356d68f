import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAppState } from '../../lib/session';
import { PageHeader, Section } from '../../ui/layout';
import { ArchiveSettings } from '../archive/archive-settings';
import { NotificationSettings } from '../notifications/notification-settings';
import { PracticePanel } from '../practice/practice-panel';
import { PracticeReset } from '../practice/practice-reset';
import { ServerList } from '../servers/server-list';
import { AppPreferences } from './app-preferences';

export function SettingsPage(): ReactNode {
  const { version, servers } = useAppState();
  return (
    <Stack maw={820} gap={0}>
      <PageHeader title="Pengaturan" />
      <Stack>
        <ServerList />
        <AppPreferences />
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
