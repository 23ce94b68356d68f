import { incomeTaxOn } from '@/shared/domain/tax';
import type { Work } from '../db/tables';
import { amountDue, totalsOf, type Order } from '../orders/order';

/** Pays the shop the bill less the taxes that the operator withholds. */
export async function creditSeller({ db, now }: Work, order: Order): Promise<void> {
  const bill = amountDue(order);
  const { goods, tax } = totalsOf(order.lines, 'received');
  // A fine can leave less than the taxes, and no more can be withheld than was paid.
  const vat = Math.min(tax, bill);
  const incomeTax = Math.min(incomeTaxOn(goods), bill - vat);
  await db
    .insertInto('wallet_entries')
    .values({
      merchant_id: order.merchant_id,
      order_id: order.id,
      bill,
      vat,
      income_tax: incomeTax,
      amount: bill - vat - incomeTax,
      created_at: now.toISOString(),
    })
    .execute();
}
