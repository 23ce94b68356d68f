// An order is saved twice, as its details and as a row of a list, and either copy may be the newer.
import { isRecord } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import { sumKnown } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import type { Fetched } from '@/shared/results';

/** Oldest first. The backend's own time comes before the PC's, whose clock may have been changed in between. */
export function byAge(a: Fetched<Order>, b: Fetched<Order>): number {
  const [one, other] = [a.data.statusUpdatedAt, b.data.statusUpdatedAt];
  return (one && other ? one.localeCompare(other) : 0) || a.fetchedAt.localeCompare(b.fetchedAt);
}

/** Takes the newer value, and the older one wherever the newer says nothing. */
function filled<Value>(newer: Value, older: Value): Value {
  if (Array.isArray(newer)) return newer.length > 0 ? newer : (older ?? newer);
  if (!isRecord(newer) || !isRecord(older)) return newer ?? older;
  const fields = Object.entries(newer).map(([name, value]) => [name, filled(value, older[name])]);
  return Object.fromEntries(fields) as Value;
}

/** A row may carry only its first lines, so a line is taken as removed only when the rest make up the total. */
function linesOf(row: Order, details: Order): Order['items'] {
  const isWhole =
    row.items.length > 0 &&
    row.totalPrice !== null &&
    sumKnown(row.items.map(({ totalPrice }) => totalPrice)) === row.totalPrice;
  return (isWhole || details.items.length === 0 ? row : details).items.map((line) => {
    const [newer = line, older = line] = [row, details].map(({ items }) =>
      items.find(({ id }) => id === line.id),
    );
    return { ...filled(newer, older), productName: older.productName };
  });
}

/** The details, with the status and figures of a row that is newer. */
export function withNewerRow(details: Fetched<Order>, row: Fetched<Order> | undefined): Fetched<Order> {
  if (!row || byAge(row, details) <= 0) return details;
  const [newer, older] = [row.data, details.data];
  const order: Order = {
    ...filled(newer, older),
    // A row that lacks these is read with a stand-in, which must not replace the real thing.
    orderNo: older.orderNo,
    needsShipping: older.needsShipping,
    address: older.address ?? newer.address,
    items: linesOf(newer, older),
  };
  // What was worked out for another status, total or method no longer holds.
  const isRebilled = billOf(order).total !== billOf(older).total;
  const data: Order = {
    ...order,
    ...(order.status !== older.status && { statusUpdatedAt: newer.statusUpdatedAt }),
    ...(isRebilled && { bill: newer.bill }),
    ...((isRebilled || order.paymentMethod !== older.paymentMethod) && {
      payment: newer.payment,
      destinationBank: newer.destinationBank,
    }),
  };
  return { ...details, data, fetchedAt: row.fetchedAt };
}
