import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { showError } from '@/renderer/ui/toast';
import type { ArchiveView } from '@/shared/bridge/papers';
import type { NamedOrder } from '@/shared/domain/books/spj';

/** All of the school's orders, or one. Read anew on each visit, since its files can change outside the app. */
export function useArchive(order?: NamedOrder): UseQueryResult<ArchiveView> {
  const accountId = useActiveId();
  return useQuery({
    queryKey: [accountId, 'archive', useAppState().archiveFolder, order],
    queryFn: () =>
      order ? invoke('archive.order', { accountId, ...order }) : invoke('archive.list', { accountId }),
    staleTime: 0,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
}

/** A change to the archive. It stays pending until the screen shows it. */
export function useArchiveChange<Input>(
  change: (accountId: string, input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const accountId = useActiveId();
  return useMutation<unknown, Error, Input>({
    mutationFn: (input: Input) => change(accountId, input),
    onError: showError,
    onSettled: () => markStale(accountId, ['archive']),
  });
}
