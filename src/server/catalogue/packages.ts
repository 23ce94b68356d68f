import { selectRow, selectRows } from '@/sqlite/rows';
import type { Row, Work } from '../db/tables';
import { found } from '../http/errors';
import { publicRoute, type Route } from '../http/route';
import { shopOf } from '../shops/shops';
import { productWire, saleProblem, selectAllProducts, type Product } from './products';

export async function packageLines(
  { db }: Work,
  packageId: number,
): Promise<{ product: Product; quantity: number }[]> {
  const rows = await selectAllProducts(db)
    .innerJoin('package_items', 'package_items.product_id', 'products.id')
    .select('quantity')
    .where('package_id', '=', packageId)
    .orderBy('package_items.id')
    .execute();
  return rows.map(({ quantity, ...product }) => ({ product, quantity }));
}

/** Null unless all of it is on sale. */
async function packageWire(work: Work, row: Row<'packages'>): Promise<object | null> {
  const lines = await packageLines(work, row.id);
  if (lines.some(({ product }) => saleProblem(product))) return null;
  return {
    ...row,
    items: lines.map(({ product, quantity }) => ({ product: productWire(product, work.now), quantity })),
  };
}

export const packageRoutes: Route[] = [
  publicRoute('GET /public/products/merchant/:id/packages', async (call) => {
    const shop = await shopOf(call, call.pathId);
    const rows = await selectRows(call.db, 'packages', { merchant_id: shop.id });
    return (await Promise.all(rows.map((row) => packageWire(call, row)))).filter(Boolean);
  }),
  publicRoute('GET /public/products/packages/:id', async (call) => {
    const row = await selectRow(call.db, 'packages', { id: call.pathId });
    return found(row && (await packageWire(call, row)), 'Paket');
  }),
];
