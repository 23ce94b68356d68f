import { ordersAreaOf, type OrdersArea } from '@/shared/api/operation';
import { queueableNamed, type QueueableName } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { formatDateTime, type Clock } from '@/shared/domain/dates';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { mutex } from '@/shared/mutex';
import { FailureError, isOutage, type Failure, type Receipt } from '@/shared/results';
import type { Accounts, Caller } from '../accounts/accounts';
import type { Operations } from './operations';
import { afterFailure, isAhead, isPassing, pauseAskedIn } from './outbox-retry';
import type { Changes, OutboxStore, StoredEntry } from './writes/outbox-store';
import { basisOf, withQueued } from './writes/queued-steps';

export interface OutboxOptions {
  store: OutboxStore;
  accounts: Accounts;
  operations: Operations;
  clock: Clock;
  onChange: (accountId: string) => void;
  /** An entry has stopped, or has long to wait, and the user should hear why. */
  onHeldUp: (accountId: string, entry: StoredEntry, problem: string) => void;
  onError: (error: unknown) => void;
}

const UNKNOWN =
  'Server tidak menjawab, dan hasilnya belum terlihat di pesanan. Server mungkin masih memprosesnya, jadi mengirim ulang bisa membuatnya tercatat dua kali.';
const CHANGED =
  'Barang, harga, hitungan, atau pembayaran pesanan ini sudah berubah di server. Periksa pesanannya, lalu isi lagi.';

const refusal = (message: string): FailureError => new FailureError({ kind: 'rejected', message });
const detailsOf = ({ role }: Caller): `${OrdersArea}.details` => `${ordersAreaOf(role)}.details`;

/** A wait that the user should hear of. */
const LONG_WAIT_MS = 10 * 60_000;

type Verdict = Changes | { sent: Receipt } | 'dropped';

/** Why the order, as it now stands, no longer allows the step. */
function obstacleTo(entry: StoredEntry, order: Order): string | null {
  const { operation, step, attempted, basis } = entry;
  if (!buyerMay(step.action, order.status))
    return `Pesanan ini sekarang berstatus “${statusLabel(order.status)}”, jadi langkah ini tidak dapat dikirim lagi.`;
  const now = basisOf(order, operation);
  // An order that already has this entry's figures was changed by the entry itself, which may be sent again.
  const isOwnChange =
    attempted &&
    queueableNamed(operation).repeatable &&
    now === basisOf(withQueued(order, [entry]), operation);
  return now === basis || isOwnChange ? null : CHANGED;
}

/** Steps that the user chose to send when online. Each order's go in turn, and only while the order still allows them. */
export class Outbox {
  private readonly sendInTurn = mutex();
  private readonly addInTurn = mutex();
  private stopped = false;

  constructor(private readonly options: OutboxOptions) {}

  async list(accountId: string): Promise<OutboxEntry[]> {
    const { store } = this.options;
    const entries = await store.of(accountId);
    return Promise.all(
      entries.map(async ({ basis, failures, ...entry }) => ({
        ...entry,
        files: await store.filesOf(entry.id),
      })),
    );
  }

  async hasStepsOf(accountId: string, orderId: string): Promise<boolean> {
    return (await this.options.store.of(accountId, orderId)).length > 0;
  }

  /** Stored, with the files it names, before anything is tried. */
  add(accountId: string, operation: QueueableName, rawInput: unknown): Promise<void> {
    return this.addInTurn(() => this.store(accountId, operation, rawInput));
  }

  /** The later steps of its order go with it, since they build on it. */
  async drop(accountId: string, entryId: number): Promise<void> {
    const { store, onChange } = this.options;
    const entries = await store.of(accountId);
    const entry = entries.find(({ id }) => id === entryId);
    if (!entry) throw refusal('Kiriman ini sudah terkirim.');
    const dropped =
      entry.step.leadsTo === null
        ? [entry]
        : entries.filter(({ id, orderId }) => orderId === entry.orderId && id >= entryId);
    if (!(await store.removeUnlessSending(dropped.map(({ id }) => id))))
      throw refusal('Kiriman ini sedang dikirim. Tunggu sebentar.');
    onChange(accountId);
  }

  /** Sends what is due. */
  flush(accountId: string): Promise<void> {
    return this.inTurn(() => this.sendAll(accountId, false));
  }

  /** On the user's word, without waiting. `resendId` is an entry to send although it failed, or may have arrived. */
  sendNow(accountId: string, resendId?: number): Promise<void> {
    return this.inTurn(() => this.sendAll(accountId, true, resendId));
  }

  stop(): void {
    this.stopped = true;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.sendInTurn(work).catch((error: unknown) => {
      if (!this.stopped && !(error instanceof FailureError)) this.options.onError(error);
    });
  }

  private async store(accountId: string, operation: QueueableName, rawInput: unknown): Promise<void> {
    const { store, accounts, operations, clock, onChange } = this.options;
    const input = operations.check(accountId, operation, rawInput);
    const { orderId } = input;
    const earlier = await store.of(accountId, orderId);
    // A double click.
    if (
      JSON.stringify(earlier.at(-1)?.input) === JSON.stringify(input) &&
      earlier.at(-1)?.operation === operation
    )
      return;
    if (earlier.some(({ state }) => state === 'failed' || state === 'unknown')) {
      throw refusal('Kiriman sebelumnya untuk pesanan ini tertahan. Selesaikan dahulu di Antrean kirim.');
    }
    const known = await operations.lastKnown(accountId, detailsOf(accounts.get(accountId)), { orderId });
    if (!known) throw refusal('Pesanan ini belum tersimpan di komputer, jadi harus dikirim saat online.');
    const order = withQueued(known.data, earlier);
    if (!buyerMay(queueableNamed(operation).step.action, order.status))
      throw refusal(`Tidak dapat dilakukan pada status “${statusLabel(order.status)}”.`);
    await store.add(accountId, {
      orderId,
      orderNo: order.orderNo,
      operation,
      input,
      basis: basisOf(order, operation),
      queuedAt: clock().toISOString(),
    });
    onChange(accountId);
  }

  private async sendAll(accountId: string, isAsked: boolean, resendId?: number): Promise<void> {
    const { store, clock } = this.options;
    const heldBack = new Set<string>();
    for (const { id } of this.stopped ? [] : await store.of(accountId)) {
      // Read again, since the answer to the entry before may have paused them all.
      const entry = (await store.of(accountId)).find((each) => each.id === id);
      if (!entry) continue;
      if (isAhead(entry.notBefore, clock())) return;
      const resend = id === resendId;
      const isSent =
        !heldBack.has(entry.orderId) &&
        (entry.state !== 'failed' || resend) &&
        (isAsked || !isAhead(entry.retryAt, clock())) &&
        (await this.send(accountId, entry, resend));
      if (!isSent) heldBack.add(entry.orderId);
    }
  }

  private async send(accountId: string, entry: StoredEntry, resend: boolean): Promise<boolean> {
    const { store, operations, onChange, onHeldUp } = this.options;
    const verdict = await this.attempt(this.options.accounts.get(accountId), entry, resend).catch(
      async (error: unknown) => {
        if (error instanceof FailureError) return this.judge(accountId, entry, error.failure, false);
        await store.update(entry.id, { state: 'failed', message: 'Terjadi kesalahan di dalam aplikasi.' });
        throw error;
      },
    );
    if (verdict === 'dropped') return false;
    if ('sent' in verdict) {
      // First, so that the saved order does not fall back to the step before.
      await operations
        .read(accountId, detailsOf(this.options.accounts.get(accountId)), { orderId: entry.orderId })
        .catch(() => undefined);
      await store.removeSent(entry.id, verdict.sent);
      await operations.markStale(accountId, entry.operation, entry.input);
    } else {
      await store.update(entry.id, verdict);
      if (verdict.state !== entry.state && verdict.state !== 'waiting' && verdict.message !== null)
        onHeldUp(accountId, entry, verdict.message);
    }
    onChange(accountId);
    return 'sent' in verdict;
  }

  /** What a failure makes of an entry. `wasSending` is false when only a look at the order failed. */
  private async judge(
    accountId: string,
    entry: StoredEntry,
    failure: Failure,
    wasSending: boolean,
  ): Promise<Changes> {
    const { store, clock, onHeldUp } = this.options;
    if (!isPassing(failure)) return { state: 'failed', message: failure.message, failures: 0 };
    const pause = pauseAskedIn(failure, clock());
    if (pause !== null) {
      await store.pauseUntil(accountId, pause);
      if (Date.parse(pause) - clock().getTime() >= LONG_WAIT_MS)
        onHeldUp(accountId, entry, `Server meminta jeda. Dicoba lagi pada ${formatDateTime(pause)}.`);
    }
    if (entry.state === 'unknown') return { state: 'unknown', message: UNKNOWN };
    // Being offline or signed out costs nothing, and the banner already tells of it.
    if (failure.kind === 'signed-out' || (isOutage(failure) && !wasSending))
      return { state: 'waiting', message: null };
    const changes = afterFailure(entry, failure, clock());
    // An attempt that could not be looked for may have arrived.
    return changes.state === 'failed' && entry.attempted && !wasSending
      ? { ...changes, state: 'unknown' }
      : changes;
  }

  private async attempt(caller: Caller, entry: StoredEntry, resend: boolean): Promise<Verdict> {
    const { store, operations, onChange } = this.options;
    const { id, operation, orderId, attempted } = entry;
    const write = queueableNamed(operation);
    const arrival = (wasSent: boolean): Promise<Receipt | null> =>
      operations.confirm(caller.id, operation, entry.input, wasSent);
    const earlier = await arrival(attempted);
    if (earlier) return { sent: earlier };
    if (entry.state === 'unknown' && !resend) return { state: 'unknown', message: entry.message };

    const order = (await operations.read(caller.id, detailsOf(caller), { orderId })).data;
    const obstacle = obstacleTo(entry, order);
    if (obstacle !== null) {
      // The change may be an attempt's own, committed late.
      const late = await arrival(attempted || write.isSameByAnyone === true);
      if (late) return { sent: late };
      throw refusal(obstacle);
    }

    const input =
      write.refresh && !attempted ? await write.refresh(entry.input, caller.client.read) : entry.input;
    if (!(await store.update(id, { state: 'sending', message: null, attempted: true, input })))
      return 'dropped';
    onChange(caller.id);
    const { receipt, ...result } = await operations.send(caller.id, operation, input, resend);
    if (result.outcome === 'done') return { sent: receipt };
    if (result.outcome === 'refused') {
      const changes = await this.judge(caller.id, entry, result.failure, true);
      // The entry's message is what tells the user of an earlier attempt.
      await store.update(id, changes);
      await operations.acknowledge(receipt);
      return changes;
    }
    if (!write.repeatable) return { state: 'unknown', message: UNKNOWN };
    // Sending it twice does no harm, so it needs nobody's word to be tried again.
    const changes = await this.judge(caller.id, entry, result.failure, true);
    return changes.state === 'failed' ? { ...changes, state: 'unknown' } : changes;
  }
}
