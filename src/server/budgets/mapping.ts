import { spendingByActivity } from '@/shared/domain/buying/budget';
import type { Rupiah } from '@/shared/domain/money';
import { withTax, type UnitPrice } from '@/shared/domain/orders/tax';
import { updateRows } from '@/sqlite/rows';
import { fundingSourceOf } from '../auth/funding';
import type { Row, Work } from '../db/tables';
import { invalid } from '../http/errors';
import type { Spending } from './activities';

/** Activities belong to one source, so another source undoes the cart's mapping. */
export async function setFunding(
  { db, now }: Work,
  cart: Row<'carts'>,
  code: string,
  field: string,
): Promise<void> {
  if (!fundingSourceOf(code, now)) throw invalid(field, 'Sumber dana ini tidak tersedia untuk sekolah Anda.');
  if (code === cart.funding_code) return;
  await updateRows(db, 'carts', { id: cart.id }, { funding_code: code });
  await updateRows(db, 'cart_items', { cart_id: cart.id }, { activity_id: null, quantity_map: 0 });
}

export function plannedSpending(
  lines: readonly (UnitPrice & { quantity: number; activityId: number })[],
  shipping: Rupiah,
): Spending {
  return spendingByActivity(
    lines.map((line) => ({ activityId: String(line.activityId), total: withTax(line) * line.quantity })),
    shipping,
  );
}
