import { Alert, Skeleton } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { Loaded } from '../../ui/loaded';
import { useAllOrders } from '../orders/use-all-orders';
import { WorkQueue } from './work-queue';

const SpendingCharts = lazy(async () => ({ default: (await import('./spending-charts')).SpendingCharts }));

export function Dashboard(): ReactNode {
  return (
    <Loaded query={useAllOrders()} height={190}>
      {({ orders, unreadable, cutShort }) => (
        <>
          <WorkQueue orders={orders} />
          {orders.length > 0 && (
            <Suspense fallback={<Skeleton h={300} />}>
              <SpendingCharts orders={orders} />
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
