import type { Work } from '../db/tables';
import type { Order, OrderLine } from './order';

/** Takes this many of each line's product from the shop. A negative number gives them back. */
export async function takeStock(
  { db }: Work,
  lines: readonly OrderLine[],
  count: (line: OrderLine) => number,
): Promise<void> {
  for (const line of lines) {
    const units = count(line);
    if (units === 0) continue;
    await db
      .updateTable('products')
      .set((eb) => ({ stock: eb('stock', '-', units), sold: eb('sold', '+', units) }))
      .where('id', '=', line.product_id)
      .execute();
  }
}

const counted = (line: OrderLine): number => line.received ?? line.quantity;

export function holdStock(work: Work, lines: readonly OrderLine[]): Promise<void> {
  return takeStock(work, lines, (line) => line.quantity);
}

/** Waits for the generated BAST, since until then a complaint can lead to another count. */
export function releaseShortfall(work: Work, { lines }: Order): Promise<void> {
  return takeStock(work, lines, (line) => counted(line) - line.quantity);
}

/** Gives back what the order still holds. It has a payment method from the moment its BAST is generated. */
export function releaseStock(work: Work, { lines, payment_method }: Order): Promise<void> {
  return takeStock(work, lines, (line) => -(payment_method === null ? line.quantity : counted(line)));
}
