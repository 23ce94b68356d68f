import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { amountToPay, billOf } from '@/shared/domain/bill';
import { formatRupiah } from '@/shared/domain/money';
import { BillTotals } from './order-lines';

/** An order's totals, with whatever the backend charges beyond them. */
export function OrderBill({ order }: { order: Order }): ReactNode {
  const bill = billOf(order);
  const { amount, disagrees } = amountToPay(bill, order.payment?.amount ?? null);
  const extras = Object.entries({ Asuransi: order.insuranceCost, 'Biaya layanan': order.handlingFee }).filter(
    ([, cost]) => cost,
  );
  return (
    <Stack gap="xs">
      <BillTotals bill={bill} />
      {extras.map(([label, cost]) => (
        <Text key={label} c="dimmed" ta="right">
          {label} di luar total: {formatRupiah(cost)}
        </Text>
      ))}
      {disagrees && (
        <Alert color="orange" p="xs" icon={<IconAlertTriangle />}>
          Server menagih {formatRupiah(amount)}, berbeda dari total di atas. Tanyakan selisihnya kepada mitra
          SIPLah sebelum membayar.
        </Alert>
      )}
    </Stack>
  );
}
