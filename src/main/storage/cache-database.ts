// Copies of what a backend has. Losing this file loses nothing of the user's.
import { sql, type Generated, type Kysely } from 'kysely';
import { openDatabase } from '@/sqlite/open-database';

const MAX_FILE_BYTES = 200_000_000;
const MAX_ANSWER_BYTES_PER_ACCOUNT = 60_000_000;

export interface CacheTables {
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
  order_lists: {
    account_id: string;
    top: number;
    size: number;
    total: number | null;
    is_whole: number;
    checked_at: string;
    outdated: number;
    /** Its rows' columns were worked out by an earlier release's rules. */
    needs_recount: Generated<number>;
  };
  /** `json` is the row as the backend gave it. The rest is worked out from it, and null where it cannot be read. */
  listed_orders: {
    account_id: string;
    rank: number;
    id: string | null;
    status: string | null;
    may_move: number;
    is_paid: number;
    paid_month: string | null;
    funding: string | null;
    total: number | null;
    ordered_at: string | null;
    seen_at: string;
    words: string;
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
   ) STRICT;
   CREATE TABLE order_lists (
     account_id TEXT PRIMARY KEY, top INTEGER NOT NULL, size INTEGER NOT NULL, total INTEGER,
     is_whole INTEGER NOT NULL, checked_at TEXT NOT NULL, outdated INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE listed_orders (
     account_id TEXT NOT NULL, rank INTEGER NOT NULL, id TEXT, status TEXT, may_move INTEGER NOT NULL,
     is_paid INTEGER NOT NULL, paid_month TEXT, funding TEXT, total INTEGER, ordered_at TEXT, seen_at TEXT NOT NULL,
     words TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (account_id, rank)
   ) STRICT;
   CREATE INDEX listed_by_id ON listed_orders (account_id, id, rank);
   CREATE INDEX listed_by_status ON listed_orders (account_id, status, rank, id, ordered_at);
   CREATE INDEX listed_by_age ON listed_orders (account_id, seen_at, rank);
   CREATE INDEX listed_unfinished ON listed_orders (account_id, may_move, rank);
   CREATE INDEX listed_payments ON listed_orders (account_id, is_paid, paid_month, funding, total);`,
  `ALTER TABLE order_lists ADD COLUMN needs_recount INTEGER NOT NULL DEFAULT 0;
   UPDATE order_lists SET needs_recount = 1;`,
];

export type CacheDatabase = Kysely<CacheTables>;

export const CACHE_VERSION = MIGRATIONS.length;

export function openCacheDatabase(file: string): CacheDatabase {
  return openDatabase<CacheTables>(file, { migrations: MIGRATIONS, durable: false });
}

const TABLES = ['files', 'answers', 'order_lists', 'listed_orders'] as const;

export async function accountsInCache(database: CacheDatabase): Promise<string[]> {
  const owners = await Promise.all(
    TABLES.map((table) => database.selectFrom(table).select('account_id').distinct().execute()),
  );
  return [...new Set(owners.flat().map((row) => row.account_id))];
}

export async function eraseCache(
  database: CacheDatabase,
  scope: { accountId: string } | { serverId: string },
): Promise<void> {
  for (const table of TABLES) {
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
