import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { invoke } from './bridge';
import { useActiveId } from './session';

export function useOutbox(): UseQueryResult<OutboxEntry[]> {
  const accountId = useActiveId();
  return useQuery({
    queryKey: [accountId, 'outbox'],
    queryFn: () => invoke('outbox.list', { accountId }),
    meta: { quiet: true },
  });
}
