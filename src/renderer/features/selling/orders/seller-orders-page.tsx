import { Anchor, Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { useSelection, type Selection } from '@/renderer/lib/use-selection';
import { SelectionBar } from '@/renderer/ui/selection';
import { showError, toast } from '@/renderer/ui/toast';
import type { Order } from '@/shared/api/shapes/order';
import { MAX_SELECTED } from '@/shared/bridge/order-lists';
import { formatNumber } from '@/shared/domain/money';
import { sellerMay } from '@/shared/domain/orders/order-actions';
import { OrderList, useOrderList, useOrderSearch } from '../../orders/overview/order-list';
import { LabelsButton } from '../../papers/documents/labels-button';
import { PrintSetButton, WarehouseButton } from '../../papers/documents/print-set-button';
import { BatchDialog, type BatchAction } from './batch-dialog';
import { SellerOrdersTable } from './seller-orders-table';

const ACTIONS = [
  { action: 'accept', verb: 'Terima' },
  { action: 'ship', verb: 'Kirim' },
] as const;

function SelectAll({ total, selection }: { total: number; selection: Selection<Order> }): ReactNode {
  const accountId = useActiveId();
  const search = useOrderSearch();
  const select = useMutation({
    mutationFn: () =>
      invoke('orders.group', { accountId, freshness: 'recent', ...search, page: 1, pageSize: MAX_SELECTED }),
    onSuccess(found) {
      selection.set(found?.data.rows ?? [], true);
      if (found?.data.hasMore) toast.warning(`Yang dipilih ${MAX_SELECTED} pesanan pertama.`);
    },
    onError: showError,
  });
  return (
    <Anchor component="button" disabled={select.isPending} onClick={() => select.mutate()}>
      Pilih semua {formatNumber(total)} yang cocok
    </Anchor>
  );
}

export function SellerOrdersPage(): ReactNode {
  const list = useOrderList();
  const selection = useSelection(list.data?.rows);
  const total = list.data?.total ?? 0;
  const isAllTicked = total <= selection.rows.length && (list.data?.rows ?? []).every(selection.has);
  const [batch, setBatch] = useState<{ action: BatchAction; orders: Order[] } | null>(null);
  return (
    <>
      <OrderList query={list}>
        {(orders) => <SellerOrdersTable orders={orders} selection={selection} />}
      </OrderList>
      <SelectionBar
        selection={selection}
        more={!isAllTicked && <SelectAll total={total} selection={selection} />}
      >
        <WarehouseButton orders={selection.rows} />
        <LabelsButton orders={selection.rows} />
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
