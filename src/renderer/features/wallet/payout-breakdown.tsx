import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { billOf } from '@/shared/domain/bill';
import type { Rupiah } from '@/shared/domain/money';
import { payoutOf } from '@/shared/domain/payout';
import { useRead } from '../../lib/use-read';
import { Totals } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';

/** From an order's invoice to what the wallet `received`. What the rules do not explain is shown as such. */
export function PayoutBreakdown({
  orderId,
  received,
}: {
  orderId: string;
  received: Rupiah | null;
}): ReactNode {
  return (
    <Box maw={380} mt="xs">
      <Loaded query={useRead('sellerOrders.details', { orderId }, { waits: true })} fresh height={120}>
        {(order) => {
          const { goods, tax, shipping, fine } = billOf(order);
          if (goods === null || tax === null || shipping === null)
            return <Text c="dimmed">Server tidak memberikan rincian tagihannya.</Text>;
          const payout = payoutOf({ goods, tax, shipping, fine });
          const rest = received === null ? 0 : received - payout.received;
          return (
            <Totals
              lines={{
                'Total faktur sebelum denda': payout.invoice,
                'PPN, disetor operator': -payout.vat,
                'PPh 22 (0,5% dari harga barang)': -payout.incomeTax,
                'Denda keterlambatan': -payout.fine,
                'Selisih, tanyakan kepada operator': rest === 0 ? undefined : rest,
              }}
              totalLabel="Diterima"
              total={received}
            />
          );
        }}
      </Loaded>
    </Box>
  );
}
