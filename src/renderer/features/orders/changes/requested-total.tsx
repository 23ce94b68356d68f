import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import { countedBill } from '@/shared/domain/orders/handover';

/** What a change of quantities that waits for the seller would do to the total. */
export function RequestedTotal({ order }: { order: Order }): ReactNode {
  const { status, items, shippingCost } = order;
  if (status !== 'updating' || items.every(({ requestedQuantity }) => requestedQuantity === null))
    return null;
  const lines = items.map((line) => ({ line, count: line.requestedQuantity ?? line.quantity ?? 0 }));
  return (
    <Text c="dimmed">
      Total semula {formatRupiah(billOf(order).total)}, diperkirakan menjadi{' '}
      {formatRupiah(countedBill(lines, shippingCost, 0).total)}.
    </Text>
  );
}
