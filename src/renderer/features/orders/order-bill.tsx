import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import { BillTotals } from './order-lines';

/** An order's totals, with whatever the backend charges beyond them. */
export function OrderBill({ order }: { order: Order }): ReactNode {
  const extras = Object.entries({
    Asuransi: order.insuranceCost,
    'Biaya layanan (ditanggung penjual)': order.handlingFee,
  }).filter(([, cost]) => cost);
  return (
    <Stack gap="xs">
      <BillTotals bill={billOf(order)} />
      {extras.map(([label, cost]) => (
        <Text key={label} c="dimmed" ta="right">
          {label} di luar total: {formatRupiah(cost)}
        </Text>
      ))}
    </Stack>
  );
}
