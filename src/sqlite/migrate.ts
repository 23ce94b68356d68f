import type { DatabaseSync } from 'node:sqlite';

/** The file was written by a later release. It is left untouched. */
export class NewerDatabaseError extends Error {
  constructor(found: number, supported: number) {
    super(`The database has version ${found}; this release reads up to version ${supported}.`);
  }
}

/** Runs the scripts that the file has not had, each in one transaction with its version number. */
export function migrate(database: DatabaseSync, migrations: readonly string[]): void {
  const version = Number(database.prepare('PRAGMA user_version').get()?.user_version);
  if (version > migrations.length) throw new NewerDatabaseError(version, migrations.length);

  migrations.slice(version).forEach((script, index) => {
    database.exec('BEGIN IMMEDIATE');
    try {
      database.exec(script);
      database.exec(`PRAGMA user_version = ${version + index + 1}; COMMIT`);
    } catch (error) {
      if (database.isTransaction) database.exec('ROLLBACK');
      throw error;
    }
  });
}
