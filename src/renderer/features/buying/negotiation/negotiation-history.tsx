import { Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { useAccount } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import type { Negotiation } from '@/shared/api/shapes/negotiation';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';

function turn(by: string, price: Rupiah | null, message: string | null): ReactNode {
  if (!price && !message) return null;
  return (
    <Text component="li" size="xs">
      <b>{by}</b> {!!price && formatRupiah(price)}
      {message && <Text span inherit c="dimmed">{` “${message}”`}</Text>}
    </Text>
  );
}

/** The offers so far, oldest first. A backend that does not send them along is asked. */
export function NegotiationHistory({ negotiation: { id, rounds } }: { negotiation: Negotiation }): ReactNode {
  const enabled = useAccount()?.role === 'buyer' && rounds.length === 0;
  const fetched = useRead('negotiations.history', { negotiationId: id }, { enabled, quiet: true }).data ?? [];
  return (
    <ol aria-label="Riwayat nego" style={{ margin: 0, padding: 0, listStyle: 'none' }}>
      {(rounds.length > 0 ? rounds : fetched).map((round, index) => (
        <Fragment key={index}>
          {turn('Sekolah', round.customerPrice, round.customerMessage)}
          {turn('Penjual', round.merchantPrice, round.merchantMessage)}
        </Fragment>
      ))}
    </ol>
  );
}
