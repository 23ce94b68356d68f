import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { migrate } from './migrate';

/** Lists of varying length make the number of distinct statements unbounded. */
const MAX_KEPT_STATEMENTS = 500;

function compile(database: DatabaseSync, sql: string): SqliteStatement {
  const statement = database.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
    run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
    // A statement of its own, since running the kept one again would rewind it.
    iterate: (parameters) => database.prepare(sql).iterate(...(parameters as SQLInputValue[])),
  };
}

/** Kysely's dialect expects better-sqlite3. On bare `node:sqlite` it would silently return no rows. */
function adapt(database: DatabaseSync): SqliteDatabase {
  // Compiling a statement costs more than running it, and Kysely asks anew for every query.
  const kept = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.isTransaction;
    },
    prepare(sql) {
      if (kept.size > MAX_KEPT_STATEMENTS) kept.clear();
      const statement = kept.get(sql) ?? compile(database, sql);
      kept.set(sql, statement);
      return statement;
    },
  };
}

export interface DatabaseOptions {
  /** SQL scripts in order. Append only: a file's version is the number of scripts it has had. */
  migrations: readonly string[];
  /** Whether a commit must survive a power cut, at the price of waiting for the disk. */
  durable: boolean;
}

export function openDatabase<Tables>(file: string, { migrations, durable }: DatabaseOptions): Kysely<Tables> {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const database = new DatabaseSync(file, { timeout: 5000 });
  try {
    migrate(database, migrations);
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = ${durable ? 'FULL' : 'NORMAL'}`);
  } catch (error) {
    database.close();
    throw error;
  }
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(database) }) });
}
