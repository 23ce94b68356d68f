import type { Area, Operation } from '@/shared/api/operation';
import { operationsByName } from '@/shared/api/registry';
import { system } from '@/shared/api/system';
import { FailureError, type Fetched, type WriteResult } from '@/shared/bridge/results';
import type { Clock } from '@/shared/domain/dates';
import { signedOutError, type Accounts, type Caller } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import type { WritePath } from '../offline/write-path';
import { parseInput } from './client';

export interface OperationsOptions {
  accounts: Accounts;
  servers: Servers;
  writePath: WritePath;
  clock: Clock;
  onStale: (accountId: string, areas: readonly Area[], input: unknown) => void;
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

  async read(accountId: string, name: string, input: unknown): Promise<Fetched<unknown>> {
    const operation = operationsByName.get(name);
    if (operation?.kind !== 'read') throw new Error(`${name} is not a read.`);
    const caller = this.options.accounts.get(accountId);
    checkAccess(operation, caller);
    const data = await caller.client.read(operation, input);
    if (operation === system.ping) this.options.servers.mark(caller.serverId, 'maintenance', false);
    return { data, fetchedAt: this.options.clock().toISOString() };
  }

  async write(
    accountId: string,
    name: string,
    rawInput: unknown,
    resend = false,
  ): Promise<WriteResult<unknown>> {
    const operation = operationsByName.get(name);
    if (operation?.kind !== 'write') throw new Error(`${name} is not a write.`);
    let caller: Caller;
    let input: unknown;
    try {
      caller = this.options.accounts.get(accountId);
      checkAccess(operation, caller);
      input = parseInput(operation.input, rawInput);
    } catch (error) {
      if (error instanceof FailureError) return { outcome: 'refused', failure: error.failure };
      throw error;
    }
    const result = await this.options.writePath.submit({ caller, name, operation, input, resend });
    // After a refusal too: it often means that the screen was out of date.
    this.options.onStale(accountId, operation.stale, input);
    return result;
  }
}
