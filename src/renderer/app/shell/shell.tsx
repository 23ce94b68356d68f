import { AppShell, Group } from '@mantine/core';
import { useHotkeys, useMediaQuery } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router';
import { AccountMenu } from '../../features/account/sign-in/account-menu';
import { CartPopup } from '../../features/buying/cart/cart-popup';
import { CategoryMenu } from '../../features/buying/catalogue/category-menu';
import { useAccount, useActiveId, useSession } from '../../lib/session';
import { IconButton } from '../../ui/presets';
import { ClockNotice } from './clock-notice';
import { COMMANDS } from './commands';
import { ConnectionBanner } from './connection-banner';
import { Palette } from './palette';
import { ReleaseNotice } from './release-notice';
import { SearchBox } from './search-box';
import { ServerBadge } from './server-badge';
import classes from './shell.module.css';
import { Sidebar } from './sidebar';

/** Tab then starts on the new screen rather than in the sidebar. Someone who is typing is left alone. */
function takeFocus(page: HTMLElement | null): void {
  if (!document.activeElement?.closest('input, textarea, [role=dialog]'))
    page?.focus({ preventScroll: true });
}

// What follows the address is kept apart, so that a navigation does not draw the whole shell again.
function BackButton(): ReactNode {
  const navigate = useNavigate();
  return (
    <IconButton
      icon={<IconArrowLeft size={20} />}

      size="lg"
      label="Halaman sebelumnya"
      onClick={() => void navigate(-1)}
    />
  );
}

function Screen(): ReactNode {
  const activeId = useActiveId();
  const { pathname } = useLocation();
  return (
    // Keyed, so that nothing typed for one account or order shows under another.
    <div key={`${activeId} ${pathname}`} ref={takeFocus} tabIndex={-1} className={classes.page}>
      <ConnectionBanner />
      <ClockNotice />
      <ReleaseNotice />
      <Outlet />
    </div>
  );
}

export function Shell(): ReactNode {
  const compact = useMediaQuery('(max-width: 1023px)', false, { getInitialValueInEffect: false });
  const activeId = useActiveId();
  const role = useAccount()?.role;
  const paletteOpen = useSession((session) => session.paletteOpen);
  // Also while typing in a field.
  useHotkeys([['mod+K', COMMANDS.palette]], []);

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
          <BackButton />
          {role !== 'seller' && <CategoryMenu compact={compact} />}
          <SearchBox />
          {role === 'buyer' && <CartPopup key={activeId} />}
          <ServerBadge />
          <AccountMenu compact={compact} />
        </Group>
      </AppShell.Header>
      <AppShell.Main>
        <Screen />
      </AppShell.Main>
      {paletteOpen && <Palette key={activeId} />}
    </AppShell>
  );
}
