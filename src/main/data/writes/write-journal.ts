import { DAY_MS, type Clock, type Instant } from '@/shared/domain/dates';
import type { Receipt } from '@/shared/results';
import { selectRows, updateRows } from '@/sqlite/rows';
import type { WorkDatabase, WriteState } from '../../storage/work-database';

const KEPT_DAYS = 30;

/** A write whose outcome the user does not know: nobody does, or they may not have been told. */
export interface OpenWrite {
  id: number;
  name: string;
  input: unknown;
  isDone: boolean;
  startedAt: Instant;
}

export async function acknowledge(database: WorkDatabase, receipt: Receipt): Promise<void> {
  if (receipt.length === 0) return;
  await updateRows(database, 'writes', { id: receipt, state: 'unacknowledged' }, { state: 'done' });
}

/** The record of each write, made before it is sent. */
export class WriteJournal {
  constructor(
    private readonly database: WorkDatabase,
    private readonly clock: Clock,
  ) {}

  /** At start-up: a write that was under way when the app stopped has an unknown outcome. */
  async recover(): Promise<void> {
    const cutoff = new Date(this.clock().getTime() - KEPT_DAYS * DAY_MS).toISOString();
    await updateRows(this.database, 'writes', { state: 'sending' }, { state: 'unknown' });
    // One in doubt stays whatever its age, since a PC's clock can be a year out.
    await this.database
      .deleteFrom('writes')
      .where('started_at', '<', cutoff)
      .where('state', '!=', 'unknown')
      .execute();
  }

  async begin(accountId: string, operation: string, subject: string, input: unknown): Promise<number> {
    const { id } = await this.database
      .insertInto('writes')
      .values({
        account_id: accountId,
        operation,
        subject,
        input: JSON.stringify(input),
        state: 'sending',
        started_at: this.clock().toISOString(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }

  async settle(id: number, state: Exclude<WriteState, 'sending'>): Promise<void> {
    await updateRows(this.database, 'writes', { id }, { state });
  }

  acknowledge(receipt: Receipt): Promise<void> {
    return acknowledge(this.database, receipt);
  }

  async unknownOperations(accountId: string): Promise<string[]> {
    const inDoubt = { account_id: accountId, state: ['unknown', 'sending'] } as const;
    return (await selectRows(this.database, 'writes', inDoubt)).map(({ operation }) => operation);
  }

  /** The oldest comes first. */
  async open(accountId: string): Promise<OpenWrite[]> {
    const open = { account_id: accountId, state: ['unknown', 'unacknowledged'] } as const;
    const rows = await selectRows(this.database, 'writes', open);
    return rows.map(({ id, operation, input, state, started_at }) => ({
      id,
      name: operation,
      input: JSON.parse(input) as unknown,
      isDone: state === 'unacknowledged',
      startedAt: started_at,
    }));
  }
}
