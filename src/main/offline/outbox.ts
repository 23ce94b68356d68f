import { complaints } from '@/shared/api/complaints';
import { ordersAreaOf } from '@/shared/api/operation';
import { basisOf, QUEUEABLE, withQueued, type QueueableName } from '@/shared/api/queueable';
import type { Order } from '@/shared/api/shapes/order';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { FailureError, isOutage, type Failure } from '@/shared/bridge/results';
import type { Clock } from '@/shared/domain/dates';
import { buyerMay } from '@/shared/domain/order-actions';
import { statusLabel } from '@/shared/domain/order-status';
import { takingTurns } from '@/shared/turns';
import type { Accounts, Caller } from '../accounts/accounts';
import type { Operations } from '../backend/operations';
import type { OutboxStore, StoredEntry } from './outbox-store';

export interface OutboxOptions {
  store: OutboxStore;
  accounts: Accounts;
  operations: Operations;
  clock: Clock;
  onChange: (accountId: string) => void;
  /** An entry has gone, or has stopped for the user to look at. */
  onOutcome: (accountId: string, entry: StoredEntry, problem: string | null) => void;
  onError: (error: unknown) => void;
}

const UNKNOWN =
  'Server tidak menjawab, dan hasilnya belum terlihat di pesanan. Server mungkin masih memprosesnya, jadi mengirim ulang bisa membuatnya tercatat dua kali.';
const CHANGED =
  'Barang, harga, hitungan, atau pembayaran pesanan ini sudah berubah di server. Periksa pesanannya, lalu isi lagi.';

const refusal = (message: string): FailureError => new FailureError({ kind: 'rejected', message });
const detailsOf = ({ role }: Caller): string => `${ordersAreaOf(role)}.details`;
const isReply = ({ operation }: StoredEntry): boolean => QUEUEABLE[operation].leadsTo === null;

/** It says nothing about the entry itself, which is tried again later. */
const isPassing = (failure: Failure): boolean =>
  isOutage(failure) ||
  ['signed-out', 'throttled', 'server', 'unreadable'].includes(failure.kind) ||
  failure.status === 419;

/** The banner already tells of an outage. */
const waitingAfter = (failure: Failure): Pick<StoredEntry, 'state' | 'message'> => ({
  state: 'waiting',
  message: isOutage(failure) ? null : failure.message,
});

/** Steps that the user chose to send when online. Each order's go in turn, and only while the order still allows them. */
export class Outbox {
  private queue: Promise<void> = Promise.resolve();
  private readonly addInTurn = takingTurns();
  private stopped = false;

  constructor(private readonly options: OutboxOptions) {}

  async list(accountId: string): Promise<OutboxEntry[]> {
    const { store } = this.options;
    const entries = await store.of(accountId);
    return Promise.all(
      entries.map(async ({ basis, attempted, ...entry }) => ({
        ...entry,
        files: await store.filesOf(entry.id),
      })),
    );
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
    const dropped = isReply(entry)
      ? [entry]
      : entries.filter(({ id, orderId }) => orderId === entry.orderId && id >= entryId);
    if (!(await store.removeUnlessSending(dropped.map(({ id }) => id))))
      throw refusal('Kiriman ini sedang dikirim. Tunggu sebentar.');
    onChange(accountId);
  }

  /** Sends what can go. `resendId` is an entry that the user wants sent although it failed, or may have arrived. */
  flush(accountId: string, resendId?: number): Promise<void> {
    this.queue = this.queue
      .then(() => this.sendAll(accountId, resendId))
      .catch((error: unknown) => {
        if (!this.stopped && !(error instanceof FailureError)) this.options.onError(error);
      });
    return this.queue;
  }

  stop(): void {
    this.stopped = true;
  }

  private async store(accountId: string, operation: QueueableName, rawInput: unknown): Promise<void> {
    const { store, accounts, operations, clock, onChange } = this.options;
    const input = operations.check(accountId, operation, rawInput) as { orderId: string };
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
    const order = withQueued(known.data as Order, earlier);
    if (!buyerMay(QUEUEABLE[operation].action, order.status))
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

  private async sendAll(accountId: string, resendId?: number): Promise<void> {
    if (this.stopped) return;
    const heldBack = new Set<string>();
    for (const entry of await this.options.store.of(accountId)) {
      const resend = entry.id === resendId;
      const isSent =
        !heldBack.has(entry.orderId) &&
        (entry.state !== 'failed' || resend) &&
        (await this.send(accountId, entry, resend));
      if (!isSent) heldBack.add(entry.orderId);
    }
  }

  private async send(accountId: string, entry: StoredEntry, resend: boolean): Promise<boolean> {
    const { store, operations, onChange, onOutcome } = this.options;
    let verdict: Pick<StoredEntry, 'state' | 'message'> | 'sent' | 'dropped';
    try {
      verdict = await this.attempt(this.options.accounts.get(accountId), entry, resend);
    } catch (error) {
      if (!(error instanceof FailureError)) {
        await store.update(entry.id, { state: 'failed', message: 'Terjadi kesalahan di dalam aplikasi.' });
        throw error;
      }
      const waits =
        entry.state === 'unknown' ? { state: entry.state, message: UNKNOWN } : waitingAfter(error.failure);
      verdict = isPassing(error.failure) ? waits : { state: 'failed', message: error.message };
    }
    if (verdict === 'dropped') return false;
    if (verdict === 'sent') {
      // First, so that the saved order does not fall back to the step before.
      await operations
        .read(accountId, detailsOf(this.options.accounts.get(accountId)), { orderId: entry.orderId })
        .catch(() => undefined);
      await store.remove(entry.id);
      await operations.markStale(accountId, entry.operation, entry.input);
      onOutcome(accountId, entry, null);
    } else {
      await store.update(entry.id, verdict);
      if (verdict.state !== entry.state && verdict.state !== 'waiting')
        onOutcome(accountId, entry, verdict.message);
    }
    onChange(accountId);
    return verdict === 'sent';
  }

  private async attempt(
    caller: Caller,
    entry: StoredEntry,
    resend: boolean,
  ): Promise<Pick<StoredEntry, 'state' | 'message'> | 'sent' | 'dropped'> {
    const { store, operations, onChange } = this.options;
    const { id, operation, orderId } = entry;
    const hasArrived = (): Promise<boolean> => operations.confirm(caller.id, operation, entry.input);
    if (entry.attempted && (await hasArrived())) return 'sent';
    if (entry.state === 'unknown' && !resend) return { state: 'unknown', message: UNKNOWN };

    const order = (await operations.read(caller.id, detailsOf(caller), { orderId })).data as Order;
    if (!buyerMay(QUEUEABLE[operation].action, order.status)) {
      // An attempt may have landed since the look above. And an arrival is the same deed whoever marks it.
      if ((entry.attempted || operation === 'orders.markArrived') && (await hasArrived())) return 'sent';
      throw refusal(
        `Pesanan ini sekarang berstatus “${statusLabel(order.status)}”, jadi langkah ini tidak dapat dikirim lagi.`,
      );
    }
    if (basisOf(order, operation) !== entry.basis) {
      // The change may be this entry's own, committed late.
      if (entry.attempted && (await hasArrived())) return 'sent';
      throw refusal(CHANGED);
    }

    const input = isReply(entry) && !entry.attempted ? await this.addressed(caller, entry) : entry.input;
    if (!(await store.update(id, { state: 'sending', message: null, attempted: true, input })))
      return 'dropped';
    onChange(caller.id);
    const result = await operations.send(caller.id, operation, input, resend);
    if (result.outcome === 'done') return 'sent';
    if (result.outcome === 'refused') throw new FailureError(result.failure);
    // Saving a BAST twice does no harm, so it needs nobody's word to be tried again.
    return operation === 'orders.saveBast'
      ? waitingAfter(result.failure)
      : { state: 'unknown', message: UNKNOWN };
  }

  /** A reply takes its thread's id and length as they are now, so that a read-back looks only at later messages. */
  private async addressed({ client, role }: Caller, { input, orderId }: StoredEntry): Promise<unknown> {
    const thread = await client.read(role === 'seller' ? complaints.sellerDetails : complaints.details, {
      orderId,
    });
    if (!thread) throw refusal('Komplain pesanan ini tidak ditemukan di server.');
    return { ...(input as object), complaintId: thread.id, after: thread.messages.length };
  }
}
