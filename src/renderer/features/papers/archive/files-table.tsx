import { Anchor, Badge, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { archivePath } from '@/renderer/lib/paths';
import { Money } from '@/renderer/ui/money';
import { usePagedRows } from '@/renderer/ui/pager';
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
      <Table verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th pl={0} w={130}>
              {files.some(({ order }) => isPaid(order)) ? 'Dibayar' : 'Status'}
            </Table.Th>
            <Table.Th w={130}>Nomor bukti</Table.Th>
            <Table.Th>Pesanan</Table.Th>
            <Table.Th visibleFrom="lg">Sumber dana</Table.Th>
            <Table.Th w={130}>Berkas</Table.Th>
            <Table.Th pr={0} ta="right">
              Jumlah
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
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
                  <Anchor component={Link} to={archivePath(order)} fw={600}>
                    {order.orderNo}
                  </Anchor>
                  {server !== null && (
                    <Badge color="gray" ml={6}>
                      {server}
                    </Badge>
                  )}
                  <Text size="xs" c="dimmed" lineClamp={1}>
                    {[order.merchantName, order.goods].filter(Boolean).join(' · ')}
                  </Text>
                </Table.Td>
                <Table.Td visibleFrom="lg">{order.funding}</Table.Td>
                <Table.Td>
                  <Completeness file={file} checklist={checklist} />
                </Table.Td>
                <Table.Td pr={0} ta="right">
                  <Money amount={order.total} />
                </Table.Td>
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
      {pager}
    </>
  );
}
