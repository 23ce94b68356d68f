import type { ReactNode } from 'react';
import { OrderList, useOrderList } from './order-list';
import { OrdersTable } from './orders-table';

export function OrdersPage(): ReactNode {
  return <OrderList query={useOrderList()}>{(orders) => <OrdersTable orders={orders} />}</OrderList>;
}
