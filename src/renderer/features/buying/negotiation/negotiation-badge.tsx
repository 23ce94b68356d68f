import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccount } from '@/renderer/lib/session';
import { NEGOTIATION_LABELS, type NegotiationState } from '@/shared/domain/buying/negotiation';

/** Orange when it is the viewer's turn. */
export function NegotiationBadge({ state }: { state: NegotiationState }): ReactNode {
  const isSeller = useAccount()?.role === 'seller';
  const colors: Record<NegotiationState, string> = {
    waiting_seller: isSeller ? 'orange' : 'brand',
    responded: isSeller ? 'brand' : 'orange',
    agreed: 'green',
    rejected: 'gray',
    canceled: 'gray',
  };
  return (
    <Badge color={colors[state]} styles={{ label: { overflow: 'visible' } }}>
      {NEGOTIATION_LABELS[state]}
    </Badge>
  );
}
