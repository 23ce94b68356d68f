import { Select, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { optionsFrom } from '@/renderer/lib/options';
import { useAppState, useServer } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { PageHeader } from '@/renderer/ui/layout';
import { LockedNote } from '@/renderer/ui/locked-note';
import { ButtonLink } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { visitorId } from '@/shared/bridge/state';
import { PracticeSignIn } from '../../practice/practice-sign-in';
import { ChooseOperator } from '../servers/choose-operator';
import { AbsentAccounts } from './absent-accounts';
import { SchoolSignIn } from './school-sign-in';
import { SellerSignIn } from './seller-sign-in';

export function SignInPage(): ReactNode {
  const { servers, policy } = useAppState();
  const server = useServer();
  // Its answer tells main whether the server is down for maintenance, or is a practice one.
  useRead('system.ping', {}, { quiet: true });

  return (
    <>
      <PageHeader title="Masuk" subtitle={`Server: ${server.name}`}>
        {servers.length > 1 && (
          <Select
            aria-label="Server"
            w={240}
            value={server.id}
            data={optionsFrom(servers)}
            onChange={(id) =>
              void invoke('accounts.switch', { accountId: visitorId(id ?? server.id) }).catch(showError)
            }
          />
        )}
        {policy?.lockServers ? (
          <LockedNote />
        ) : (
          <ButtonLink to="/server/baru" variant="default">
            Tambah server
          </ButtonLink>
        )}
      </PageHeader>
      {/* What was typed for one server, or refused by it, is not for the next. */}
      <Stack key={server.id}>
        {server.practice && <PracticeSignIn serverId={server.id} />}
        {server.practice && <ChooseOperator />}
        <SimpleGrid cols={2} style={{ alignItems: 'start' }}>
          <SchoolSignIn />
          <SellerSignIn />
        </SimpleGrid>
        <AbsentAccounts />
      </Stack>
    </>
  );
}
