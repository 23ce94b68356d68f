import { useState } from 'react';
import { z } from 'zod';
import { useDraft } from '@/renderer/ui/use-draft';
import type { Order } from '@/shared/api/shapes/order';
import { MANUAL_TRANSFER, type PaymentChoice } from '@/shared/domain/orders/payment';

/** `replaces` and `replacesBank` are what the backend had when the choice was made. */
export const manualPick = z.object({
  choiceId: z.string(),
  replaces: z.number().nullable(),
  replacesBank: z.string().nullish(),
});

interface ManualChoice {
  loading: boolean;
  choiceId: string | null;
  choose: (choice: PaymentChoice | null) => void;
}

/**
 * Manual transfer has no call of its own: the backend learns of it with the proof. Until then, which may be
 * days later, the choice is kept as a draft.
 */
export function useManualChoice(order: Order): ManualChoice {
  const draft = useDraft(`manual-transfer.v1:${order.id}`, manualPick);
  const [latest, setLatest] = useState<z.infer<typeof manualPick> | null>();
  const pick = latest === undefined ? draft.saved.data : latest;
  const recordedBank = order.paymentMethod === MANUAL_TRANSFER ? order.destinationBank : null;
  // A method chosen or a bank reported since, on another PC, wins.
  const stands =
    pick &&
    [pick.replaces, MANUAL_TRANSFER].includes(order.paymentMethod) &&
    [null, pick.replacesBank].includes(recordedBank);
  return {
    loading: draft.saved.isPending,
    choiceId: stands ? pick.choiceId : null,
    choose(choice) {
      const next = choice && {
        choiceId: choice.id,
        replaces: order.paymentMethod,
        replacesBank: recordedBank,
      };
      setLatest(next);
      draft.save(next);
    },
  };
}
