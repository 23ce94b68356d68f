import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isRecord } from '@/shared/api/answers';
import type { InputOf, OutputOf, ReadName } from '@/shared/api/registry';
import type { Fetched } from '@/shared/results';
import { invoke } from './bridge';
import { queryClient } from './query-client';
import { useActiveId } from './session';

interface ReadOptions {
  enabled?: boolean;
  /** No toast and no progress bar, for what loads in the background. */
  quiet?: boolean;
  /** Keeps the old rows on screen while another page or filter loads. It is the default for a paged read. */
  keepPrevious?: boolean;
  everyMs?: number;
  /** Fetched again on every visit, for what others change. */
  forget?: boolean;
  /** Never opens on the saved copy, for what a form starts from or a sum is explained by. */
  waits?: boolean;
}

const SELDOM_MS = 60 * 60_000;

const keyOf = (accountId: string, name: string, input: unknown): unknown[] => [
  accountId,
  ...name.split('.'),
  input,
];

/** Puts the saved copy on screen, unless the backend's answer gets there first. */
export async function showMeanwhile(queryKey: unknown[], readCopy: () => Promise<unknown>): Promise<void> {
  if (queryClient.getQueryData(queryKey) !== undefined) return;
  const saved = await readCopy().catch(() => null);
  const state = queryClient.getQueryState(queryKey);
  if (saved && state?.fetchStatus === 'fetching' && state.data === undefined)
    queryClient.setQueryData(queryKey, saved, { updatedAt: 0 });
}

/** A declared read, for the account on screen. */
export function useRead<Name extends ReadName>(
  name: Name,
  input: InputOf<Name>,
  {
    enabled = true,
    quiet = false,
    keepPrevious = isRecord(input) && 'page' in input,
    everyMs,
    forget = false,
    waits = false,
  }: ReadOptions = {},
): UseQueryResult<OutputOf<Name>> {
  const accountId = useActiveId();
  const queryKey = keyOf(accountId, name, input);
  return useQuery({
    queryKey,
    async queryFn() {
      const request = { accountId, operation: name, input };
      if (!waits) void showMeanwhile(queryKey, () => invoke('api.showMeanwhile', request));
      const fetched = await invoke('api.show', request);
      if (fetched.seldomChanges)
        queryClient.setQueryDefaults(queryKey.slice(0, -1), { staleTime: SELDOM_MS, gcTime: SELDOM_MS });
      return fetched as Fetched<OutputOf<Name>>;
    },
    select: (fetched) => fetched.data,
    enabled,
    meta: { quiet },
    refetchInterval: everyMs,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...((forget || waits) && { gcTime: 0, staleTime: 0 }),
  });
}

/** A read outside a screen's own queries. By default it is fresh, for a decision that must not rest on old data. */
export async function readNow<Name extends ReadName>(
  accountId: string,
  name: Name,
  input: InputOf<Name>,
  freshForMs = 0,
): Promise<OutputOf<Name>> {
  // A key of its own: a screen's query for the same read may be answered with the saved copy.
  const queryKey = [...keyOf(accountId, name, input), 'live'];
  const queryFn = (): Promise<Fetched<unknown>> => invoke('api.read', { accountId, operation: name, input });
  const fetched = await queryClient.query({
    queryKey,
    queryFn,
    staleTime: freshForMs,
    meta: { quiet: true },
  });
  // The screen must not go on showing something older than what a decision was made on.
  if (freshForMs === 0)
    queryClient.setQueryData(keyOf(accountId, name, input), (shown: unknown) => shown && fetched);
  return fetched.data as OutputOf<Name>;
}
