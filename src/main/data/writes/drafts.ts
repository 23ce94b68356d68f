import { z } from 'zod';
import type { Clock } from '@/shared/domain/dates';
import { deleteRows, selectRow } from '@/sqlite/rows';
import { parseStored } from '../../storage/stored-json';
import type { WorkDatabase } from '../../storage/work-database';

function holdsAnything(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() !== '';
  // An offer's draft notes its `turn`, which nobody typed.
  if (typeof value === 'object')
    return Object.entries(value ?? {}).some(([key, inner]) => key !== 'turn' && holdsAnything(inner));
  return value !== false;
}

/** A form that was emptied again, or whose draft cannot be read, has nothing to send. */
const isFilled = (json: string): boolean => holdsAnything(parseStored(json, z.unknown()));

/** Unsent forms. They outlive a crash and a lost sign-in. */
export class Drafts {
  constructor(
    private readonly database: WorkDatabase,
    private readonly clock: Clock,
  ) {}

  async get(accountId: string, key: string): Promise<string | null> {
    const draft = await selectRow(this.database, 'drafts', { account_id: accountId, key });
    return draft?.json ?? null;
  }

  /** Keys that start with `kept.` hold preferences rather than forms. */
  async countForms(accountId: string): Promise<number> {
    const forms = this.database
      .selectFrom('drafts')
      .select('json')
      .where('account_id', '=', accountId)
      .where('key', 'not like', 'kept.%');
    return (await forms.execute()).filter(({ json }) => isFilled(json)).length;
  }

  async put(accountId: string, key: string, json: string | null): Promise<void> {
    if (json === null) {
      await deleteRows(this.database, 'drafts', { account_id: accountId, key });
      return;
    }
    await this.database
      .replaceInto('drafts')
      .values({ account_id: accountId, key, json, saved_at: this.clock().toISOString() })
      .execute();
  }
}
