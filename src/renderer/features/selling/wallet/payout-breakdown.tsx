import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDialect } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Totals } from '@/renderer/ui/facts';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import type { Order } from '@/shared/api/shapes/order';
import { formatDate } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import { BILLED_STATUSES, isOneOf } from '@/shared/domain/orders/order-status';
import { payoutFor } from '@/shared/domain/selling/payout';

function deductionsOf(payout: NonNullable<ReturnType<typeof payoutFor>>): Record<string, Rupiah | undefined> {
  return {
    'Total faktur sebelum denda': payout.invoice,
    'PPN, disetor operator': -payout.vat,
    'PPh 22 (0,5% dari barang dan ongkir)': -payout.incomeTax,
    'Denda keterlambatan': -payout.fine,
    'Biaya layanan': payout.fee === 0 ? undefined : -payout.fee,
  };
}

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
          const payout = payoutFor(order);
          if (!payout) return <Text c="dimmed">Server tidak memberikan rincian tagihannya.</Text>;
          const rest = received === null ? 0 : received - payout.received;
          return (
            <Totals
              lines={{
                ...deductionsOf(payout),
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

/** Where there is no wallet, the order itself says what should reach the shop's bank account. */
export function BankPayout({ order }: { order: Order }): ReactNode {
  const payout = payoutFor(order, true);
  if (useDialect().hasWallet || !payout || !isOneOf(order.status, BILLED_STATUSES)) return null;
  return (
    <Section title="Dana untuk toko">
      <Text c="dimmed" mb="xs">
        {order.forwardedOn
          ? `Diteruskan ke rekening toko pada ${formatDate(order.forwardedOn)}.`
          : 'Operator meneruskan pembayaran sekolah langsung ke rekening toko.'}{' '}
        Jumlahnya dihitung dari faktur, jadi cocokkan dengan mutasi rekening.
      </Text>
      <Box maw={380} ml="auto">
        <Totals lines={deductionsOf(payout)} totalLabel="Perkiraan diterima" total={payout.received} />
      </Box>
    </Section>
  );
}
