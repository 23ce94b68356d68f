import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { YearBooks } from '@/shared/bridge/books';
import { invoke } from '../../lib/bridge';
import { FROM_DISK, useArchiveKey, useIsOwnSchool, useSchool } from '../papers/archive/use-archive';

/**
 * The books never wait for a backend. They show what this PC knows, and are read again once the account's orders
 * have come. Gives a part of a query's key, and what keeps the orders from being whole.
 */
export function useOrdersRead(): { readAt: number; notes: string[] } {
  const { accountId } = useSchool();
  const isOwn = useIsOwnSchool();
  const { data = [], dataUpdatedAt } = useQuery({
    queryKey: [accountId, 'orders', 'for the books'],
    queryFn: () => invoke('books.readOrders', { accountId }),
    enabled: isOwn,
    refetchOnWindowFocus: false,
    meta: { quiet: true },
  });
  return isOwn ? { readAt: dataUpdatedAt, notes: data } : { readAt: 0, notes: [] };
}

export function useBooks(year: number | undefined): UseQueryResult<YearBooks> {
  const scope = useSchool();
  const { readAt, notes } = useOrdersRead();
  const asked = `${scope.school} ${year}`;
  return useQuery({
    queryKey: useArchiveKey('books', readAt, asked),
    queryFn: async () => {
      const books = await invoke('books.year', { ...scope, year });
      return { ...books, notes: [...notes, ...books.notes] };
    },
    placeholderData: (earlier, query) => (query?.queryKey.at(-1) === asked ? earlier : undefined),
    ...FROM_DISK,
  });
}
