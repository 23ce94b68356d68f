import { readNow } from '@/renderer/lib/use-read';
import { detailsOf } from '@/shared/api/product-details';
import type { ProductDetails } from '@/shared/api/products';
import type { InputOf } from '@/shared/api/registry';
import { mutex } from '@/shared/mutex';
import { forgetDetails, keyInput, type ProductKey } from './read-products';

const inTurn = mutex();

/**
 * An edit replaces the whole product, so the changes are laid over what the backend has at this moment.
 * Edits take turns: one that read the product while another was being saved would undo it.
 */
export function editProduct<Result>(
  accountId: string,
  product: ProductKey,
  changes: Partial<ProductDetails>,
  send: (input: InputOf<'products.update'> & ProductDetails, current: ProductDetails) => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    const current = detailsOf(await readNow(accountId, 'products.details', keyInput(product)));
    forgetDetails(accountId, product.id);
    return send({ ...current, ...changes, productId: product.id }, current);
  });
}
