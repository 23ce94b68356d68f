import type { Area } from '@/shared/api/operation';
import type { Instant } from '@/shared/domain/dates';
import { deleteRows } from '@/sqlite/rows';
import { trimCache, type CacheDatabase } from '../../storage/cache-database';
import { readJson } from '../../storage/stored-json';

const TRIM_EVERY = 300;

export interface SavedAnswer {
  /** As the backend gave it, so that a later release reads it with its own schema. */
  raw: unknown;
  fetchedAt: Instant;
  /** A write has since changed what it shows. */
  outdated: boolean;
}

export interface AnswerKey {
  accountId: string;
  operation: string;
  /** It is already parsed, so that a default makes no second key. */
  input: unknown;
}

/** Each read's latest answer. A failure here costs only the copy: it never fails a read or a write. */
export class AnswerCache {
  private untrimmed = 0;

  constructor(
    private readonly database: CacheDatabase,
    private readonly onError: (error: unknown) => void,
  ) {}

  async get(key: AnswerKey): Promise<SavedAnswer | null> {
    return (await this.find(key.accountId, key.operation, JSON.stringify(key.input)))[0] ?? null;
  }

  /** The oldest comes first. */
  all(accountId: string, operation: string): Promise<SavedAnswer[]> {
    return this.find(accountId, operation, null);
  }

  async put({ accountId, operation, input }: AnswerKey, raw: unknown, fetchedAt: Instant): Promise<void> {
    const json = JSON.stringify(raw ?? null);
    const row = {
      account_id: accountId,
      operation,
      input: JSON.stringify(input),
      fetched_at: fetchedAt,
      outdated: 0,
      size: json.length,
      json,
    };
    await this.database.replaceInto('answers').values(row).execute().catch(this.onError);
    if (++this.untrimmed % TRIM_EVERY === 0) await trimCache(this.database).catch(this.onError);
  }

  async drop({ accountId, operation, input }: AnswerKey): Promise<void> {
    const row = { account_id: accountId, operation, input: JSON.stringify(input) };
    await deleteRows(this.database, 'answers', row).catch(this.onError);
  }

  async markOutdated(accountId: string, areas: readonly Area[]): Promise<void> {
    await this.database
      .updateTable('answers')
      .set({ outdated: 1 })
      .where('account_id', '=', accountId)
      .where('outdated', '=', 0)
      .where((eb) => eb.or(areas.map((area) => eb('operation', 'like', `${area}.%`))))
      .execute()
      .catch(this.onError);
  }

  private async find(accountId: string, operation: string, input: string | null): Promise<SavedAnswer[]> {
    try {
      const all = this.database
        .selectFrom('answers')
        .select(['json', 'fetched_at', 'outdated'])
        .where('account_id', '=', accountId)
        .where('operation', '=', operation);
      const rows = await (
        input === null ? all.orderBy('fetched_at') : all.where('input', '=', input)
      ).execute();
      return rows.map(({ json, fetched_at, outdated }) => ({
        raw: readJson(json),
        fetchedAt: fetched_at,
        outdated: outdated === 1,
      }));
    } catch (error) {
      this.onError(error);
      return [];
    }
  }
}
