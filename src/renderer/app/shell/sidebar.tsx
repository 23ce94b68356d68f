import { Badge, Group, Stack, Text, Tooltip, VisuallyHidden } from '@mantine/core';
import {
  IconArrowsDiff,
  IconBell,
  IconBuildingStore,
  IconClipboardList,
  IconHistory,
  IconHome,
  IconLayoutGrid,
  IconMessages,
  IconSettings,
  IconShoppingCart,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { sum } from '@/shared/domain/money';
import logo from '../../../../resources/icon.svg';
import { useAccount } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import classes from './shell.module.css';

interface Destination {
  to: string;
  label: string;
  icon: Icon;
  count?: number | null;
}

function SidebarLink({
  to,
  label,
  icon: LinkIcon,
  count,
  compact,
}: Destination & { compact: boolean }): ReactNode {
  return (
    <Tooltip label={label} position="right" disabled={!compact}>
      <NavLink to={to} end={to === '/'} className={classes.link}>
        <LinkIcon size={20} stroke={1.7} aria-hidden />
        {compact ? <VisuallyHidden>{label}</VisuallyHidden> : label}
        {!!count && (
          <Badge className={classes.count} variant="filled" size="sm" radius="xl" px={6}>
            {count > 99 ? '99+' : count}
          </Badge>
        )}
      </NavLink>
    </Tooltip>
  );
}

export function Sidebar({ compact }: { compact: boolean }): ReactNode {
  const role = useAccount()?.role;
  const badge = { enabled: role === 'buyer', quiet: true };
  const carts = useRead('carts.list', {}, badge).data;
  const unread = useRead('notifications.unreadCount', {}, badge).data;

  const home = { to: '/', label: 'Beranda', icon: IconHome };
  const catalogue = { to: '/katalog', label: 'Katalog', icon: IconLayoutGrid };
  const orders = { to: '/pesanan', label: 'Pesanan', icon: IconClipboardList };
  const negotiations = { to: '/negosiasi', label: 'Negosiasi', icon: IconMessages };
  const destinations: Destination[] =
    role === 'seller'
      ? [
          home,
          orders,
          negotiations,
          { to: '/perbandingan', label: 'Perbandingan', icon: IconArrowsDiff },
          catalogue,
        ]
      : [
          home,
          catalogue,
          { to: '/toko', label: 'Toko', icon: IconBuildingStore },
          {
            to: '/cart',
            label: 'Keranjang',
            icon: IconShoppingCart,
            count: carts && sum(carts.rows.map(({ items }) => items.length)),
          },
          negotiations,
          orders,
          { to: '/notifikasi', label: 'Notifikasi', icon: IconBell, count: unread },
          { to: '/aktivitas', label: 'Aktivitas', icon: IconHistory },
        ];

  return (
    <Stack h="100%" gap={2} px={8} pb={8}>
      <Group h={56} px={8} gap={10} wrap="nowrap" mb={6}>
        <img src={logo} width={30} height={30} alt="" />
        {!compact && (
          <Text fw={700} size="md">
            Siplah Desktop
          </Text>
        )}
      </Group>
      {destinations.map((destination) => (
        <SidebarLink key={destination.to} {...destination} compact={compact} />
      ))}
      <Stack flex={1} justify="flex-end">
        <SidebarLink to="/pengaturan" label="Pengaturan" icon={IconSettings} compact={compact} />
      </Stack>
    </Stack>
  );
}
