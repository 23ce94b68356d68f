import { Badge, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { archivePath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { paidOn } from '@/shared/domain/books/periods';
import type { Checklists } from '@/shared/domain/books/spending-kinds';
import { namedOrder, orderKey, type OrderFile } from '@/shared/domain/books/spj';
import { checkPurchase } from '@/shared/domain/books/vouchers';
import { formatDate } from '@/shared/domain/dates';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { isPaid } from '@/shared/domain/orders/spending';
import { Completeness } from './checklist-table';
import { useOtherServer } from './use-other-server';
import { VoucherField } from './voucher-field';

const PAGE_SIZE = 25;

export function PurchaseName({ file: { order, receipt } }: { file: OrderFile }): ReactNode {
  const server = useOtherServer()(order);
  const origin = receipt ? 'Dicatat sendiri' : server;
  return (
    <>
      <TextLink to={archivePath(order)} fw={600}>
        {order.orderNo}
      </TextLink>
      {origin !== null && (
        <Badge color="gray" ml={6}>
          {origin}
        </Badge>
      )}
      <Caption lineClamp={1}>{[order.merchantName, order.goods].filter(Boolean).join(' · ')}</Caption>
    </>
  );
}

export function FilesTable({ files, checklists }: { files: OrderFile[]; checklists: Checklists }): ReactNode {
  const { rows, pager } = usePagedRows(files, PAGE_SIZE);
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
                <PurchaseName file={file} />
              </Table.Td>
              <Table.Td visibleFrom="lg">{order.funding}</Table.Td>
              <Table.Td>
                <Completeness
                  items={checkPurchase(file, { months: [], checklists }).items}
                  holder={namedOrder(order)}
                  day={paidOn(file)}
                />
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
