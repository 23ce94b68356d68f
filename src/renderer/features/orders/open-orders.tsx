import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { progressOf } from '@/shared/domain/order-progress';
import { useRead } from '../../lib/use-read';
import { Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { OrdersTable } from './orders-table';

const SHOWN = 12;

/** A shop's newest orders, with those that wait on it first. */
export function OpenOrders(): ReactNode {
  const orders = useRead('sellerOrders.list', {});
  const rank = (order: Order): number => (progressOf(order.status).waitingOn === 'seller' ? 0 : 1);
  return (
    <Section
      title="Pesanan terbaru"
      aside={
        <Anchor component={Link} to="/pesanan">
          Lihat semuanya
        </Anchor>
      }
    >
      <Loaded query={orders} height={100}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Text c="dimmed">Belum ada pesanan dari sekolah.</Text>
          ) : (
            <OrdersTable orders={rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, SHOWN)} />
          )
        }
      </Loaded>
    </Section>
  );
}
