import type { OrdersArea, ReadOperation } from '@/shared/api/operation';
import { orderQuery } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { Clock } from '@/shared/domain/dates';
import { FailureError, isOutage, type Fetched } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { unreadableAnswer } from '../../backend/backend-error';
import type { AnswerCache } from './answer-cache';
import type { ListCopy } from './list-copy';
import { withNewerRow } from './newer-order';
import { savedRow, searchSavedOrders } from './saved-orders';

export interface ReadRequest {
  caller: Caller;
  name: string;
  operation: ReadOperation;
  /** Already parsed by the operation's schema. */
  input: unknown;
}

const keyOf = ({ caller, name, input }: ReadRequest): Parameters<AnswerCache['get']>[0] => ({
  accountId: caller.id,
  operation: name,
  input,
});

const ORDER_READ = /^(orders|sellerOrders)\.(list|details)$/;
const isDetails = ({ name }: ReadRequest): boolean => ORDER_READ.exec(name)?.[2] === 'details';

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

  async fromBackend(request: ReadRequest): Promise<Fetched<unknown>> {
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
    if (isKept() && isDetails(request))
      await this.listOf(caller.id)
        .catchUp(parsed.data as Order, raw, fetchedAt)
        .catch(this.onCacheError);
    return { data: parsed.data, fetchedAt };
  }

  /** The backend's answer, or the saved one while the backend is out of reach. */
  async fromAnywhere(request: ReadRequest): Promise<Fetched<unknown>> {
    try {
      return await this.fromBackend(request);
    } catch (error) {
      if (!(error instanceof FailureError) || !isOutage(error.failure)) throw error;
      return (await this.lastKnown(request)) ?? Promise.reject(error);
    }
  }

  /** For a screen to show while it waits. Never a copy that a write of this PC's has made wrong. */
  async meanwhile(request: ReadRequest): Promise<Fetched<unknown> | null> {
    const saved = await this.exact(request);
    if (saved?.outdated !== false) return null;
    if (!isDetails(request)) return saved;
    const details = saved as Fetched<Order>;
    // Only the list's copy, which has an index: a screen is waiting.
    const [row] = await this.listOf(request.caller.id).withIds([details.data.id]);
    return withNewerRow(details, row);
  }

  /** However old. */
  async lastKnown(request: ReadRequest): Promise<Fetched<unknown> | null> {
    const [, area, kind] = ORDER_READ.exec(request.name) ?? [];
    const exact = await this.exact(request);
    if (kind === undefined) return exact;
    const { id: accountId } = request.caller;
    const copies = { answers: this.cache, list: this.listOf(accountId), accountId, area: area as OrdersArea };
    const found = await (kind === 'list'
      ? searchSavedOrders(copies, orderQuery.parse(request.input))
      : savedRow(copies, (request.input as { orderId: string }).orderId));
    if (kind === 'details' && exact)
      return withNewerRow(exact as Fetched<Order>, found as Fetched<Order> | undefined);
    return found ? { ...found, isSaved: true } : exact;
  }

  /** The last answer to this very read, with nothing from other copies. */
  async exact(request: ReadRequest): Promise<(Fetched<unknown> & { outdated: boolean }) | null> {
    const saved = await this.cache.get(keyOf(request));
    const parsed = saved && request.operation.output.safeParse(saved.raw);
    return parsed?.success && saved
      ? { data: parsed.data, fetchedAt: saved.fetchedAt, outdated: saved.outdated, isSaved: true }
      : null;
  }
}
