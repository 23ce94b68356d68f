import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAppState } from '../../lib/session';
import { PageHeader, Section } from '../../ui/layout';
import { AbsentAccounts } from '../accounts/absent-accounts';
import { ArchiveSettings } from '../archive/archive-settings';
import { NotificationSettings } from '../notifications/notification-settings';
import { PracticePanel } from '../practice/practice-panel';
import { PracticeReset } from '../practice/practice-reset';
import { ServerList } from '../servers/server-list';
import { AboutDetails } from './about-dialog';
import { AppPreferences } from './app-preferences';

export function SettingsPage(): ReactNode {
  const { servers, policy } = useAppState();
  return (
    <Stack maw={820} gap={0}>
      <PageHeader title="Pengaturan" subtitle={policy && `Komputer ini dikelola oleh ${policy.managedBy}.`} />
      <Stack>
        <ServerList />
        <AbsentAccounts />
        <AppPreferences />
        <ArchiveSettings />
        <NotificationSettings />
        <PracticePanel />
        {servers.some(({ embedded }) => embedded) && <PracticeReset />}
        <Section title="Tentang aplikasi">
          <AboutDetails />
        </Section>
      </Stack>
    </Stack>
  );
}
