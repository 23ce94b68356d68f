import { Alert, Skeleton } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { Loaded } from '../../ui/loaded';
import { PartialListNote } from '../orders/partial-list-note';
import { useOrdersOverview } from '../orders/use-all-orders';

const SpendingCharts = lazy(async () => ({ default: (await import('./spending-charts')).SpendingCharts }));

interface DashboardProps {
  /** What the charts show. */
  noun: 'Belanja' | 'Penjualan';
  /** What comes above them. */
  children: (open: Order[]) => ReactNode;
}

export function Dashboard({ noun, children }: DashboardProps): ReactNode {
  return (
    <Loaded query={useOrdersOverview()} height={190}>
      {({ open, paid, isEmpty, unreadable, partial }) => (
        <>
          <PartialListNote partial={partial} />
          {children(open)}
          {!isEmpty && (
            <Suspense fallback={<Skeleton h={300} />}>
              <SpendingCharts noun={noun} paid={paid} open={open} />
            </Suspense>
          )}
          {unreadable > 0 && (
            <Alert color="yellow" p="xs" role="note">
              Sebagian pesanan tidak terbaca, jadi daftar dan angka di atas belum lengkap.
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}
