// What the user made and must not lose. Caches live in a file of their own.
import type { Generated, Kysely } from 'kysely';
import type { OutboxState } from '@/shared/bridge/outbox';
import type { FileKind } from '@/shared/domain/file-rules';
import { openDatabase } from '@/sqlite/open-database';

/** An `unacknowledged` write is done, but the user may not have been shown that. */
export type WriteState = 'sending' | 'unacknowledged' | 'done' | 'refused' | 'unknown' | 'superseded';

interface WorkTables {
  writes: {
    id: Generated<number>;
    account_id: string;
    operation: string;
    subject: string;
    input: string;
    state: WriteState;
    started_at: string;
  };
  drafts: { account_id: string; key: string; json: string; saved_at: string };
  held_files: {
    handle: string;
    account_id: string;
    name: string;
    kind: FileKind;
    bytes: Uint8Array;
    /** Set once uploaded, with what it was uploaded for, so that a retry does not send it again. */
    resource: string | null;
    uploaded_for: string | null;
  };
  outbox: {
    id: Generated<number>;
    account_id: string;
    order_id: string;
    order_no: string;
    operation: string;
    input: string;
    basis: string;
    state: OutboxState;
    attempted: number;
    message: string | null;
    queued_at: string;
    failures: Generated<number>;
    retry_at: string | null;
    not_before: string | null;
  };
  shown_notifications: { account_id: string; notification_id: string };
}

export type WorkDatabase = Kysely<WorkTables>;

const MIGRATIONS = [
  `CREATE TABLE writes (
     id INTEGER PRIMARY KEY, account_id TEXT NOT NULL, operation TEXT NOT NULL, subject TEXT NOT NULL,
     input TEXT NOT NULL, state TEXT NOT NULL, started_at TEXT NOT NULL
   ) STRICT;
   CREATE INDEX writes_unresolved ON writes (account_id, operation, subject) WHERE state = 'unknown';
   CREATE TABLE drafts (
     account_id TEXT NOT NULL, key TEXT NOT NULL, json TEXT NOT NULL, saved_at TEXT NOT NULL,
     PRIMARY KEY (account_id, key)
   ) STRICT;
   CREATE TABLE held_files (
     handle TEXT PRIMARY KEY, account_id TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
     resource TEXT, uploaded_for TEXT, bytes BLOB NOT NULL
   ) STRICT;
   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY AUTOINCREMENT, account_id TEXT NOT NULL, order_id TEXT NOT NULL, order_no TEXT NOT NULL,
     operation TEXT NOT NULL, input TEXT NOT NULL, basis TEXT NOT NULL, state TEXT NOT NULL,
     attempted INTEGER NOT NULL, message TEXT, queued_at TEXT NOT NULL
   ) STRICT;
   CREATE TABLE shown_notifications (
     account_id TEXT NOT NULL, notification_id TEXT NOT NULL, PRIMARY KEY (account_id, notification_id)
   ) STRICT;`,
  `ALTER TABLE outbox ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE outbox ADD COLUMN retry_at TEXT;
   ALTER TABLE outbox ADD COLUMN not_before TEXT;
   DROP INDEX writes_unresolved;
   CREATE INDEX writes_open ON writes (account_id, state);`,
];

export const WORK_VERSION = MIGRATIONS.length;

export function openWorkDatabase(file: string): WorkDatabase {
  return openDatabase<WorkTables>(file, { migrations: MIGRATIONS, durable: true });
}

/** For a server whose records are gone, and whose ids will be used again. */
export async function eraseServerWork(database: WorkDatabase, serverId: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    for (const table of ['writes', 'drafts', 'outbox', 'held_files', 'shown_notifications'] as const) {
      await transaction.deleteFrom(table).where('account_id', 'like', `${serverId}:%`).execute();
    }
  });
}
