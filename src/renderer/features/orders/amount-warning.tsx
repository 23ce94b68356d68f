import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Notice } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { billOf, chargeOf } from '@/shared/domain/orders/bill';
import { isPaid } from '@/shared/domain/orders/spending';
import { useAccount } from '../../lib/session';

/** Shown when the backend asks for another amount than the bill comes to. */
export function AmountWarning({ order }: { order: Order }): ReactNode {
  const { total, fine } = billOf(order);
  const { amount, disagrees, ignoresFine } = chargeOf(order);
  const isSeller = useAccount()?.role === 'seller';
  if (!disagrees) return null;
  return (
    <Notice color="orange" icon={<IconAlertTriangle />}>
      Server menagih {formatRupiah(amount)}, berbeda dari total tagihan {formatRupiah(total)}.{' '}
      {ignoresFine && `Denda ${formatRupiah(fine)} tidak dipotong dari tagihan itu. `}
      {isPaid(order)
        ? 'Yang dicatat dalam rekap adalah tagihan server.'
        : `Tanyakan selisihnya kepada mitra SIPLah${isSeller ? '' : ' sebelum membayar'}.`}
    </Notice>
  );
}
