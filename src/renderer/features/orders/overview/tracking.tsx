import type { ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay, type Role } from '@/shared/domain/orders/order-actions';
import { EventList } from './event-list';

/** Shown from the moment there is a parcel to follow. */
export function Tracking({ order, role }: { order: Order; role: Role }): ReactNode {
  const { waybill, code } = order.courier;
  // A shop has no tracking route of its own, and asks the courier by the waybill.
  const enabled =
    role === 'seller'
      ? waybill !== null && code !== null
      : waybill !== null || (order.needsShipping && buyerMay('markArrived', order.status));
  const byOrder = useRead('orders.tracking', { orderId: order.id }, { enabled: enabled && role === 'buyer' });
  const byWaybill = useRead(
    'shipping.tracking',
    { waybill: waybill ?? '', courier: code ?? '' },
    { enabled: enabled && role === 'seller', forget: true },
  );
  const scans = role === 'seller' ? byWaybill : byOrder;
  if (!enabled) return null;
  return (
    <Section title="Pelacakan">
      <Loaded query={scans} height={100}>
        {(found) => (
          <EventList
            none="Kurir belum mencatat perjalanan paket ini."
            events={found.map(({ status, time, location, processReceivedBy }) => ({
              what: status,
              at: time,
              detail: [location, processReceivedBy && `diterima ${processReceivedBy}`]
                .filter(Boolean)
                .join(' · '),
            }))}
          />
        )}
      </Loaded>
    </Section>
  );
}
