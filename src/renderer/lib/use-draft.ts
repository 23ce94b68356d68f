import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import type { z } from 'zod';
import { showError } from '../ui/toast';
import { invoke } from './bridge';
import { useActiveId } from './session';

export interface Draft<Values> {
  /** What was saved earlier, or null. Read once, when the form opens. */
  saved: UseQueryResult<Values | null>;
  save: (values: Values | null) => void;
}

/** A form's values, kept by main as they are typed. The key carries the format's version: `bast.v1:12`. */
export function useDraft<Values>(key: string, schema: z.ZodType<Values>): Draft<Values> {
  const accountId = useActiveId();
  const saved = useQuery({
    queryKey: [accountId, 'drafts', key],
    async queryFn() {
      const json = await invoke('drafts.get', { accountId, key });
      return json === null ? null : (schema.safeParse(JSON.parse(json)).data ?? null);
    },
    staleTime: 'static',
    gcTime: 0,
  });
  const save = useCallback(
    (values: Values | null) => {
      invoke('drafts.put', { accountId, key, json: values === null ? null : JSON.stringify(values) }).catch(
        showError,
      );
    },
    [accountId, key],
  );
  return { saved, save };
}
