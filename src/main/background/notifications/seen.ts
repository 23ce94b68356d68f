import type { WorkDatabase } from '../../storage/work-database';

/** The news that one account has been told, kept across restarts. */
export class Seen {
  constructor(
    private readonly database: WorkDatabase,
    private readonly accountId: string,
  ) {}

  async among(ids: string[]): Promise<Set<string>> {
    const rows = await this.database
      .selectFrom('shown_notifications')
      .select('notification_id')
      .where('account_id', '=', this.accountId)
      .where('notification_id', 'in', ids)
      .execute();
    return new Set(rows.map((row) => row.notification_id));
  }

  async add(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const rows = ids.map((id) => ({ account_id: this.accountId, notification_id: id }));
    await this.database.replaceInto('shown_notifications').values(rows).execute();
  }
}
