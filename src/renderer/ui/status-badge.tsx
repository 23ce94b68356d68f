import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { progressOf } from '@/shared/domain/orders/order-progress';
import { isOneOf, SETTLED_STATUSES, statusLabel } from '@/shared/domain/orders/order-status';
import { useAccount } from '../lib/session';

/** Orange when the next move is the viewer's. */
export function StatusBadge({ status, isUnsent }: { status: string; isUnsent?: boolean }): ReactNode {
  const role = useAccount()?.role;
  const { stage, waitingOn } = progressOf(status);
  const resting = isOneOf(status, SETTLED_STATUSES) ? 'green' : stage === null ? 'gray' : 'brand';
  return (
    <Badge
      color={waitingOn === role ? 'orange' : resting}
      fz="xs"
      h={22}
      styles={{ label: { overflow: 'visible' } }}
    >
      {statusLabel(status)}
      {isUnsent && ' · belum terkirim'}
    </Badge>
  );
}
