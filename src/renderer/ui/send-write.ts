import { ordersAreaOf } from '@/shared/api/operation';
import type { InputOf, OutputOf, WriteName } from '@/shared/api/registry';
import type { WriteAnswer } from '@/shared/bridge/data';
import type { Consent, Question } from '@/shared/results';
import { failureOf, invoke } from '../lib/bridge';
import { markStale, queryClient } from '../lib/query-client';
import { useSession } from '../lib/session';
import { askToConfirm } from './confirm-dialog';

type Outcome<Name extends WriteName> = WriteAnswer<OutputOf<Name>>;

interface SendOptions<Name extends WriteName> {
  /** Without it main's questions go unasked, as in a batch, whose rows each show their own outcome. */
  mayAsk?: boolean;
  onSend?: () => void;
  /** Shows the outcome. Main counts the user as told only once this has finished. */
  show?: (result: Outcome<Name>) => Promise<void>;
}

/** Puts main's questions to the user, and repeats the request with each consent that they give. */
export async function withConsent<Answer extends { question?: Question }>(
  request: (consent?: Consent) => Promise<Answer>,
): Promise<Answer> {
  let answer = await request();
  while (answer.question && (await askToConfirm(answer.question)))
    answer = await request(answer.question.consent);
  return answer;
}

/** Shows an order with its unsent steps at once, without waiting for a server that may not answer. */
export async function showUnsent(accountId: string, orderId: string): Promise<void> {
  const area = ordersAreaOf(useSession.getState().state?.accounts.find(({ id }) => id === accountId)?.role);
  const saved = await invoke('api.showMeanwhile', {
    accountId,
    operation: `${area}.details`,
    input: { orderId },
  });
  if (saved) queryClient.setQueryData([accountId, area, 'details', { orderId }], saved);
  await markStale(accountId, saved ? ['outbox'] : ['outbox', area]);
}

/** The one way the window sends a write. It never throws. */
export function sendWrite<Name extends WriteName>(
  accountId: string,
  operation: Name,
  input: InputOf<Name>,
  { mayAsk = false, onSend, show }: SendOptions<Name> = {},
): Promise<Outcome<Name>> {
  async function send(consent?: Consent): Promise<Outcome<Name>> {
    onSend?.();
    const { receipt, ...answer } = await invoke('api.write', { accountId, operation, input, consent }).catch(
      (error: unknown) => ({
        outcome: 'unknown' as const,
        failure: failureOf(error),
        held: false,
        receipt: [],
      }),
    );
    const result = answer as Outcome<Name>;
    if (result.outcome === 'done' && result.queuedFor)
      await showUnsent(accountId, result.queuedFor).catch(() => undefined);
    await show?.(result);
    // If this fails, the user is told once more, which does no harm.
    if (receipt.length > 0) await invoke('api.acknowledge', { receipt }).catch(() => undefined);
    return result;
  }
  return mayAsk ? withConsent(send) : send();
}
