import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { NotificationSettings } from '../../features/account/notifications/notification-settings';
import { ServerList } from '../../features/account/servers/server-list';
import { AboutDetails } from '../../features/account/settings/about-dialog';
import { AppPreferences } from '../../features/account/settings/app-preferences';
import { AbsentAccounts } from '../../features/account/sign-in/absent-accounts';
import { ArchiveSettings } from '../../features/papers/archive/archive-settings';
import { PracticePanel } from '../../features/practice/practice-panel';
import { PracticeReset } from '../../features/practice/practice-reset';
import { useAppState } from '../../lib/session';
import { PageHeader, Section } from '../../ui/layout';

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
