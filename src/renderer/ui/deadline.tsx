import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { dayOf, formatDate, type Day } from '@/shared/domain/dates';
import { daysBetween } from '@/shared/domain/orders/deadlines';
import { serverNow } from '../lib/session';
import { Caption } from './presets';

export function DeadlineBadge({ deadline }: { deadline: Day }): ReactNode {
  const left = daysBetween(dayOf(serverNow()), deadline);
  const [text, color] =
    left < 0
      ? [`Lewat ${-left} hari`, 'red']
      : left === 0
        ? ['Hari ini', 'orange']
        : [`${left} hari lagi`, 'gray'];
  return (
    <Badge color={color} miw="max-content" title={formatDate(deadline)}>
      {text}
    </Badge>
  );
}

export function Deadline({ deadline }: { deadline: Day }): ReactNode {
  return (
    <>
      <DeadlineBadge deadline={deadline} />
      <Caption>{formatDate(deadline)}</Caption>
    </>
  );
}
