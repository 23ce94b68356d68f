import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useId } from 'react';
import type { z } from 'zod';
import { keep, readKept } from '../lib/kept-values';
import { useActiveId } from '../lib/session';
import { showError } from './toast';

export interface Draft<Values> {
  /** What was saved earlier, or null. Read once, when the form opens. */
  saved: UseQueryResult<Values | null>;
  save: (values: Values | null) => void;
}

/** A form's values, kept by main as they are typed. The key carries the format's version: `bast.v1:12`. */
export function useDraft<Values>(key: string, schema: z.ZodType<Values>): Draft<Values> {
  const accountId = useActiveId();
  // A form that takes another's place must not be given what that one read before it was typed in.
  const opening = useId();
  const saved = useQuery({
    queryKey: [accountId, 'drafts', key, opening],
    queryFn: () => readKept(accountId, key, schema),
    staleTime: 'static',
    gcTime: 0,
  });
  const save = useCallback(
    (values: Values | null) => {
      keep(accountId, key, values).catch(showError);
    },
    [accountId, key],
  );
  return { saved, save };
}
