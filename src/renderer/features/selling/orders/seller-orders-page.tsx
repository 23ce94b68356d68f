import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useSelection } from '@/renderer/lib/use-selection';
import { SelectionBar } from '@/renderer/ui/selection';
import type { Order } from '@/shared/api/shapes/order';
import { sellerMay } from '@/shared/domain/orders/order-actions';
import { OrderList, useOrderList } from '../../orders/overview/order-list';
import { PrintSetButton } from '../../papers/documents/print-set-button';
import { BatchDialog, type BatchAction } from './batch-dialog';
import { SellerOrdersTable } from './seller-orders-table';

const ACTIONS = [
  { action: 'accept', verb: 'Terima' },
  { action: 'ship', verb: 'Kirim' },
] as const;

export function SellerOrdersPage(): ReactNode {
  const list = useOrderList();
  const selection = useSelection(list.data?.rows);
  const [batch, setBatch] = useState<{ action: BatchAction; orders: Order[] } | null>(null);
  return (
    <>
      <OrderList query={list}>
        {(orders) => <SellerOrdersTable orders={orders} selection={selection} />}
      </OrderList>
      <SelectionBar selection={selection}>
        <PrintSetButton orders={selection.rows} />
        {ACTIONS.map(({ action, verb }) => {
          const orders = selection.rows.filter(({ status }) => sellerMay(action, status));
          return (
            <Button key={action} disabled={orders.length === 0} onClick={() => setBatch({ action, orders })}>
              {verb} ({orders.length})
            </Button>
          );
        })}
      </SelectionBar>
      {batch && (
        <BatchDialog
          {...batch}
          onDone={(orders) => selection.set(orders, false)}
          onClose={() => setBatch(null)}
        />
      )}
    </>
  );
}
