import { DAY_MS, type Clock } from '@/shared/domain/dates';
import type { WorkDatabase, WriteState } from './work-database';

const KEPT_DAYS = 30;

export interface WriteIdentity {
  accountId: string;
  operation: string;
  subject: string;
}

/** The record of each write, made before it is sent. */
export class WriteJournal {
  private lastDone: { account_id: string; operation: string; input: string }[] = [];

  constructor(
    private readonly database: WorkDatabase,
    private readonly clock: Clock,
  ) {}

  /** At start-up: a write that was under way when the app stopped has an unknown outcome. */
  async recover(): Promise<void> {
    const cutoff = new Date(this.clock().getTime() - KEPT_DAYS * DAY_MS).toISOString();
    await this.database
      .updateTable('writes')
      .set({ state: 'unknown' })
      .where('state', '=', 'sending')
      .execute();
    await this.database.deleteFrom('writes').where('started_at', '<', cutoff).execute();
    const newest = this.database
      .selectFrom('writes')
      .select(({ fn }) => fn.max('id').as('id'))
      .where('state', '=', 'done')
      .groupBy('account_id');
    this.lastDone = await this.database
      .selectFrom('writes')
      .select(['account_id', 'operation', 'input'])
      .where('id', 'in', newest)
      .execute();
  }

  /** The account's last success before this start. The app may have stopped before the user saw it. */
  mayBeUntold({ accountId, operation }: WriteIdentity, input: string): boolean {
    return this.lastDone.some(
      (last) => last.account_id === accountId && last.operation === operation && last.input === input,
    );
  }

  async begin({ accountId, operation, subject }: WriteIdentity, input: string): Promise<number> {
    const { id } = await this.database
      .insertInto('writes')
      .values({
        account_id: accountId,
        operation,
        subject,
        input,
        state: 'sending',
        started_at: this.clock().toISOString(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }

  async settle(id: number, state: Exclude<WriteState, 'sending'>): Promise<void> {
    await this.database.updateTable('writes').set({ state }).where('id', '=', id).execute();
  }

  async unknownOperations(accountId: string): Promise<string[]> {
    const writes = this.database
      .selectFrom('writes')
      .select('operation')
      .where('account_id', '=', accountId)
      .where('state', 'in', ['unknown', 'sending']);
    return (await writes.execute()).map(({ operation }) => operation);
  }

  unresolved({ accountId, operation, subject }: WriteIdentity): Promise<{ id: number; input: string }[]> {
    return this.database
      .selectFrom('writes')
      .select(['id', 'input'])
      .where('state', '=', 'unknown')
      .where('account_id', '=', accountId)
      .where('operation', '=', operation)
      .where('subject', '=', subject)
      .execute();
  }
}
