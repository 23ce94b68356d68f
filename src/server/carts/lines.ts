import { quantityProblem } from '@/shared/domain/buying/checkout';
import { fixesQuantity } from '@/shared/domain/buying/negotiation';
import { deleteRows } from '@/sqlite/rows';
import { requireOnSale, type Product } from '../catalogue/products';
import { idsOf, type Work } from '../db/tables';
import { invalid } from '../http/errors';
import type { BuyerCall } from '../http/route';
import { cancelOpenNegotiations, latestNegotiations } from '../negotiations/negotiation';

export async function requireFreeQuantity(work: Work, id: number, name: string): Promise<void> {
  const negotiation = (await latestNegotiations(work, 'cart_item_id', [{ id }])).get(id);
  if (fixesQuantity(negotiation?.state)) {
    throw invalid(
      'quantity',
      `Jumlah ${name} terikat negosiasi. Batalkan negosiasinya untuk mengubah jumlah.`,
    );
  }
}

/** Answers what is wrong with the line's new quantity, for the caller to refuse with. */
export async function addLine(call: BuyerCall, product: Product, quantity: number): Promise<string | null> {
  const { db, school } = call;
  requireOnSale([{ product }], 'product_id');
  const cart = await db
    .insertInto('carts')
    .values({ school_id: school.id, merchant_id: product.merchant_id })
    // A no-op update, since "do nothing" would return no row.
    .onConflict((conflict) => conflict.doUpdateSet({ school_id: school.id }))
    .returning('id')
    .executeTakeFirstOrThrow();
  const line = await db
    .insertInto('cart_items')
    .values({ cart_id: cart.id, product_id: product.id, quantity, selected: 1 })
    .onConflict((conflict) =>
      conflict.doUpdateSet((eb) => ({ quantity: eb('quantity', '+', quantity), selected: 1 })),
    )
    .returning(['id', 'quantity'])
    .executeTakeFirstOrThrow();
  await requireFreeQuantity(call, line.id, product.name);
  return quantityProblem(line.quantity, { minOrder: product.min_order, stock: product.stock });
}

/** The cart goes with its last line. */
export async function removeLines(work: Work, lines: readonly { id: number }[]): Promise<void> {
  await cancelOpenNegotiations(work, 'cart_item_id', lines);
  await deleteRows(work.db, 'cart_items', { id: idsOf(lines) });
}
