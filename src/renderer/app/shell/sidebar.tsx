import { Badge, Group, Stack, Kbd, Text, Tooltip, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconBolt, IconHelp, IconSend, IconSettings } from '@tabler/icons-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { NavLink } from 'react-router';
import logo from '../../../../resources/icon.svg';
import { GUIDE_PATH } from '../../lib/paths';
import { useOutbox } from '../../lib/use-outbox';
import { COMMANDS } from './commands';
import { useDestinations, type Destination } from './destinations';
import classes from './shell.module.css';

interface NamedWhenCompactProps {
  label: string;
  compact: boolean;
  children: ReactElement;
}

/** Even a disabled tooltip is drawn again with each navigation. */
function NamedWhenCompact({ label, compact, children }: NamedWhenCompactProps): ReactNode {
  return compact ? (
    <Tooltip label={label} position="right">
      {children}
    </Tooltip>
  ) : (
    children
  );
}

function SidebarLink({
  to,
  label,
  icon: LinkIcon,
  count,
  compact,
}: Destination & { compact: boolean }): ReactNode {
  return (
    <NamedWhenCompact label={label} compact={compact}>
      <NavLink to={to} end={to === '/'} className={classes.link}>
        <LinkIcon size={20} stroke={1.7} aria-hidden />
        {compact ? <VisuallyHidden>{label}</VisuallyHidden> : label}
        {!!count && (
          <Badge className={classes.count} variant="filled" size="sm" radius="xl" px={6}>
            {count > 99 ? '99+' : count}
          </Badge>
        )}
      </NavLink>
    </NamedWhenCompact>
  );
}

const PALETTE_KEYS = navigator.userAgent.includes('Macintosh') ? '⌘K' : 'Ctrl+K';

function PaletteButton({ compact }: { compact: boolean }): ReactNode {
  return (
    <Tooltip label={`Lompat ke (${PALETTE_KEYS})`} position="right" disabled={!compact}>
      <UnstyledButton className={classes.link} onClick={COMMANDS.palette}>
        <IconBolt size={20} stroke={1.7} aria-hidden />
        {compact ? (
          <VisuallyHidden>Lompat ke</VisuallyHidden>
        ) : (
          <>
            Lompat ke{' '}
            <Kbd size="xs" ml="auto" aria-hidden>
              {PALETTE_KEYS}
            </Kbd>
          </>
        )}
      </UnstyledButton>
    </Tooltip>
  );
}

export function Sidebar({ compact }: { compact: boolean }): ReactNode {
  const destinations = useDestinations();
  const queued = useOutbox().data?.length ?? 0;
  return (
    <Stack h="100%" gap={0} px={8} pb={8} style={{ overflowY: 'auto' }}>
      <Group h={56} px={8} gap={10} wrap="nowrap" flex="none">
        <img src={logo} width={30} height={30} alt="" />
        {!compact && (
          <Text fw={700} size="md">
            Siplah Desktop
          </Text>
        )}
      </Group>
      {destinations.map(({ heading, ...destination }) => (
        <Fragment key={destination.to}>
          {heading !== undefined && <div className={classes.heading}>{!compact && heading}</div>}
          <SidebarLink {...destination} compact={compact} />
        </Fragment>
      ))}
      <Stack flex={1} justify="flex-end" gap={0}>
        {queued > 0 && (
          <SidebarLink to="/antrean" label="Antrean kirim" icon={IconSend} count={queued} compact={compact} />
        )}
        <PaletteButton compact={compact} />
        <SidebarLink to={GUIDE_PATH} label="Panduan" icon={IconHelp} compact={compact} />
        <SidebarLink to="/pengaturan" label="Pengaturan" icon={IconSettings} compact={compact} />
      </Stack>
    </Stack>
  );
}
