import type { OrdersArea, ReadOperation } from '@/shared/api/operation';
import { orderQuery } from '@/shared/api/orders';
import { FailureError, isOutage, type Fetched } from '@/shared/bridge/results';
import type { Clock } from '@/shared/domain/dates';
import type { Caller } from '../accounts/accounts';
import { unreadableAnswer } from '../backend/backend-error';
import type { ListCopy } from '../order-lists/list-copy';
import type { AnswerCache } from './answer-cache';
import { savedOrder, searchSavedOrders } from './saved-orders';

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

/** Reads that leave a copy, and the copies that stand in for them. */
export class SavedReads {
  constructor(
    private readonly cache: AnswerCache,
    private readonly listOf: (accountId: string) => ListCopy,
    private readonly clock: Clock,
    /** An answer can come after its account has signed out, or the app has closed the cache. */
    private readonly isCurrent: (caller: Caller) => boolean,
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
    return saved?.outdated === false ? saved : null;
  }

  /** However old. */
  async lastKnown(request: ReadRequest): Promise<Fetched<unknown> | null> {
    const [, area, kind] = /^(orders|sellerOrders)\.(list|details)$/.exec(request.name) ?? [];
    const exact = await this.exact(request);
    // A list's row may lack what the details have, so it stands in only for details never fetched.
    if (kind === undefined || (kind === 'details' && exact)) return exact;
    const { id: accountId } = request.caller;
    const copies = { answers: this.cache, list: this.listOf(accountId), accountId, area: area as OrdersArea };
    const found = await (kind === 'list'
      ? searchSavedOrders(copies, orderQuery.parse(request.input))
      : savedOrder(copies, (request.input as { orderId: string }).orderId));
    return found ? { ...found, isSaved: true } : exact;
  }

  private async exact(request: ReadRequest): Promise<(Fetched<unknown> & { outdated: boolean }) | null> {
    const saved = await this.cache.get(keyOf(request));
    const parsed = saved && request.operation.output.safeParse(saved.raw);
    return parsed?.success && saved
      ? { data: parsed.data, fetchedAt: saved.fetchedAt, outdated: saved.outdated, isSaved: true }
      : null;
  }
}
