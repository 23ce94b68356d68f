import { Skeleton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Loaded } from '@/renderer/ui/loaded';
import { useDraft } from '@/renderer/ui/use-draft';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { OrderStep } from '../order-step';
import { BastForm } from './bast-form';
import { BastReview } from './bast-review';
import { bastDraftKey, bastValues, initialValues, type BastValues } from './bast-values';

interface HandoverProps {
  order: Order;
  unsent: BastValues | null;
  saveDraft: (values: BastValues | null) => void;
}

function Handover({ order, unsent, saveDraft }: HandoverProps): ReactNode {
  const [editing, setEditing] = useState<{ from: BastValues | null } | null>(unsent && { from: unsent });
  const isSaved = buyerMay('receive', order.status);
  const showsForm = buyerMay('saveBast', order.status) && (editing !== null || !isSaved);
  const signer = useRead('orders.signer', { orderId: order.id }, { enabled: showsForm, quiet: true });

  function leaveForm(): void {
    saveDraft(null);
    setEditing(null);
    window.scrollTo(0, 0);
  }

  if (!showsForm) return <BastReview order={order} onEdit={() => setEditing({ from: null })} />;
  // The signer is only a convenience: without it the form opens empty.
  if (!signer.isFetched) return <Skeleton h={420} />;
  return (
    <BastForm
      order={order}
      initial={editing?.from ?? initialValues(order, signer.data ?? null, serverNow())}
      onChange={saveDraft}
      onSaved={leaveForm}
      onDiscard={isSaved ? leaveForm : undefined}
    />
  );
}

function WithDraft({ order }: { order: Order }): ReactNode {
  const draft = useDraft(bastDraftKey(order.id), bastValues);
  return (
    <Loaded query={draft.saved}>
      {(unsent) => <Handover order={order} unsent={unsent} saveDraft={draft.save} />}
    </Loaded>
  );
}

export function HandoverPage(): ReactNode {
  return (
    <OrderStep title="Berita Acara Serah Terima (BAST)" isOpen={(status) => buyerMay('openBast', status)}>
      {(order) => <WithDraft order={order} />}
    </OrderStep>
  );
}
