import { Button, Center, EmptyState } from '@mantine/core';
import { IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { visitorId } from '@/shared/bridge/state';
import { invoke } from '../../lib/bridge';
import { returnPath } from '../../lib/return-path';
import { useAccount, useAppState, useServer, useSession } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { ButtonLink } from '../../ui/presets';
import { showError } from '../../ui/toast';

const PING_INTERVAL_MS = 10_000;

export function MaintenancePage(): ReactNode {
  const server = useServer();
  const isSignedIn = useAccount() !== null;
  const location = useLocation();
  const other = useAppState().servers.find(({ maintenance }) => !maintenance);
  const ping = useRead('system.ping', {}, { quiet: true, everyMs: PING_INTERVAL_MS, forget: true });

  if (!server.maintenance && ping.isSuccess) return <Navigate to={returnPath(location)} replace />;
  return (
    <Center component="main" h="100vh" p="xl">
      <EmptyState
        maw={640}
        size="lg"
        color="orange"
        variant="light"
        icon={<IconTool />}
        title="Server sedang dalam pemeliharaan"
        description={`${server.name} belum dapat dipakai. Akun dan draf Anda tetap tersimpan, dan halaman terakhir terbuka sendiri begitu server kembali.`}
      >
        <EmptyState.Actions>
          <Button loading={ping.isFetching} onClick={() => void ping.refetch()}>
            Periksa sekarang
          </Button>
          {isSignedIn && (
            <ButtonLink
              to="/pesanan"
              variant="default"
              onClick={() => useSession.setState({ readsSaved: true })}
            >
              Baca pesanan tersimpan
            </ButtonLink>
          )}
          {other && other.id !== server.id && (
            <Button
              variant="default"
              onClick={() =>
                void invoke('accounts.switch', { accountId: visitorId(other.id) }).catch(showError)
              }
            >
              Buka {other.name}
            </Button>
          )}
        </EmptyState.Actions>
      </EmptyState>
    </Center>
  );
}
