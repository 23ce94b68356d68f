import { useState } from 'react';
import type { ListParams } from './use-list-params';

/** Paging for a list that is only one part of its screen, and so has no place in the address. */
export function useLocalPage(): ListParams {
  const [page, setPage] = useState(1);
  return { page, get: () => undefined, set: (changes) => setPage(Number(changes.page ?? 1)) };
}
