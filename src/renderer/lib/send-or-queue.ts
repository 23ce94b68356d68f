import { ordersAreaOf } from '@/shared/api/operation';
import { QUEUEABLE, type QueueableName } from '@/shared/api/queueable';
import { isOutOfReach } from '@/shared/bridge/state';
import { isOutage, type Failure, type WriteResult } from '@/shared/results';
import { askToConfirm } from '../ui/confirm-dialog';
import { failureOf, invoke, ping } from './bridge';
import { markStale, queryClient } from './query-client';
import { activeServer, useSession } from './session';

/** `declined`: the user would rather keep it in the form for now. */
export type Sent<Data> = WriteResult<Data> | { outcome: 'queued' } | { outcome: 'declined' };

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

const seemsOutOfReach = (): boolean => isOutOfReach(activeServer());

/**
 * Why a write that cannot wait is not tried, or null. On a line known to be bad a ping goes first: a write that is
 * cut off leaves the user in doubt, and one that is never sent does not.
 */
export async function whyNotNow(accountId: string): Promise<Failure | null> {
  if (!seemsOutOfReach()) return null;
  const failure = await ping(accountId).then(() => null, failureOf);
  if (!failure || !isOutage(failure)) return null;
  return {
    kind: failure.kind,
    title: failure.kind === 'maintenance' ? 'Server dalam pemeliharaan' : undefined,
    message: 'Langkah ini hanya bisa saat online, jadi tidak dikirim. Ulangi setelah tersambung.',
  };
}

/** Sends a step now where that is possible, and otherwise offers the outbox. */
export async function sendOrQueue<Data>(
  accountId: string,
  operation: QueueableName,
  input: unknown,
  send: () => Promise<WriteResult<Data>>,
): Promise<Sent<Data>> {
  const { orderId } = input as { orderId: string };
  async function queue(): Promise<Sent<Data>> {
    try {
      await invoke('outbox.add', { accountId, operation, input });
    } catch (error) {
      return { outcome: 'refused', failure: failureOf(error) };
    }
    await showUnsent(accountId, orderId);
    return { outcome: 'queued' };
  }

  // It may not overtake the steps that wait already.
  const waiting = await invoke('outbox.list', { accountId });
  if (waiting.some((entry) => entry.orderId === orderId)) return queue();
  if (!seemsOutOfReach()) {
    const result = await send();
    const canWait =
      result.outcome === 'refused' || (result.outcome === 'unknown' && operation === 'orders.saveBast');
    if (!canWait || !isOutage(result.failure)) return result;
  }
  const agreed = await askToConfirm({
    title: 'Kirim saat online?',
    message: `Server tidak dapat dihubungi. ${QUEUEABLE[operation].label} dapat disimpan di komputer ini dan dikirim sendiri begitu tersambung, setelah pesanannya diperiksa ulang.`,
    confirmLabel: 'Kirim saat online',
    cancelLabel: 'Jangan dulu',
  });
  return agreed ? queue() : { outcome: 'declined' };
}
