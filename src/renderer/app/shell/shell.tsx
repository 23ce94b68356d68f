import { ActionIcon, AppShell, Group } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router';
import { AccountMenu } from '../../features/accounts/account-menu';
import { CartPopup } from '../../features/cart/cart-popup';
import { CategoryMenu } from '../../features/catalogue/category-menu';
import { useAccount, useActiveId } from '../../lib/session';
import { ConnectionBanner } from './connection-banner';
import { SearchBox } from './search-box';
import { ServerBadge } from './server-badge';
import { Sidebar } from './sidebar';
import classes from './shell.module.css';

export function Shell(): ReactNode {
  const compact = useMediaQuery('(max-width: 1023px)', false, { getInitialValueInEffect: false });
  const activeId = useActiveId();
  const role = useAccount()?.role;
  const navigate = useNavigate();
  const { pathname } = useLocation();

  return (
    <AppShell
      layout="alt"
      header={{ height: 56 }}
      navbar={{ width: compact ? 64 : 216, breakpoint: 0 }}
      transitionDuration={0}
    >
      <AppShell.Navbar aria-label="Menu utama">
        <Sidebar compact={compact} />
      </AppShell.Navbar>
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label="Halaman sebelumnya"
            onClick={() => void navigate(-1)}
          >
            <IconArrowLeft size={20} />
          </ActionIcon>
          {role !== 'seller' && <CategoryMenu compact={compact} />}
          <SearchBox />
          {role === 'buyer' && <CartPopup key={activeId} />}
          <ServerBadge />
          <AccountMenu compact={compact} />
        </Group>
      </AppShell.Header>
      <AppShell.Main>
        {/* Keyed, so that nothing typed for one account or order shows under another. */}
        <div key={`${activeId} ${pathname}`} className={classes.page}>
          <ConnectionBanner />
          <Outlet />
        </div>
      </AppShell.Main>
    </AppShell>
  );
}
