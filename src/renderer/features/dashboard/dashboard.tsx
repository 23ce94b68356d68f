import { Alert, Skeleton } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { Loaded } from '../../ui/loaded';
import { useAllOrders } from '../orders/use-all-orders';

const SpendingCharts = lazy(async () => ({ default: (await import('./spending-charts')).SpendingCharts }));

interface DashboardProps {
  /** What the charts show. */
  noun: 'Belanja' | 'Penjualan';
  /** What comes above them. */
  children: (orders: Order[]) => ReactNode;
}

export function Dashboard({ noun, children }: DashboardProps): ReactNode {
  return (
    <Loaded query={useAllOrders()} height={190}>
      {({ orders, unreadable, cutShort }) => (
        <>
          {children(orders)}
          {orders.length > 0 && (
            <Suspense fallback={<Skeleton h={300} />}>
              <SpendingCharts noun={noun} orders={orders} />
            </Suspense>
          )}
          {(cutShort || unreadable > 0) && (
            <Alert color="yellow" p="xs" role="note">
              Sebagian pesanan tidak terbaca, jadi daftar dan angka di atas belum lengkap.
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}
