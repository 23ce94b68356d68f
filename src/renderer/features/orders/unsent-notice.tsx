import type { ReactNode } from 'react';
import { Notice, TextLink } from '@/renderer/ui/presets';
import { causeOf } from '@/shared/results';
import { useOutbox } from '../../lib/use-outbox';

/** Says which of an order's steps the backend does not have yet. */
export function UnsentNotice({ orderId }: { orderId: string }): ReactNode {
  const entries = useOutbox().data?.filter((entry) => entry.orderId === orderId) ?? [];
  if (entries.length === 0) return null;
  const stuck = entries.find(({ state }) => state === 'failed' || state === 'unknown');
  return (
    <Notice color={stuck ? 'red' : 'orange'} mb="sm" role="note" aria-label="Belum terkirim">
      <b>{stuck?.state === 'unknown' ? 'Belum pasti terkirim:' : 'Belum terkirim:'}</b>{' '}
      {entries.map(({ step }) => step.label).join(', ')}.{' '}
      {causeOf({ message: stuck?.message ?? 'Server belum mencatatnya.' })}{' '}
      <TextLink to="/antrean" underline="always" c="inherit">
        Buka antrean
      </TextLink>
    </Notice>
  );
}
