import { Button, Group, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { IconWifiOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { formatAge, formatDateTime, type Instant } from '@/shared/domain/dates';
import type { Fetched } from '@/shared/results';
import { ping } from '../../lib/bridge';
import { queryClient } from '../../lib/query-client';
import { realNow, useActiveId, useAppState, useServer, useSession } from '../../lib/session';
import { Notice } from '../../ui/presets';

/** When the oldest data on screen was fetched. What only feeds a badge does not count. */
function oldestOnScreen(): Instant | null {
  const times = queryClient
    .getQueryCache()
    .findAll({ type: 'active' })
    .flatMap(({ meta, state }) =>
      meta?.quiet === true
        ? []
        : ((state.data as Partial<Fetched<unknown>> | null | undefined)?.fetchedAt ?? []),
    );
  return times.sort()[0] ?? null;
}

// After the render in which a screen added its queries.
const onAnyRead = (changed: () => void): (() => void) =>
  queryClient.getQueryCache().subscribe(() => queueMicrotask(changed));

function Banner({ isMaintenance }: { isMaintenance: boolean }): ReactNode {
  const accountId = useActiveId();
  const { offlineCause } = useServer();
  const { proxyChallenge } = useAppState();
  const fetchedAt = useSyncExternalStore(onAnyRead, oldestOnScreen);
  const [now, setNow] = useState(realNow);
  useInterval(() => setNow(realNow()), 30_000, { autoInvoke: true });
  const retry = useMutation({
    mutationFn: () => ping(accountId),
  });
  return (
    <Notice color="yellow" mb="sm" icon={<IconWifiOff size={18} />} role="status" aria-label="Sambungan">
      <Group justify="space-between" wrap="nowrap" gap="sm">
        <Text>
          <b>{isMaintenance ? 'Server dalam pemeliharaan.' : 'Tidak terhubung.'}</b>{' '}
          {offlineCause !== null && `${offlineCause} `}
          {fetchedAt !== null &&
            `Data di layar ini disimpan ${formatAge(fetchedAt, now)} (${formatDateTime(fetchedAt)}).`}
        </Text>
        <Button
          variant="default"
          size="compact-xs"
          flex="none"
          loading={retry.isPending}
          onClick={() => (proxyChallenge ? useSession.setState({ proxyPutOff: false }) : retry.mutate())}
        >
          {proxyChallenge ? 'Masuk ke proxy' : 'Sambungkan lagi'}
        </Button>
      </Group>
    </Notice>
  );
}

/** The one place that tells of a lost connection. */
export function ConnectionBanner(): ReactNode {
  const { offline, maintenance } = useServer();
  return (offline || maintenance) && <Banner isMaintenance={maintenance} />;
}
