// Looks at a database's file without writing to it.
import { existsSync, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';

const SQLITE_CORRUPT = 11;
const SQLITE_NOT_A_DATABASE = 26;
const SMALLEST_PAGE = 512;
/** Reading every page of a larger file at each start would keep the user waiting. */
const ALWAYS_CHECKED_BYTES = 32_000_000;

export function isDamage(error: unknown): boolean {
  const code = ((error as { errcode?: number }).errcode ?? 0) & 0xff;
  return code === SQLITE_CORRUPT || code === SQLITE_NOT_A_DATABASE;
}

/** Null when the file is too damaged to answer. */
function ask<Answer>(file: string, question: (database: DatabaseSync) => Answer): Answer | null {
  // SQLite would take an empty file for a new database, and delete the log beside it.
  const { size } = statSync(file);
  if (size === 0 || size % SMALLEST_PAGE !== 0) return null;
  // Only a writer can roll back what a crash left half done.
  const database = new DatabaseSync(file, { readOnly: !existsSync(`${file}-journal`), timeout: 5000 });
  try {
    return question(database);
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  } finally {
    database.close();
  }
}

/** 0 when there is no file, or it does not say. */
export function versionOf(file: string): number {
  if (!existsSync(file)) return 0;
  return ask(file, (database) => Number(database.prepare('PRAGMA user_version').get()?.user_version)) ?? 0;
}

function tablesAreWhole(database: DatabaseSync): boolean {
  for (const { name } of database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()) {
    const table = `"${String(name).replaceAll('"', '""')}"`;
    // Walks the table's own pages, but not the long values that hang from them.
    database.prepare(`SELECT count(*) FROM ${table} NOT INDEXED`).get();
  }
  return true;
}

export function isDamaged(file: string): boolean {
  if (!existsSync(file)) return false;
  const endedBadly = (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
  const isWhole = ask(file, (database) =>
    endedBadly || statSync(file).size <= ALWAYS_CHECKED_BYTES
      ? database.prepare('PRAGMA quick_check(1)').get()?.quick_check === 'ok'
      : tablesAreWhole(database),
  );
  return isWhole !== true;
}
