import { Badge, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { archivePath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { checkOrder, orderKey, type ChecklistItem, type OrderFile } from '@/shared/domain/books/spj';
import { formatDate } from '@/shared/domain/dates';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { isPaid } from '@/shared/domain/orders/spending';
import { useOtherServer } from './use-other-server';
import { VoucherField } from './voucher-field';

const PAGE_SIZE = 25;

function Completeness({
  file,
  checklist,
}: {
  file: OrderFile;
  checklist: readonly ChecklistItem[];
}): ReactNode {
  const items = checkOrder(file, checklist);
  const missing = items.filter(({ state }) => state === 'missing').map(({ label }) => label);
  if (missing.length > 0) {
    return (
      <Badge color="red" title={missing.join(', ')}>
        Kurang {missing.length}
      </Badge>
    );
  }
  return items.some(({ state }) => state === 'unfetched') ? (
    <Badge color="orange">Belum diambil</Badge>
  ) : (
    <Badge color="green">Lengkap</Badge>
  );
}

export function FilesTable({
  files,
  checklist,
}: {
  files: OrderFile[];
  checklist: readonly ChecklistItem[];
}): ReactNode {
  const { rows, pager } = usePagedRows(files, PAGE_SIZE);
  const otherServerOf = useOtherServer();
  return (
    <>
      <DataTable
        verticalSpacing={4}
        head={[
          { title: files.some(({ order }) => isPaid(order)) ? 'Dibayar' : 'Status', pl: 0, w: 130 },
          { title: 'Nomor bukti', w: 130 },
          'Pesanan',
          { title: 'Sumber dana', visibleFrom: 'lg' },
          { title: 'Berkas', w: 130 },
          { title: 'Jumlah', pr: 0, ta: 'right' },
        ]}
      >
        {rows.map((file) => {
          const { order } = file;
          const server = otherServerOf(order);
          return (
            <Table.Tr key={orderKey(order)}>
              <Table.Td pl={0}>
                {isPaid(order) && order.paymentDate ? (
                  formatDate(order.paymentDate)
                ) : (
                  <Text size="xs">{statusLabel(order.status)}</Text>
                )}
              </Table.Td>
              <Table.Td>
                <VoucherField file={file} size="xs" aria-label={`Nomor bukti ${order.orderNo}`} />
              </Table.Td>
              <Table.Td>
                <TextLink to={archivePath(order)} fw={600}>
                  {order.orderNo}
                </TextLink>
                {server !== null && (
                  <Badge color="gray" ml={6}>
                    {server}
                  </Badge>
                )}
                <Caption lineClamp={1}>
                  {[order.merchantName, order.goods].filter(Boolean).join(' · ')}
                </Caption>
              </Table.Td>
              <Table.Td visibleFrom="lg">{order.funding}</Table.Td>
              <Table.Td>
                <Completeness file={file} checklist={checklist} />
              </Table.Td>
              <MoneyCell pr={0} amount={order.total} />
            </Table.Tr>
          );
        })}
      </DataTable>
      {pager}
    </>
  );
}
