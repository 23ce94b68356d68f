import type { z } from 'zod';
import { ordersAreaOf, type ReadOperation } from '@/shared/api/operation';
import { byOrder, orderQuery } from '@/shared/api/orders';
import type { ReadName } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { Clock } from '@/shared/domain/dates';
import { FailureError, isOutage, type Fetched } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { unreadableAnswer } from '../../backend/backend-error';
import type { AnswerCache } from './answer-cache';
import type { ListCopy } from './list-copy';
import { withNewerRow } from './newer-order';
import { savedRow, searchSavedOrders } from './saved-orders';

export interface ReadRequest<Data = unknown> {
  caller: Caller;
  name: ReadName;
  operation: ReadOperation<z.ZodType, z.ZodType<Data>>;
  /** The operation's schema has already parsed it. */
  input: unknown;
}

const keyOf = ({ caller, name, input }: ReadRequest): Parameters<AnswerCache['get']>[0] => ({
  accountId: caller.id,
  operation: name,
  input,
});

/** Reads that leave a copy, and the copies that stand in for them. */
export class SavedReads {
  constructor(
    private readonly cache: AnswerCache,
    private readonly listOf: (accountId: string) => ListCopy,
    private readonly clock: Clock,
    /** An answer can come after its account has signed out, or the app has closed the cache. */
    private readonly isCurrent: (caller: Caller) => boolean,
    private readonly onCacheError: (error: unknown) => void,
  ) {}

  async fromBackend<Data>(request: ReadRequest<Data>): Promise<Fetched<Data>> {
    const { caller, operation, input } = request;
    const isKept = (): boolean => !operation.neverSaved && this.isCurrent(caller);
    const raw = await caller.client.readRaw(operation, input).catch(async (error: unknown) => {
      if (error instanceof FailureError && error.failure.kind === 'not-found' && isKept())
        await this.cache.drop(keyOf(request));
      throw error;
    });
    const parsed = operation.output.safeParse(raw);
    if (!parsed.success) throw unreadableAnswer();
    const fetchedAt = this.clock().toISOString();
    if (isKept()) await this.cache.put(keyOf(request), raw, fetchedAt);
    if (isKept() && operation.holds === 'order')
      await this.listOf(caller.id)
        .catchUp(parsed.data as Order, raw, fetchedAt)
        .catch(this.onCacheError);
    return { data: parsed.data, fetchedAt };
  }

  /** The backend's answer, or the saved one while the backend is out of reach. */
  async fromAnywhere<Data>(request: ReadRequest<Data>): Promise<Fetched<Data>> {
    try {
      return await this.fromBackend(request);
    } catch (error) {
      if (!(error instanceof FailureError) || !isOutage(error.failure)) throw error;
      return (await this.lastKnown(request)) ?? Promise.reject(error);
    }
  }

  /** For a screen to show while it waits. Never a copy that a write of this PC's has made wrong. */
  async meanwhile<Data>(request: ReadRequest<Data>): Promise<Fetched<Data> | null> {
    const saved = await this.exact(request);
    if (saved?.outdated !== false) return null;
    if (request.operation.holds !== 'order') return saved;
    const details = saved as Fetched<Order>;
    // Only the list's copy, which has an index: a screen is waiting.
    const [row] = await this.listOf(request.caller.id).withIds([details.data.id]);
    return withNewerRow(details, row) as Fetched<Data>;
  }

  /** In an outage a saved copy is shown whatever its age, since it is all there is. */
  async lastKnown<Data>(request: ReadRequest<Data>): Promise<Fetched<Data> | null> {
    const { caller, operation, input } = request;
    const exact = await this.exact(request);
    if (!operation.holds) return exact;
    const copies = {
      answers: this.cache,
      list: this.listOf(caller.id),
      accountId: caller.id,
      area: ordersAreaOf(caller.role),
    };
    if (operation.holds === 'orders') {
      const found = await searchSavedOrders(copies, orderQuery.parse(input));
      return found ? ({ ...found, isSaved: true } as Fetched<Data>) : exact;
    }
    const row = await savedRow(copies, byOrder.parse(input).orderId);
    if (exact) return withNewerRow(exact as Fetched<Order>, row) as Fetched<Data>;
    return row ? ({ ...row, isSaved: true } as Fetched<Data>) : null;
  }

  /** The last answer to this very read, with nothing from other copies. */
  async exact<Data>(request: ReadRequest<Data>): Promise<(Fetched<Data> & { outdated: boolean }) | null> {
    const saved = await this.cache.get(keyOf(request));
    const parsed = saved && request.operation.output.safeParse(saved.raw);
    return parsed?.success && saved
      ? { data: parsed.data, fetchedAt: saved.fetchedAt, outdated: saved.outdated, isSaved: true }
      : null;
  }
}
