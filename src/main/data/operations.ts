import type { z } from 'zod';
import type { Area, Operation } from '@/shared/api/operation';
import { queueableNamed, readNamed, writeNamed } from '@/shared/api/registry';
import type { InputOf, OutputOf, QueueableName, ReadName, WriteName } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import { isOutOfReach } from '@/shared/bridge/state';
import { FailureError, failureIn, type Fetched, type Receipt, type WriteResult } from '@/shared/results';
import { signedOutError, type Accounts, type Caller } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import { parseInput } from '../backend/client';
import type { ReadRequest, SavedReads } from './reads/saved-reads';
import type { OutboxStore } from './writes/outbox-store';
import { withQueued, type QueuedStep } from './writes/queued-steps';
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
  onUnread: (accountId: string, count: number | null) => void;
}

function checkAccess({ access }: Operation, { role }: Caller): void {
  if (access === 'public') return;
  if (role === null) throw signedOutError();
  // Sent on, it would earn a 401 and sign the account out.
  if (access !== 'signed-in' && access !== role) {
    throw new FailureError({ kind: 'rejected', message: 'Akun ini tidak diizinkan melakukannya.' });
  }
}

type Call<Name extends ReadName | WriteName> = [accountId: string, name: Name, input: InputOf<Name>];
type Answer<Name extends ReadName> = Fetched<OutputOf<Name>>;

/** Runs the registry's operations by name, each for one account. */
export class Operations {
  constructor(private readonly options: OperationsOptions) {}

  /** Asks the backend alone, for a decision that must not rest on old data. */
  async read<Name extends ReadName>(...call: Call<Name>): Promise<Answer<Name>> {
    const request = this.readRequest(...call);
    const fetched = await this.options.reads.fromBackend(request);
    if (request.operation.endsMaintenance)
      this.options.servers.mark(request.caller.serverId, 'maintenance', false);
    return fetched;
  }

  /** For a screen: the saved copy stands in when the backend cannot be reached, and unsent steps are applied. */
  async show<Name extends ReadName>(...call: Call<Name>): Promise<Answer<Name>> {
    const request = this.readRequest(...call);
    const { caller, operation } = request;
    if (operation.neverSaved) return this.read(...call);
    const shown = await this.withUnsent(request, await this.options.reads.fromAnywhere(request));
    if (operation.unreadIn) this.options.onUnread(caller.id, operation.unreadIn(shown.data));
    return operation.seldomChanges ? { ...shown, seldomChanges: true } : shown;
  }

  /** What a screen can show at once, without asking the backend. */
  async showMeanwhile<Name extends ReadName>(...call: Call<Name>): Promise<Answer<Name> | null> {
    const { reads } = this.options;
    const request = this.readRequest(...call);
    const saved = await (this.isOutOfReach(request.caller.id)
      ? reads.lastKnown(request)
      : reads.meanwhile(request));
    return saved && this.withUnsent(request, saved);
  }

  lastKnown<Name extends ReadName>(...call: Call<Name>): Promise<Answer<Name> | null> {
    return this.options.reads.lastKnown(this.readRequest(...call));
  }

  /** Gives the last answer to this very read, with nothing from other copies. */
  lastAnswer<Name extends ReadName>(...call: Call<Name>): Promise<Answer<Name> | null> {
    return this.options.reads.exact(this.readRequest(...call));
  }

  isOutOfReach(accountId: string): boolean {
    return isOutOfReach(this.options.servers.get(this.options.accounts.get(accountId).serverId).view);
  }

  /** Sends a write for a caller in main, which keeps the answer itself. */
  async write<Name extends WriteName>(
    accountId: string,
    name: Name,
    input: InputOf<Name>,
    resend = false,
  ): Promise<WriteResult<OutputOf<Name>>> {
    const { receipt, ...result } = await this.submit(accountId, name, input, resend);
    await this.acknowledge(receipt);
    return result as WriteResult<OutputOf<Name>>;
  }

  acknowledge(receipt: Receipt): Promise<void> {
    return this.options.writePath.acknowledge(receipt);
  }

  /** Sends a write for the window, which gives the receipt back once the user has seen the answer. */
  async submit(accountId: string, name: WriteName, input: unknown, resend: boolean): Promise<Answered> {
    let request: WriteRequest;
    try {
      request = this.writeRequest(accountId, name, input, resend);
    } catch (error) {
      return { outcome: 'refused', failure: failureIn(error), receipt: [] };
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

  /** Sends as `submit` does, for a caller that marks what is stale itself. */
  send(accountId: string, name: WriteName, input: unknown, resend: boolean): Promise<Answered> {
    return this.options.writePath.submit(this.writeRequest(accountId, name, input, resend));
  }

  /** A step's input as it would be sent. Throws what the write would be refused for. */
  check(accountId: string, name: QueueableName, input: unknown): QueuedStep['input'] {
    return this.admit(accountId, queueableNamed(name), input).input;
  }

  /** Null unless the write is found to have taken effect. Throws when the backend cannot be asked. */
  confirm(accountId: string, name: WriteName, input: unknown, wasSent: boolean): Promise<Receipt | null> {
    return this.options.writePath.confirm(this.writeRequest(accountId, name, input, false), wasSent);
  }

  markStale(accountId: string, name: WriteName, input: unknown): Promise<void> {
    return this.options.onStale(accountId, writeNamed(name).stale, input);
  }

  private async withUnsent<Data>(
    { caller, operation }: ReadRequest<Data>,
    fetched: Fetched<Data>,
  ): Promise<Fetched<Data>> {
    if (operation.holds !== 'order') return fetched;
    const order = fetched.data as Order;
    const entries = await this.options.outbox.of(caller.id, order.id);
    const stopped = entries.findIndex(({ state }) => state === 'failed' || state === 'unknown');
    return {
      ...fetched,
      data: withQueued(order, stopped === -1 ? entries : entries.slice(0, stopped)) as Data,
    };
  }

  private readRequest<Name extends ReadName>(
    ...[accountId, name, input]: Call<Name>
  ): ReadRequest<OutputOf<Name>> {
    const operation = readNamed(name);
    return { ...this.admit(accountId, operation, input), name, operation };
  }

  private writeRequest(accountId: string, name: WriteName, input: unknown, resend: boolean): WriteRequest {
    const operation = writeNamed(name);
    return { ...this.admit(accountId, operation, input), name, operation, resend };
  }

  private admit<Input>(
    accountId: string,
    operation: Operation & { input: z.ZodType<Input> },
    input: unknown,
  ): { caller: Caller; input: Input } {
    const caller = this.options.accounts.get(accountId);
    checkAccess(operation, caller);
    return { caller, input: parseInput<z.ZodType<Input>>(operation.input, input) };
  }
}
