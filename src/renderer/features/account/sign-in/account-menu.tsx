import { Avatar, Box, Group, Menu, Text, UnstyledButton, VisuallyHidden } from '@mantine/core';
import {
  IconBuildingStore,
  IconCheck,
  IconChevronDown,
  IconLogout,
  IconSchool,
  IconUser,
  IconUserPlus,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { returnHere } from '@/renderer/lib/return-path';
import { useAccount, useAppState } from '@/renderer/lib/session';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import type { AccountView } from '@/shared/bridge/state';
import { useAccountActions } from './use-account-actions';

interface IdentityProps {
  account: AccountView;
  detail: string;
  width?: number;
}

function Identity({ account, detail, width = 230 }: IdentityProps): ReactNode {
  const isSchool = account.role === 'buyer';
  return (
    <Group gap={8} wrap="nowrap">
      <Avatar size={34} color={isSchool ? 'brand' : 'green'}>
        {isSchool ? <IconSchool size={19} /> : <IconBuildingStore size={19} />}
      </Avatar>
      <div>
        <Text fw={600} lh={1.25} maw={width} truncate>
          {account.organisation}
        </Text>
        <Caption lh={1.25} maw={width} truncate>
          {detail}
        </Caption>
      </div>
    </Group>
  );
}

export function AccountMenu({ compact }: { compact: boolean }): ReactNode {
  const { accounts, servers } = useAppState();
  const active = useAccount();
  const { switchTo, signOut } = useAccountActions();
  const location = useLocation();

  if (accounts.length === 0) {
    return (
      location.pathname !== '/masuk' && (
        <ButtonLink to="/masuk" state={returnHere(location)} flex="none">
          Masuk ke akun
        </ButtonLink>
      )
    );
  }

  return (
    <Menu position="bottom-end" width={330} shadow="md">
      <Menu.Target>
        <UnstyledButton flex="none">
          <VisuallyHidden>Akun:</VisuallyHidden>
          <Group gap={6} wrap="nowrap">
            {active ? (
              <Identity account={active} detail={active.name} width={compact ? 140 : undefined} />
            ) : (
              <Text fw={600}>Pilih akun</Text>
            )}
            <IconChevronDown size={16} />
          </Group>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Akun di komputer ini</Menu.Label>
        {/* An operator may serve more schools than the window has room for. */}
        <Box mah="calc(100vh - 15rem)" style={{ overflowY: 'auto' }}>
          {accounts.map((account) => (
            <Menu.Item
              key={account.id}
              rightSection={account === active && <IconCheck size={16} aria-label="Sedang dipakai" />}
              onClick={() => switchTo(account)}
            >
              <Identity
                account={account}
                detail={`${account.name} · ${servers.find(({ id }) => id === account.serverId)?.name ?? ''}`}
              />
            </Menu.Item>
          ))}
        </Box>
        <Menu.Divider />
        {active && (
          <Menu.Item component={Link} to="/profil" leftSection={<IconUser size={16} />}>
            {active.role === 'buyer' ? 'Profil dan sekolah' : 'Profil akun'}
          </Menu.Item>
        )}
        <Menu.Item component={Link} to="/masuk" leftSection={<IconUserPlus size={16} />}>
          Masuk dengan akun lain
        </Menu.Item>
        {active && (
          <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => signOut(active)}>
            Keluar
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
