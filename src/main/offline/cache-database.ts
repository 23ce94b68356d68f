// Copies of what a backend has. Losing this file loses nothing of the user's.
import { sql, type Kysely } from 'kysely';
import { openDatabase } from '@/sqlite/open-database';

const MAX_FILE_BYTES = 200_000_000;
const MAX_ANSWER_BYTES_PER_ACCOUNT = 60_000_000;

interface CacheTables {
  files: { account_id: string; key: string; media_type: string; fetched_at: number; bytes: Uint8Array };
  answers: {
    account_id: string;
    operation: string;
    input: string;
    fetched_at: string;
    outdated: number;
    size: number;
    json: string;
  };
}

const MIGRATIONS = [
  `CREATE TABLE files (
     account_id TEXT NOT NULL, key TEXT NOT NULL, media_type TEXT NOT NULL, fetched_at INTEGER NOT NULL,
     bytes BLOB NOT NULL, PRIMARY KEY (account_id, key)
   ) STRICT;
   CREATE TABLE answers (
     account_id TEXT NOT NULL, operation TEXT NOT NULL, input TEXT NOT NULL, fetched_at TEXT NOT NULL,
     outdated INTEGER NOT NULL, size INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (account_id, operation, input)
   ) STRICT;`,
];

export type CacheDatabase = Kysely<CacheTables>;

export const CACHE_VERSION = MIGRATIONS.length;

export function openCacheDatabase(file: string): CacheDatabase {
  return openDatabase<CacheTables>(file, { migrations: MIGRATIONS, durable: false });
}

export async function eraseCache(
  database: CacheDatabase,
  scope: { accountId: string } | { serverId: string },
): Promise<void> {
  for (const table of ['files', 'answers'] as const) {
    const rows = database.deleteFrom(table);
    await (
      'accountId' in scope
        ? rows.where('account_id', '=', scope.accountId)
        : rows.where('account_id', 'like', `${scope.serverId}:%`)
    ).execute();
  }
}

/** Drops what is oldest beyond the limits. Among an account's answers, its orders go last. */
export async function trimCache(
  database: CacheDatabase,
  maxAnswerBytes = MAX_ANSWER_BYTES_PER_ACCOUNT,
): Promise<void> {
  await sql`
    DELETE FROM files WHERE rowid IN (
      SELECT rowid FROM (SELECT rowid, sum(length(bytes)) OVER (ORDER BY fetched_at DESC) AS total FROM files)
      WHERE total > ${MAX_FILE_BYTES})`.execute(database);
  await sql`
    DELETE FROM answers WHERE rowid IN (
      SELECT rowid FROM (
        SELECT rowid, sum(size) OVER (
          PARTITION BY account_id ORDER BY operation LIKE '%orders.%' DESC, fetched_at DESC, rowid DESC) AS total
        FROM answers)
      WHERE total > ${maxAnswerBytes})`.execute(database);
}
