import { keepPreviousData, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { InputOf, OutputOf, ReadName } from '@/shared/api/registry';
import type { Fetched } from '@/shared/bridge/results';
import { invoke } from './bridge';
import { queryClient } from './query-client';
import { useActiveId } from './session';

interface ReadOptions {
  enabled?: boolean;
  /** No toast and no progress bar, for what loads in the background. */
  quiet?: boolean;
  /** Keeps the old rows on screen while another page or filter loads. */
  keepPrevious?: boolean;
  everyMs?: number;
  /** Fetched again on every visit, for what others change. */
  forget?: boolean;
}

function queryFor<Name extends ReadName>(
  accountId: string,
  name: Name,
  input: InputOf<Name>,
): UseQueryOptions<Fetched<OutputOf<Name>>, Error, Fetched<OutputOf<Name>>, unknown[]> {
  return {
    queryKey: [accountId, ...name.split('.'), input],
    queryFn: () =>
      invoke('api.read', { accountId, operation: name, input }) as Promise<Fetched<OutputOf<Name>>>,
  };
}

/** A declared read, for the account on screen. */
export function useRead<Name extends ReadName>(
  name: Name,
  input: InputOf<Name>,
  { enabled = true, quiet = false, keepPrevious = false, everyMs, forget = false }: ReadOptions = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery({
    ...queryFor(useActiveId(), name, input),
    select: (fetched) => fetched.data,
    enabled,
    meta: { quiet },
    refetchInterval: everyMs,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...(forget && { gcTime: 0, staleTime: 0 }),
  });
}

/** A read outside a screen's own queries. By default it is fresh, for a decision that must not rest on old data. */
export async function readNow<Name extends ReadName>(
  accountId: string,
  name: Name,
  input: InputOf<Name>,
  freshForMs = 0,
): Promise<OutputOf<Name>> {
  return (await queryClient.query({ ...queryFor(accountId, name, input), staleTime: freshForMs })).data;
}
