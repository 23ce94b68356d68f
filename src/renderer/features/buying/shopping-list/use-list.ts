import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import { keep, readKept } from '@/renderer/lib/kept-values';
import { queryClient } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { showError } from '@/renderer/ui/toast';
import {
  changedList,
  listDraft,
  type ListChange,
  type ListSummary,
  type ShoppingList,
} from '@/shared/bridge/lists';
import { mutex } from '@/shared/mutex';
import { FROM_DISK, useArchiveKey } from '../../papers/archive/use-archive';

const EARLIER_DRAFT = 'shopping-list.v1';
const adopting = mutex();

/** Release 0.1.0 kept one list as the account's draft. It becomes one of the school's lists. */
function adoptDraft(accountId: string): Promise<void> {
  return adopting(async () => {
    const list = await readKept(accountId, EARLIER_DRAFT, listDraft);
    if (list === null) return;
    await invoke('lists.create', { accountId, list });
    await keep(accountId, EARLIER_DRAFT, null);
  });
}

export function useLists(): UseQueryResult<{ lists: ListSummary[]; problems: string[] }> {
  const accountId = useActiveId();
  return useQuery({
    queryKey: useArchiveKey('lists'),
    queryFn: () => adoptDraft(accountId).then(() => invoke('lists.all', { accountId })),
    ...FROM_DISK,
  });
}

interface OpenList {
  query: UseQueryResult<ShoppingList | null>;
  /** The change shows at once. If it cannot be stored, the user is told and the list is read again. */
  change: (change: ListChange) => void;
}

/** Without an id, it opens the list that was changed last. */
export function useList(id: string | undefined): OpenList {
  const accountId = useActiveId();
  const queryKey = useArchiveKey('list', id);
  const query = useQuery({
    queryKey,
    async queryFn() {
      await adoptDraft(accountId);
      // Someone else's change to another list must not swap the one on screen.
      return invoke('lists.get', {
        accountId,
        id: id ?? queryClient.getQueryData<ShoppingList | null>(queryKey)?.id,
      });
    },
    ...FROM_DISK,
    // A line that has not changed stays the same object, and is not matched again.
    structuralSharing: true,
  });
  async function change(changes: ListChange): Promise<void> {
    const list = queryClient.getQueryData<ShoppingList | null>(queryKey);
    if (!list) return;
    const wasFetching = queryClient.isFetching({ queryKey }) > 0;
    void queryClient.cancelQueries({ queryKey }, { revert: false });
    queryClient.setQueryData(queryKey, changedList(list, changes));
    try {
      await invoke('lists.change', { accountId, id: list.id, change: changes });
      if (!wasFetching) return;
    } catch (error) {
      showError(error);
    }
    await queryClient.invalidateQueries({ queryKey });
  }
  return { query, change: (changes) => void change(changes) };
}
