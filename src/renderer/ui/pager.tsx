import { Alert, Group, Pagination, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Page } from '@/shared/api/answers';
import { formatNumber } from '@/shared/domain/money';
import type { ListParams } from '../lib/use-list-params';

const CONTROL_LABELS = {
  first: 'Halaman pertama',
  previous: 'Mundur satu halaman',
  next: 'Maju satu halaman',
  last: 'Halaman terakhir',
};

export function UnreadableRows({ count, noun }: { count: number; noun: string }): ReactNode {
  if (count === 0) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle />} mt="sm" p="xs">
      {count} {noun} dari server tidak dapat dibaca, jadi tidak ditampilkan.
    </Alert>
  );
}

/** The foot of a list. A backend that gives no totals is paged one step at a time. */
export function Pager({
  list,
  params,
  noun,
}: {
  list: Page<unknown>;
  params: ListParams;
  noun: string;
}): ReactNode {
  const pages = list.lastPage ?? params.page + (list.hasMore ? 1 : 0);
  return (
    <>
      <UnreadableRows count={list.unreadable} noun={noun} />
      <Group justify="space-between" mt="sm">
        <Text c="dimmed">{list.total ? `${formatNumber(list.total)} ${noun}` : ''}</Text>
        {pages > 1 && (
          <Pagination
            total={pages}
            value={params.page}
            onChange={(page) => params.set({ page })}
            getItemProps={(page) => ({ 'aria-label': `Halaman ${page}` })}
            getControlProps={(control) => ({ 'aria-label': CONTROL_LABELS[control] })}
          />
        )}
      </Group>
    </>
  );
}
