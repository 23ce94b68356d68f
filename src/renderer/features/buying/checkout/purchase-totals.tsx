import type { ReactNode } from 'react';
import { Totals } from '@/renderer/ui/facts';
import { sumKnown, type Rupiah } from '@/shared/domain/money';

export type PurchaseAmounts = Record<
  'totalPrice' | 'taxPrice' | 'shippingCost' | 'grandPrice',
  Rupiah | null
>;

export function PurchaseTotals({
  purchases,
  shippingOpen,
}: {
  purchases: PurchaseAmounts[];
  shippingOpen?: boolean;
}): ReactNode {
  const total = (part: keyof PurchaseAmounts): Rupiah | null =>
    sumKnown(purchases.map((purchase) => purchase[part]));
  return (
    <Totals
      lines={{
        'Harga barang': total('totalPrice'),
        PPN: total('taxPrice'),
        'Ongkos kirim': shippingOpen ? null : total('shippingCost'),
      }}
      totalLabel={shippingOpen ? 'Total sementara' : 'Total'}
      total={total('grandPrice')}
    />
  );
}
