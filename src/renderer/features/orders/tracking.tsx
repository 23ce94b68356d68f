import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/order-actions';
import { useRead } from '../../lib/use-read';
import { Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { EventList } from './event-list';

/** Shown from the moment there is a parcel to follow. */
export function Tracking({ order }: { order: Order }): ReactNode {
  const enabled =
    order.courier.waybill !== null || (order.needsShipping && buyerMay('markArrived', order.status));
  const scans = useRead('orders.tracking', { orderId: order.id }, { enabled });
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
