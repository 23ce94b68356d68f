import { sql } from 'kysely';
import { isQueueable, queueableNamed } from '@/shared/api/registry';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import type { Instant } from '@/shared/domain/dates';
import type { Receipt } from '@/shared/results';
import { deleteRows, selectRows, updateRows } from '@/sqlite/rows';
import type { WorkDatabase } from '../../storage/work-database';
import type { QueuedStep } from './queued-steps';
import { acknowledge } from './write-journal';

export interface StoredEntry extends Omit<OutboxEntry, 'files' | 'input'>, QueuedStep {
  basis: string;
  /** How many tries in a row have failed for a reason that may pass. */
  failures: number;
}

export type Changes = Pick<StoredEntry, 'state' | 'message'> &
  Partial<Pick<StoredEntry, 'attempted' | 'input' | 'failures' | 'retryAt'>>;

/** The outbox's rows. An entry leaves only when it is known to be sent, or the user drops it. */
export class OutboxStore {
  constructor(private readonly database: WorkDatabase) {}

  /** At start-up. The write path has its own record of an attempt that was under way. */
  async recover(): Promise<void> {
    await updateRows(this.database, 'outbox', { state: 'sending' }, { state: 'waiting' });
  }

  /** The oldest comes first. */
  async of(accountId: string, orderId?: string): Promise<StoredEntry[]> {
    const ofOrder = orderId !== undefined && { order_id: orderId };
    const rows = await selectRows(this.database, 'outbox', { account_id: accountId, ...ofOrder });
    return rows.flatMap(({ id, operation, state, message, basis, ...row }) =>
      isQueueable(operation)
        ? [
            {
              id,
              operation,
              step: queueableNamed(operation).step,
              state,
              message,
              basis,
              orderId: row.order_id,
              orderNo: row.order_no,
              input: JSON.parse(row.input) as QueuedStep['input'],
              attempted: row.attempted === 1,
              queuedAt: row.queued_at,
              failures: row.failures,
              retryAt: row.retry_at,
              notBefore: row.not_before,
            },
          ]
        : [],
    );
  }

  filesOf(entryId: number): Promise<OutboxEntry['files']> {
    return this.database
      .selectFrom('held_files')
      .select(['handle', 'name', 'kind', sql<number>`length(bytes)`.as('size')])
      .where(sql<boolean>`instr((SELECT input FROM outbox WHERE id = ${entryId}), handle) > 0`)
      .execute();
  }

  async add(
    accountId: string,
    entry: Pick<StoredEntry, 'orderId' | 'orderNo' | 'operation' | 'input' | 'basis' | 'queuedAt'>,
  ): Promise<void> {
    const { orderId, orderNo, operation, input, basis, queuedAt } = entry;
    await this.database
      .insertInto('outbox')
      .values({
        account_id: accountId,
        order_id: orderId,
        order_no: orderNo,
        operation,
        input: JSON.stringify(input),
        basis,
        state: 'waiting',
        attempted: 0,
        queued_at: queuedAt,
        not_before: sql`(SELECT max(not_before) FROM outbox WHERE account_id = ${accountId})`,
      })
      .execute();
  }

  /** False when the user has dropped it meanwhile. */
  async update(
    id: number,
    { state, message, attempted, input, failures, retryAt = null }: Changes,
  ): Promise<boolean> {
    const changes = {
      state,
      message,
      failures,
      retry_at: retryAt,
      ...(attempted !== undefined && { attempted: Number(attempted) }),
      ...(input !== undefined && { input: JSON.stringify(input) }),
    };
    return (
      (await this.database.updateTable('outbox').set(changes).where('id', '=', id).returning('id').execute())
        .length > 0
    );
  }

  async pauseUntil(accountId: string, moment: Instant): Promise<void> {
    await updateRows(this.database, 'outbox', { account_id: accountId }, { not_before: moment });
  }

  /** In one transaction, so that a crash leaves either the entry or nothing for the user to be told of. */
  async removeSent(id: number, receipt: Receipt): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      await deleteRows(transaction, 'outbox', { id });
      await acknowledge(transaction, receipt);
    });
  }

  /** All of them, or none when one is on its way. */
  async removeUnlessSending(ids: number[]): Promise<boolean> {
    const sending = this.database
      .selectFrom('outbox')
      .select('id')
      .where('id', 'in', ids)
      .where('state', '=', 'sending');
    const removed = await this.database
      .deleteFrom('outbox')
      .where('id', 'in', ids)
      .where((where) => where.not(where.exists(sending)))
      .returning('id')
      .execute();
    return removed.length > 0;
  }
}
