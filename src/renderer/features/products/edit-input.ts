import type { ProductDetails } from '@/shared/api/products';
import type { InputOf } from '@/shared/api/registry';
import { detailsOf } from '@/shared/api/shapes/product-details';
import { readNow } from '../../lib/use-read';

export interface ProductKey {
  id: string;
  slug: string | null;
}

export const keyInput = ({ id, slug }: ProductKey): InputOf<'products.details'> => ({
  productId: id,
  slug: slug ?? id,
});

/** An edit replaces the whole product, so the changes are laid over what the backend has at this moment. */
export async function editInput(
  accountId: string,
  product: ProductKey,
  changes: Partial<ProductDetails>,
): Promise<InputOf<'products.update'>> {
  const current = await readNow(accountId, 'products.details', keyInput(product));
  return { ...detailsOf(current), ...changes, productId: product.id };
}
