import { sql } from 'kysely';
import type { Rupiah } from '@/shared/domain/money';
import { payoutOf } from '@/shared/domain/selling/payout';
import { insertRow } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { totalsOf, type Order } from '../orders/order';

/** Pays the shop the bill less the taxes that the operator withholds. */
export async function creditSeller({ db, now }: Work, order: Order): Promise<void> {
  const { invoice, fine, vat, incomeTax, received } = payoutOf({
    ...totalsOf(order.lines, 'received'),
    shipping: order.shipping_cost,
    fine: fromJson(order.bast)?.lateCharge ?? 0,
  });
  await insertRow(db, 'wallet_entries', {
    merchant_id: order.merchant_id,
    order_id: order.id,
    bill: invoice - fine,
    vat,
    income_tax: incomeTax,
    amount: received,
    created_at: now.toISOString(),
  });
}

/** Always summed from the entries. A school has no shop, and so nothing. */
export async function balanceOf({ db }: Work, merchantId: number | null): Promise<Rupiah> {
  const { balance } = await db
    .selectFrom('wallet_entries')
    .select(sql<Rupiah>`coalesce(sum(amount), 0)`.as('balance'))
    .where('merchant_id', '=', merchantId)
    .executeTakeFirstOrThrow();
  return balance;
}
