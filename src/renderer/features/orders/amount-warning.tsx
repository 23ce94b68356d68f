import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { amountToPay, billOf } from '@/shared/domain/bill';
import { formatRupiah } from '@/shared/domain/money';

/** Shown when the backend asks for another amount than the bill comes to. */
export function AmountWarning({ order }: { order: Order }): ReactNode {
  const bill = billOf(order);
  const { amount, disagrees } = amountToPay(bill, order.payment?.amount ?? null);
  if (!disagrees) return null;
  return (
    <Alert color="orange" p="xs" icon={<IconAlertTriangle />}>
      Server menagih {formatRupiah(amount)}, berbeda dari total tagihan {formatRupiah(bill.total)}. Tanyakan
      selisihnya kepada mitra SIPLah sebelum membayar.
    </Alert>
  );
}
