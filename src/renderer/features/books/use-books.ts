import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { YearBooks } from '@/shared/bridge/books';
import { invoke } from '../../lib/bridge';
import { FROM_DISK, useArchiveKey, useOrdersRead, useSchool } from '../papers/archive/use-archive';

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
