import { SegmentedControl, SimpleGrid, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAppState, useServer } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { PageHeader } from '../../ui/layout';
import { PracticeSignIn } from '../practice/practice-sign-in';
import { SchoolSignIn, SellerSignIn } from './sign-in-forms';

export function SignInPage(): ReactNode {
  const { servers } = useAppState();
  const active = useServer();
  const [chosenId, setChosenId] = useState(active.id);
  const server = servers.find(({ id }) => id === chosenId) ?? active;
  // Its answer tells main whether the server is down for maintenance, or is a practice one.
  useRead('system.ping', {}, { quiet: true });

  return (
    <>
      <PageHeader title="Masuk" subtitle={`Server: ${server.name}`}>
        {servers.length > 1 && (
          <SegmentedControl
            aria-label="Server"
            value={server.id}
            onChange={setChosenId}
            data={servers.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </PageHeader>
      <Stack key={server.id}>
        {server.practice && <PracticeSignIn serverId={server.id} />}
        <SimpleGrid cols={2} style={{ alignItems: 'start' }}>
          <SchoolSignIn serverId={server.id} />
          <SellerSignIn serverId={server.id} />
        </SimpleGrid>
      </Stack>
    </>
  );
}
