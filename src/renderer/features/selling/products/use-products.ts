import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { queryClient } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import type { ListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import type { Page } from '@/shared/api/answers';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { filtered } from './product-filters';
import { forgetDetails, readAllProducts, type AllProducts } from './read-products';

const PER_PAGE = 25;

export interface Products {
  page: UseQueryResult<Page<OwnProduct>>;
  isFiltered: boolean;
  /** Every product that the search and the status match. It is read only once something needs it. */
  all: UseQueryResult<AllProducts>;
  wantAll: () => void;
  /** Those of every page that the filters match. */
  readMatching: () => Promise<OwnProduct[]>;
}

/** The backend's own page, until a filter or an order that it lacks needs the whole list. */
export function useProducts(params: ListParams): Products {
  const accountId = useActiveId();
  const search = { q: params.get('q'), status: params.get('status') };
  const filters = { category: params.get('kategori'), stock: params.get('stok'), sort: params.get('urut') };
  const isLocal = Object.values(filters).some(Boolean);
  const [isWanted, setWanted] = useState(false);
  useEffect(() => () => forgetDetails(accountId), [accountId]);

  const whole = {
    queryKey: [accountId, 'products', 'all', search],
    queryFn: ({ signal }: { signal: AbortSignal }) => readAllProducts(accountId, search, signal),
    gcTime: 0,
  };
  function pageOf({ rows, unreadable }: AllProducts): Page<OwnProduct> {
    const matching = filtered(rows, filters);
    const lastPage = Math.max(1, Math.ceil(matching.length / PER_PAGE));
    // Restocking the last product of a page takes it out of the list, and the page with it.
    const page = Math.min(params.page, lastPage);
    return {
      rows: matching.slice((page - 1) * PER_PAGE, page * PER_PAGE),
      total: matching.length,
      hasMore: page < lastPage,
      page,
      lastPage,
      unreadable,
    };
  }
  const all = useQuery({ ...whole, enabled: isLocal || isWanted });
  const local = useQuery({ ...whole, enabled: isLocal, placeholderData: keepPreviousData, select: pageOf });
  const remote = useRead(
    'products.list',
    { ...search, page: params.page },
    { forget: true, enabled: !isLocal },
  );
  return {
    page: isLocal ? local : remote,
    isFiltered: [search.q, search.status, filters.category, filters.stock].some(Boolean),
    all,
    wantAll: () => setWanted(true),
    readMatching: async () => filtered((await queryClient.query(whole)).rows, filters),
  };
}
