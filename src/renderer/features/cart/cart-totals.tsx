import type { ReactNode } from 'react';
import type { Cart } from '@/shared/api/shapes/cart';
import { sumKnown, type Rupiah } from '@/shared/domain/money';
import { Totals } from '../../ui/facts';

export function CartTotals({ carts }: { carts: Cart[] }): ReactNode {
  const total = (amountOf: (cart: Cart) => Rupiah | null): Rupiah | null => sumKnown(carts.map(amountOf));
  const shippingOpen = carts.some((cart) => cart.needsShipping && cart.shipping === null);
  return (
    <Totals
      lines={{
        'Harga barang': total((cart) => cart.totalPrice),
        PPN: total((cart) => cart.taxPrice),
        'Ongkos kirim': shippingOpen ? null : total((cart) => cart.shippingCost),
      }}
      totalLabel={shippingOpen ? 'Total sementara' : 'Total'}
      total={total((cart) => cart.grandPrice)}
    />
  );
}
