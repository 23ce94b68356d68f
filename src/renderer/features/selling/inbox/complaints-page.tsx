import { Badge, Table, Text } from '@mantine/core';
import { IconMessageExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import type { Complaint } from '@/shared/api/complaints';
import { formatDayAgo } from '@/shared/domain/dates';
import { complaintLabel } from '@/shared/domain/orders/order-changes';

function Row({
  complaint: { status, orderId, orderNo, schoolName, messages, updatedAt },
}: {
  complaint: Complaint;
}): ReactNode {
  const isMyTurn = status === 'waiting_merchant';
  const last = messages.at(-1);
  return (
    <Table.Tr>
      <Table.Td miw={190}>
        <Text fw={600}>{orderNo ?? 'Pesanan'}</Text>
        <Caption>{schoolName}</Caption>
      </Table.Td>
      <Table.Td>
        <Text lineClamp={2} className="wrap-anywhere">
          {last && `${last.by}: ${last.message ?? ''}`}
        </Text>
        <Caption>{formatDayAgo(updatedAt, serverNow())}</Caption>
      </Table.Td>
      <Table.Td w={160}>
        <Badge color={isMyTurn ? 'orange' : status === 'done' ? 'green' : 'gray'}>
          {complaintLabel(status)}
        </Badge>
      </Table.Td>
      <Table.Td ta="right">
        {orderId !== null && (
          <ButtonLink to={orderPath(orderId, 'komplain')} size="xs" variant={isMyTurn ? 'filled' : 'default'}>
            {isMyTurn ? 'Balas' : 'Buka'}
          </ButtonLink>
        )}
      </Table.Td>
    </Table.Tr>
  );
}

export function ComplaintsPage(): ReactNode {
  const params = useListParams();
  const complaints = useRead('shopInbox.complaints', { page: params.page }, { forget: true });
  return (
    <>
      <PageHeader title="Komplain" />
      <PagedList
        framed
        query={complaints}
        params={params}
        noun="komplain"
        empty={
          <Empty
            icon={<IconMessageExclamation />}
            title="Tidak ada komplain"
            description="Komplain dari sekolah akan tampil di sini."
          />
        }
      >
        {(rows) => (
          <DataTable
            verticalSpacing={8}
            head={['Pesanan', 'Pesan terakhir', 'Status', { title: 'Tindakan', ta: 'right' }]}
          >
            {rows.map((complaint) => (
              <Row key={complaint.id} complaint={complaint} />
            ))}
          </DataTable>
        )}
      </PagedList>
    </>
  );
}
