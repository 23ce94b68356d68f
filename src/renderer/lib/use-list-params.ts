import { useSearchParams } from 'react-router';

export interface ListParams {
  page: number;
  get: (name: string) => string | undefined;
  /** Any change other than the page itself goes back to the first page. */
  set: (changes: Record<string, string | number | null>) => void;
}

/** A list's filters and page, which live in the address. */
export function useListParams(): ListParams {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page'));
  return {
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
    get: (name) => params.get(name) || undefined,
    set(changes) {
      // The address may be ahead of this render, and a quick second change must not undo the first.
      const next = new URLSearchParams(window.location.search);
      next.delete('page');
      for (const [name, value] of Object.entries(changes)) {
        if (value === null || value === '') next.delete(name);
        else next.set(name, String(value));
      }
      setParams(next);
    },
  };
}
