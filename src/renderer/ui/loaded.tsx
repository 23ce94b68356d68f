import { Button, EmptyState, Skeleton, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconWifiOff } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { causeOf, headingOf, mayBeOnSite } from '@/shared/results';
import { failureOf } from '../lib/bridge';
import { SiteButton } from './site-button';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** The height of the loading state, near that of the content. */
  height?: number;
  /** Waits for this visit's own answer, where an earlier one would mislead. The read must be one that `waits`. */
  fresh?: boolean;
  children: (data: Data) => ReactNode;
}

/** A read's loading, offline and error states, and its content once there is any. */
export function Loaded<Data>({ query, height = 320, fresh, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined && (!fresh || query.isFetchedAfterMount)) return children(query.data);
  if (!query.isError) {
    return (
      <Stack gap="sm" role="progressbar" aria-label="Memuat">
        <Skeleton h={28} w="40%" />
        <Skeleton h={height - 40} />
      </Stack>
    );
  }

  const failure = failureOf(query.error);
  // Nothing is broken, and trying again would not help.
  if (failure.kind === 'not-offered') {
    return (
      <Stack gap="xs" align="flex-start">
        <Text c="dimmed">{failure.message}</Text>
        <SiteButton size={height < 200 ? 'xs' : 'sm'} />
      </Stack>
    );
  }
  const offline = failure.kind === 'unreachable';
  return (
    <EmptyState
      role="alert"
      py={height / 8}
      size={height < 200 ? 'sm' : 'md'}
      variant="light"
      color={offline ? 'gray' : 'red'}
      icon={offline ? <IconWifiOff /> : <IconAlertTriangle />}
      title={headingOf(failure) ?? (offline ? 'Tidak terhubung ke server' : 'Data tidak dapat dimuat')}
      description={causeOf(failure)}
    >
      <EmptyState.Actions>
        <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          Coba lagi
        </Button>
        {mayBeOnSite(failure) && <SiteButton />}
      </EmptyState.Actions>
    </EmptyState>
  );
}
