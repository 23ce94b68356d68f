import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { ButtonLink } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import type { Role } from '@/shared/domain/orders/order-actions';

/** Keeps a finished complaint within reach once the order has moved on, since auditors ask about it. */
export function PastComplaintLink({ order, role }: { order: Order; role: Role }): ReactNode {
  const enabled = order.bast !== null || order.status === 'returned';
  const operation = role === 'seller' ? 'complaints.sellerDetails' : 'complaints.details';
  const complaint = useRead(operation, { orderId: order.id }, { enabled, quiet: true }).data;
  if (!enabled || complaint?.status !== 'done') return null;
  return (
    <ButtonLink to={orderPath(order.id, 'komplain')} variant="default">
      Riwayat komplain
    </ButtonLink>
  );
}
