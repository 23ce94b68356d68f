import { Badge, Button, NavLink, Paper, Text } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import { formatDateTime } from '@/shared/domain/dates';

export function NotificationsPage(): ReactNode {
  const params = useListParams();
  const list = useRead('notifications.list', { page: params.page });
  // The unread ones may all be on another page.
  const unreadCount = useRead('notifications.unreadCount', {}, { quiet: true }).data ?? 0;
  const markRead = useWrite('notifications.markRead');
  const markAllRead = useWrite('notifications.markAllRead');

  return (
    <>
      <PageHeader title="Notifikasi">
        <ButtonLink to="/pengaturan" variant="subtle">
          Atur notifikasi
        </ButtonLink>
        {(unreadCount > 0 || list.data?.rows.some(({ unread }) => unread)) && (
          <Button variant="default" loading={markAllRead.pending} onClick={() => void markAllRead.run({})}>
            Tandai semua dibaca
          </Button>
        )}
      </PageHeader>
      <PagedList
        query={list}
        params={params}
        noun="notifikasi"
        empty={
          <Empty
            icon={<IconBell />}
            title="Belum ada notifikasi"
            description="Anda diberi tahu setiap kali pesanan sekolah bergerak."
          />
        }
      >
        {(rows) => (
          <Paper withBorder p={4}>
            {rows.map(({ id, title, message, orderId, unread, createdAt }) => (
              <NavLink
                key={id}
                component={Link}
                to={orderId === null ? { search: `page=${params.page}` } : orderPath(orderId)}
                onClick={() => unread && void markRead.run({ notificationId: id })}
                label={
                  <>
                    <Text span fw={unread ? 700 : 500} mr="xs">
                      {title}
                    </Text>
                    {unread && <Badge size="sm">Baru</Badge>}
                  </>
                }
                description={message}
                rightSection={<Caption>{formatDateTime(createdAt)}</Caption>}
              />
            ))}
          </Paper>
        )}
      </PagedList>
    </>
  );
}
