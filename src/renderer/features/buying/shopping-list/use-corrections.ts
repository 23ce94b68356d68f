import { useQuery } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { showError } from '@/renderer/ui/toast';
import type { Chosen, Corrections } from '@/shared/bridge/lists';
import { orElse } from '@/shared/results';

interface Remembered {
  /** By the `wordsKey` of a line. Undefined until they have loaded. */
  corrections: Record<string, Chosen> | undefined;
  remember: (added: Corrections) => void;
}

/** The goods that the school has picked for its own words. */
export function useCorrections(): Remembered {
  const accountId = useActiveId();
  const queryKey = [accountId, 'list corrections'];
  const { data: corrections } = useQuery({
    queryKey,
    // They only save clicks, so a list works without them.
    queryFn: async () =>
      Object.fromEntries(await invoke('lists.corrections', { accountId }).catch(orElse([]))),
    staleTime: 'static',
    gcTime: 0,
  });
  return {
    corrections,
    remember(added) {
      if (added.length === 0) return;
      queryClient.setQueryData(queryKey, { ...corrections, ...Object.fromEntries(added) });
      invoke('lists.remember', { accountId, corrections: added }).catch(showError);
    },
  };
}
