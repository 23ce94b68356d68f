// Editing an entry turns it back into the draft of its form.
import { z } from 'zod';
import { keep, readKept } from '@/renderer/lib/kept-values';
import type { OrderStepName } from '@/renderer/lib/paths';
import { isHeld } from '@/shared/api/operation';
import { orders } from '@/shared/api/orders';
import { payments } from '@/shared/api/payments';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { complaintDraftKey, typedMessage } from '../complaints/message-box';
import { bastDraftKey, type BastValues } from '../handover/bast-values';
import { proofDraftKey, type ProofValues } from '../payment/proof-form';

const transfer = z.object({
  bankOrigin: z.string().default(''),
  bankAccount: z.string().default(''),
  transferred: z.number().optional(),
});

async function reopenBast(accountId: string, { orderId, input }: OutboxEntry): Promise<void> {
  const { bast, bastItems } = orders.saveBast.input.parse(input);
  const counts = Object.fromEntries(bastItems.map(({ id, quantity }) => [id, String(quantity)]));
  await keep(accountId, bastDraftKey(orderId), {
    ...bast,
    counts,
    lateCharge: String(bast.lateCharge),
  } satisfies BastValues);
}

async function reopenProof(accountId: string, { orderId, input, files }: OutboxEntry): Promise<void> {
  const { date, file } = payments.sendProof.input.pick({ date: true, file: true }).parse(input);
  const { transferred, ...sender } = transfer.parse(input);
  const held = files.find(({ handle }) => isHeld(file) && handle === file.handle) ?? null;
  await keep(accountId, proofDraftKey(orderId), {
    date,
    file: held,
    ...sender,
    transferred: String(transferred ?? ''),
  } satisfies ProofValues);
}

async function reopenMessage(accountId: string, entry: OutboxEntry, dropped: OutboxEntry[]): Promise<void> {
  const key = complaintDraftKey(entry.orderId);
  const messages = [entry, ...dropped].map(({ input }) => typedMessage.safeParse(input).data?.message);
  const typedSince = await readKept(accountId, key, typedMessage);
  await keep(accountId, key, {
    message: [...messages, typedSince?.message].filter(Boolean).join('\n'),
  });
}

interface Form {
  step: OrderStepName;
  /** `dropped` are the later entries that leave the outbox with it. */
  reopen: (accountId: string, entry: OutboxEntry, dropped: OutboxEntry[]) => Promise<void>;
}

/** Arrival and receipt have nothing to edit. */
export const FORMS: Partial<Record<OutboxEntry['operation'], Form>> = {
  'orders.saveBast': { step: 'bast', reopen: reopenBast },
  'payments.sendProof': { step: 'pembayaran', reopen: reopenProof },
  'payments.sendTransferProof': { step: 'pembayaran', reopen: reopenProof },
  'complaints.open': { step: 'komplain', reopen: reopenMessage },
  'complaints.reply': { step: 'komplain', reopen: reopenMessage },
  'complaints.sellerReply': { step: 'komplain', reopen: reopenMessage },
};
