import { Table } from '@mantine/core';
import { IconFileTypePdf, IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink, TextLink } from '@/renderer/ui/presets';
import { formatDateTime } from '@/shared/domain/dates';

export function ActivityPage(): ReactNode {
  const params = useListParams();
  const log = useRead('orders.log', { page: params.page });
  return (
    <>
      <PageHeader title="Aktivitas" subtitle="Siapa melakukan apa pada pesanan sekolah.">
        <ButtonLink to="/aktivitas/pdf" variant="default" leftSection={<IconFileTypePdf size={18} />}>
          Buka sebagai PDF
        </ButtonLink>
      </PageHeader>
      <PagedList
        framed
        query={log}
        params={params}
        noun="kejadian"
        empty={
          <Empty
            icon={<IconHistory />}
            title="Belum ada aktivitas"
            description="Setiap langkah pada pesanan tercatat di sini."
          />
        }
      >
        {(rows) => (
          <DataTable head={[{ title: 'Waktu (WIB)', w: 180 }, 'Kejadian', { title: 'Oleh', w: 190 }]}>
            {rows.map(({ id, createdAt, description, by, orderId }) => (
              <Table.Tr key={id}>
                <Table.Td c="dimmed">{formatDateTime(createdAt)}</Table.Td>
                <Table.Td>
                  {orderId === null ? (
                    description
                  ) : (
                    <TextLink to={orderPath(orderId)}>{description}</TextLink>
                  )}
                </Table.Td>
                <Table.Td>{by}</Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        )}
      </PagedList>
    </>
  );
}
