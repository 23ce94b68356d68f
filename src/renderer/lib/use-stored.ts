import { useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import type { z } from 'zod';
import { keep, readKept } from './kept-values';
import { queryClient } from './query-client';
import { reportError } from './report';
import { useActiveId } from './session';

/** A small record that main keeps for the account and that several screens share. Undefined until it has loaded. */
export function useStored<Entry>(
  key: string,
  schema: z.ZodType<Record<string, Entry>>,
): [Record<string, Entry> | undefined, (next: Record<string, Entry>) => void] {
  const accountId = useActiveId();
  const { data } = useQuery({
    queryKey: [accountId, 'stored', key],
    queryFn: async () => (await readKept(accountId, `kept.${key}`, schema)) ?? {},
    staleTime: 'static',
    meta: { quiet: true },
  });
  const store = useCallback(
    (next: Record<string, Entry>) => {
      queryClient.setQueryData([accountId, 'stored', key], next);
      keep(accountId, `kept.${key}`, next).catch(reportError);
    },
    [accountId, key],
  );
  return [data, store];
}
