import type { Work } from '../db/tables';
import type { OrderLine } from './order';

async function shiftStock({ db }: Work, lines: readonly OrderLine[], sign: 1 | -1): Promise<void> {
  for (const { product_id, quantity } of lines) {
    await db
      .updateTable('products')
      .set((eb) => ({ stock: eb('stock', '+', sign * quantity), sold: eb('sold', '-', sign * quantity) }))
      .where('id', '=', product_id)
      .execute();
  }
}

export const holdStock = (work: Work, lines: readonly OrderLine[]): Promise<void> =>
  shiftStock(work, lines, -1);
export const releaseStock = (work: Work, lines: readonly OrderLine[]): Promise<void> =>
  shiftStock(work, lines, 1);
