import { Button, Group, Text } from '@mantine/core';
import { IconClockExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatLongDate, formatSpan, wibTimestamp } from '@/shared/domain/dates';
import { serverNow, useServer, useSession } from '../../lib/session';
import { Notice } from '../../ui/presets';

const WORTH_TELLING_MS = 5 * 60_000;

/** Says that the PC's clock is wrong, until the user has read it or corrected the clock. */
export function ClockNotice(): ReactNode {
  const { clockSkewMs, clockOffsetMs } = useServer();
  const isRead = useSession((session) => session.clockNoticeRead);
  if (isRead || clockSkewMs === null || Math.abs(clockSkewMs) < WORTH_TELLING_MS) return null;
  // Without the days that trainees have added.
  const now = new Date(serverNow().getTime() - clockOffsetMs + clockSkewMs).toISOString();
  return (
    <Notice
      color="orange"
      mb="sm"
      icon={<IconClockExclamation size={18} />}
      role="status"
      aria-label="Jam komputer"
    >
      <Group justify="space-between" wrap="nowrap" gap="sm">
        <Text>
          <b>
            Jam komputer ini terlalu {clockSkewMs < 0 ? 'maju' : 'lambat'} {formatSpan(Math.abs(clockSkewMs))}
            .
          </b>{' '}
          Menurut server, sekarang {formatLongDate(now)} pukul {wibTimestamp(now).slice(11, 16)} WIB, dan
          aplikasi memakai waktu itu. Betulkan tanggal, jam, dan zona waktu di pengaturan komputer.
        </Text>
        <Button
          variant="default"
          size="compact-xs"
          flex="none"
          onClick={() => useSession.setState({ clockNoticeRead: true })}
        >
          Mengerti
        </Button>
      </Group>
    </Notice>
  );
}
