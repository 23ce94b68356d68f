// Reads of many products, from the two calls that every backend has: a page of the list, and one product.
import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import type { Page } from '@/shared/api/answers';
import { distinctRows, readPages } from '@/shared/api/pages';
import type { InputOf, OutputOf } from '@/shared/api/registry';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { sum } from '@/shared/domain/money';

const PAGE_SIZE = 100;
const MAX_PAGES = 2000;
const AT_ONCE = 4;
const FRESH_FOR_MS = 5 * 60_000;

export interface ProductKey {
  id: string;
  slug: string | null;
}

export const keyInput = ({ id, slug }: ProductKey): InputOf<'products.details'> => ({
  productId: id,
  slug: slug ?? id,
});

/** It lies outside the `products` area, or each saved cell would have every product read again. */
const detailsKey = (accountId: string): string[] => [accountId, 'listed-details'];

/** Without an id, it forgets them all. */
export function forgetDetails(accountId: string, ...id: [string] | []): void {
  queryClient.removeQueries({ queryKey: [...detailsKey(accountId), ...id] });
}

export async function fewAtATime<Item, Answer>(
  items: readonly Item[],
  read: (item: Item) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  while (answers.length < items.length) {
    signal.throwIfAborted();
    answers.push(...(await Promise.all(items.slice(answers.length, answers.length + AT_ONCE).map(read))));
  }
  return answers;
}

/** In an outage the saved copy answers. */
async function show<Name extends 'products.list' | 'products.details'>(
  accountId: string,
  operation: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return (await invoke('api.show', { accountId, operation, input })).data as OutputOf<Name>;
}

/** Some backends leave the category and the stock out of their list. Null when the product cannot be read either. */
async function completed(accountId: string, row: OwnProduct): Promise<OwnProduct | null> {
  if (row.categoryId !== null && row.stock !== null) return row;
  const details = await queryClient
    .query({
      queryKey: [...detailsKey(accountId), row.id],
      queryFn: () => show(accountId, 'products.details', keyInput(row)),
      staleTime: FRESH_FOR_MS,
      meta: { quiet: true },
    })
    .catch(() => null);
  return (
    details && {
      ...row,
      categoryId: row.categoryId ?? details.categoryId,
      categoryName: row.categoryName ?? details.categoryName,
      stock: row.stock ?? details.stock,
      sold: row.sold ?? details.sold,
    }
  );
}

export type AllProducts = Pick<Page<OwnProduct>, 'rows' | 'unreadable'>;

export async function readAllProducts(
  accountId: string,
  search: { q?: string; status?: string },
  signal: AbortSignal,
): Promise<AllProducts> {
  const { pages, rows } = await readPages((page) => {
    signal.throwIfAborted();
    return show(accountId, 'products.list', { ...search, page, pageSize: PAGE_SIZE });
  }, MAX_PAGES);
  const read = await fewAtATime(distinctRows(rows), (row) => completed(accountId, row), signal);
  const whole = read.filter((row) => row !== null);
  return {
    rows: whole,
    unreadable: sum(pages.map(({ unreadable }) => unreadable)) + read.length - whole.length,
  };
}
