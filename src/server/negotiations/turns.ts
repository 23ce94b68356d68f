// The only places where a negotiation starts or changes. Prices are per unit and include tax.
import type { Insertable, Updateable } from 'kysely';
import { NEGOTIATION_LABELS } from '@/shared/domain/buying/negotiation';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import { splitTax, withTax, type UnitPrice } from '@/shared/domain/orders/tax';
import { insertRow, updateRows } from '@/sqlite/rows';
import { taxPercentFor } from '../catalogue/products';
import { fromJson, toJson } from '../db/json';
import type { Row, Tables, Work } from '../db/tables';
import type { Round } from '../db/values';
import { Refusal } from '../http/errors';
import type { BuyerCall, UserCall } from '../http/route';
import { recordEvent } from '../orders/history';
import { ownOrder } from '../orders/order';
import { raiseProblem } from '../orders/raise';
import type { Negotiation } from './negotiation';

export interface Bid {
  price: Rupiah;
  message: string | null;
}

const WAITING_FOR: Partial<Record<Negotiation['state'], string>> = {
  waiting_seller: 'Negosiasi ini masih menunggu jawaban penjual.',
  responded: 'Negosiasi ini masih menunggu jawaban sekolah.',
};

export function wrongState({ state }: Negotiation): Refusal {
  return new Refusal(
    409,
    WAITING_FOR[state] ?? `Negosiasi ini sudah ${NEGOTIATION_LABELS[state].toLowerCase()}.`,
  );
}

export function schoolRound({ now }: Work, price: Rupiah | null, message: string | null): Round {
  return {
    schoolPrice: price,
    schoolMessage: message,
    sellerPrice: null,
    sellerMessage: null,
    at: now.toISOString(),
  };
}

/** The rounds, with the seller's answer to the last. */
export function answeredWith({ rounds }: Negotiation, { price, message }: Bid): Round[] {
  return fromJson(rounds).map((round, index, all) =>
    index === all.length - 1 ? { ...round, sellerPrice: price, sellerMessage: message } : round,
  );
}

export async function startNegotiation(
  call: BuyerCall,
  on: Pick<Insertable<Tables['negotiations']>, 'cart_item_id' | 'order_item_id'>,
  line: UnitPrice & { product: Row<'products'>; quantity: number },
  { price, message }: Bid,
): Promise<void> {
  await insertRow(call.db, 'negotiations', {
    ...on,
    school_id: call.school.id,
    merchant_id: line.product.merchant_id,
    product_id: line.product.id,
    quantity: line.quantity,
    listed_price: withTax(line),
    tax_percent: taxPercentFor(line.product, call.school),
    state: 'waiting_seller',
    rounds: toJson([schoolRound(call, price, message)]),
    updated_at: call.now.toISOString(),
  });
}

export async function advance(
  { db, now }: Work,
  { id }: Negotiation,
  change: Pick<Updateable<Tables['negotiations']>, 'state' | 'rounds' | 'agreed'>,
): Promise<void> {
  await updateRows(db, 'negotiations', { id }, { ...change, updated_at: now.toISOString() });
}

async function repriceOrder(
  call: UserCall,
  negotiation: Negotiation,
  orderId: number,
  agreed: UnitPrice,
): Promise<void> {
  const order = await ownOrder(call, orderId);
  const lines = order.lines.map((line) =>
    line.id === negotiation.order_item_id ? { ...line, ...agreed } : line,
  );
  // The line may have been ordered in a flash sale that began after the negotiation did.
  const problem = await raiseProblem(call, order, { ...order, lines });
  if (problem) {
    // A school's budget is not the seller's to see.
    const isSeller = call.user.school_id === null;
    throw new Refusal(
      409,
      isSeller ? 'Harga ini menaikkan pesanan melewati batas belanja sekolah.' : problem,
    );
  }
  await updateRows(call.db, 'order_items', { id: negotiation.order_item_id }, agreed);
  await recordEvent(
    call,
    order,
    call.user.name,
    `Harga ${negotiation.name} disepakati: ${formatRupiah(withTax(agreed))}`,
  );
}

/** The price is split into goods and tax here, once, and is never taxed again. */
export async function agree(
  call: UserCall,
  negotiation: Negotiation,
  price: Rupiah,
  rounds: Round[],
): Promise<void> {
  const agreed = splitTax(price, negotiation.tax_percent);
  await advance(call, negotiation, { state: 'agreed', rounds: toJson(rounds), agreed: toJson(agreed) });
  if (negotiation.order_id !== null) await repriceOrder(call, negotiation, negotiation.order_id, agreed);
}
