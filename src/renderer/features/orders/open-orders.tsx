import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import type { Role } from '@/shared/domain/order-actions';
import { progressOf } from '@/shared/domain/order-progress';
import { useRead } from '../../lib/use-read';
import { Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { OrdersTable } from './orders-table';
import { useOrdersArea } from './use-order';

const SHOWN = { buyer: 5, seller: 12 };
const NONE_YET = {
  buyer: 'Belum ada pesanan. Cari barang di atas untuk mulai berbelanja.',
  seller: 'Belum ada pesanan dari sekolah.',
};

/** The newest orders, with those that wait on the viewer first. */
export function OpenOrders({ role }: { role: Role }): ReactNode {
  const orders = useRead(`${useOrdersArea()}.list`, {});
  const rank = (order: Order): number => (progressOf(order.status).waitingOn === role ? 0 : 1);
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
            <Text c="dimmed">{NONE_YET[role]}</Text>
          ) : (
            <OrdersTable orders={rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, SHOWN[role])} />
          )
        }
      </Loaded>
    </Section>
  );
}
