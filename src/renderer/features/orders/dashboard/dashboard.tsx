import type { ReactNode } from 'react';
import { Loaded } from '@/renderer/ui/loaded';
import { Notice } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { PartialListNote } from '../overview/partial-list-note';
import { useOrdersOverview } from '../overview/use-all-orders';
import { SpendingCharts } from './spending-charts';

interface DashboardProps {
  /** What the charts show. */
  noun: 'Belanja' | 'Penjualan';
  /** They are shown above the charts. */
  children: (open: Order[]) => ReactNode;
}

export function Dashboard({ noun, children }: DashboardProps): ReactNode {
  return (
    <Loaded query={useOrdersOverview()} height={190}>
      {({ open, paid, isEmpty, unreadable, partial }) => (
        <>
          <PartialListNote partial={partial} />
          {children(open)}
          {!isEmpty && <SpendingCharts noun={noun} paid={paid} open={open} />}
          {unreadable > 0 && (
            <Notice color="yellow" role="note">
              Sebagian pesanan tidak terbaca, jadi daftar dan angka di atas belum lengkap.
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
