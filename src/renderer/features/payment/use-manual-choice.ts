import { useState } from 'react';
import { z } from 'zod';
import type { Order } from '@/shared/api/shapes/order';
import { MANUAL_TRANSFER, type PaymentChoice } from '@/shared/domain/payment';
import { useDraft } from '../../lib/use-draft';

/** `replaces` is the method that the backend had when the choice was made. */
export const manualPick = z.object({ choiceId: z.string(), replaces: z.number().nullable() });

interface ManualChoice {
  loading: boolean;
  choice: PaymentChoice | null;
  choose: (choice: PaymentChoice | null) => void;
}

/**
 * Manual transfer has no call of its own: the backend learns of it with the proof. Until then, which may be
 * days later, the choice is kept as a draft.
 */
export function useManualChoice(order: Order, choices: PaymentChoice[]): ManualChoice {
  const draft = useDraft(`manual-transfer.v1:${order.id}`, manualPick);
  const [latest, setLatest] = useState<z.infer<typeof manualPick> | null>();
  const pick = latest === undefined ? draft.saved.data : latest;
  // A method chosen since, on another PC, wins.
  const stands = pick && [pick.replaces, MANUAL_TRANSFER].includes(order.paymentMethod);
  return {
    loading: draft.saved.isPending,
    choice: stands ? (choices.find(({ id }) => id === pick.choiceId) ?? null) : null,
    choose(choice) {
      const next = choice && { choiceId: choice.id, replaces: order.paymentMethod };
      setLatest(next);
      draft.save(next);
    },
  };
}
