import type { Area, Operation } from '@/shared/api/operation';
import { withQueued } from '@/shared/api/queueable';
import { operationsByName } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import { FailureError, type Fetched, type Receipt, type WriteResult } from '@/shared/results';
import { signedOutError, type Accounts, type Caller } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import { parseInput } from '../backend/client';
import type { ReadRequest, SavedReads } from './reads/saved-reads';
import type { OutboxStore } from './writes/outbox-store';
import type { Answered, WritePath, WriteRequest } from './writes/write-path';

export interface OperationsOptions {
  accounts: Accounts;
  servers: Servers;
  reads: SavedReads;
  writePath: WritePath;
  outbox: OutboxStore;
  onStale: (accountId: string, areas: readonly Area[], input: unknown) => Promise<void>;
  /** After each write that may go on at the operator's site. */
  onAddress: (accountId: string, address: string | null) => void;
}

function checkAccess({ access }: Operation, { role }: Caller): void {
  if (access === 'public') return;
  if (role === null) throw signedOutError();
  // Sent on, it would earn a 401 and sign the account out.
  if (access !== 'signed-in' && access !== role) {
    throw new FailureError({ kind: 'rejected', message: 'Akun ini tidak diizinkan melakukannya.' });
  }
}

/** Runs the registry's operations by name, each for one account. */
export class Operations {
  constructor(private readonly options: OperationsOptions) {}

  /** From the backend alone, for a decision that must not rest on old data. */
  async read(accountId: string, name: string, input: unknown): Promise<Fetched<unknown>> {
    const request = this.readRequest(accountId, name, input);
    const fetched = await this.options.reads.fromBackend(request);
    if (name === 'system.ping') this.options.servers.mark(request.caller.serverId, 'maintenance', false);
    return fetched;
  }

  /** For a screen: the saved copy stands in when the backend cannot be reached, and unsent steps are applied. */
  async show(accountId: string, name: string, input: unknown): Promise<Fetched<unknown>> {
    const request = this.readRequest(accountId, name, input);
    if (request.operation.neverSaved) return this.read(accountId, name, input);
    return this.withUnsent(request, await this.options.reads.fromAnywhere(request));
  }

  /** What a screen can show at once, without asking the backend. */
  async showMeanwhile(accountId: string, name: string, input: unknown): Promise<Fetched<unknown> | null> {
    const request = this.readRequest(accountId, name, input);
    const { offline, maintenance } = this.options.servers.get(request.caller.serverId).view;
    const saved = await (offline || maintenance
      ? this.options.reads.lastKnown(request)
      : this.options.reads.meanwhile(request));
    return saved && this.withUnsent(request, saved);
  }

  lastKnown(accountId: string, name: string, input: unknown): Promise<Fetched<unknown> | null> {
    return this.options.reads.lastKnown(this.readRequest(accountId, name, input));
  }

  /** As `lastKnown`, with nothing from other copies. */
  lastAnswer(accountId: string, name: string, input: unknown): Promise<Fetched<unknown> | null> {
    return this.options.reads.exact(this.readRequest(accountId, name, input));
  }

  /** For a caller in main, which keeps the answer itself. */
  async write(
    accountId: string,
    name: string,
    input: unknown,
    resend = false,
  ): Promise<WriteResult<unknown>> {
    const { receipt, ...result } = await this.submit(accountId, name, input, resend);
    await this.acknowledge(receipt);
    return result;
  }

  acknowledge(receipt: Receipt): Promise<void> {
    return this.options.writePath.acknowledge(receipt);
  }

  /** For the window, which gives the receipt back once the user has seen the answer. */
  async submit(accountId: string, name: string, input: unknown, resend: boolean): Promise<Answered> {
    let request: WriteRequest;
    try {
      request = this.writeRequest(accountId, name, input, resend);
    } catch (error) {
      if (error instanceof FailureError) return { outcome: 'refused', failure: error.failure, receipt: [] };
      throw error;
    }
    const result = await this.options.writePath.submit(request);
    const { operation } = request;
    const answer = result.outcome === 'done' ? result.data : null;
    if (operation.continuesAt)
      this.options.onAddress(accountId, answer === null ? null : operation.continuesAt(answer));
    // After a refusal too: it often means that the screen was out of date.
    await this.markStale(accountId, name, request.input);
    return result;
  }

  /** As `submit`, for a caller that marks what is stale itself. */
  send(accountId: string, name: string, input: unknown, resend: boolean): Promise<Answered> {
    return this.options.writePath.submit(this.writeRequest(accountId, name, input, resend));
  }

  /** A write's input as it would be sent. Throws what the write would be refused for. */
  check(accountId: string, name: string, input: unknown): unknown {
    return this.writeRequest(accountId, name, input, false).input;
  }

  /** Null unless the write is found to have taken effect. Throws when the backend cannot be asked. */
  confirm(accountId: string, name: string, input: unknown, wasSent: boolean): Promise<Receipt | null> {
    return this.options.writePath.confirm(this.writeRequest(accountId, name, input, false), wasSent);
  }

  async markStale(accountId: string, name: string, input: unknown): Promise<void> {
    const operation = operationsByName.get(name);
    if (operation?.kind === 'write') await this.options.onStale(accountId, operation.stale, input);
  }

  private async withUnsent(
    { caller, name }: ReadRequest,
    fetched: Fetched<unknown>,
  ): Promise<Fetched<unknown>> {
    if (name !== 'orders.details' && name !== 'sellerOrders.details') return fetched;
    const order = fetched.data as Order;
    const entries = await this.options.outbox.of(caller.id, order.id);
    const stopped = entries.findIndex(({ state }) => state === 'failed' || state === 'unknown');
    return { ...fetched, data: withQueued(order, stopped === -1 ? entries : entries.slice(0, stopped)) };
  }

  private readRequest(accountId: string, name: string, input: unknown): ReadRequest {
    const operation = operationsByName.get(name);
    if (operation?.kind !== 'read') throw new Error(`${name} is not a read.`);
    return { ...this.admit(accountId, operation, input), name, operation };
  }

  private writeRequest(accountId: string, name: string, input: unknown, resend: boolean): WriteRequest {
    const operation = operationsByName.get(name);
    if (operation?.kind !== 'write') throw new Error(`${name} is not a write.`);
    return { ...this.admit(accountId, operation, input), name, operation, resend };
  }

  private admit(accountId: string, operation: Operation, input: unknown): { caller: Caller; input: unknown } {
    const caller = this.options.accounts.get(accountId);
    checkAccess(operation, caller);
    return { caller, input: parseInput(operation.input, input) };
  }
}
