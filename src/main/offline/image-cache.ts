import { sql, type Kysely } from 'kysely';
import { DAY_MS, type Clock } from '@/shared/domain/dates';
import { openDatabase } from '@/sqlite/open-database';
import type { Caller } from '../accounts/accounts';

const MAX_CACHE_BYTES = 200_000_000;
const MAX_CACHED_IMAGE_BYTES = 11_000_000;
const FRESH_MS = 7 * DAY_MS;

export interface Image {
  mediaType: string;
  bytes: Uint8Array;
}

interface CacheTables {
  images: { account_id: string; resource: string; media_type: string; fetched_at: number; bytes: Uint8Array };
}

const MIGRATIONS = [
  `CREATE TABLE images (
     account_id TEXT NOT NULL, resource TEXT NOT NULL, media_type TEXT NOT NULL, fetched_at INTEGER NOT NULL,
     bytes BLOB NOT NULL, PRIMARY KEY (account_id, resource)
   ) STRICT;`,
];

export type CacheDatabase = Kysely<CacheTables>;

export function openCacheDatabase(file: string): CacheDatabase {
  return openDatabase<CacheTables>(file, { migrations: MIGRATIONS, durable: false });
}

/** Fetches the backend's images for the window, which has no network of its own, and keeps them. */
export class ImageCache {
  constructor(
    private readonly database: CacheDatabase,
    private readonly clock: Clock,
  ) {}

  async get(caller: Caller, resource: string): Promise<Image | null> {
    const kept = await this.database
      .selectFrom('images')
      .select(['media_type as mediaType', 'bytes', 'fetched_at'])
      .where('account_id', '=', caller.id)
      .where('resource', '=', resource)
      .executeTakeFirst();
    if (kept && this.clock().getTime() - kept.fetched_at < FRESH_MS) return kept;
    return (await this.fetch(caller, resource).catch(() => null)) ?? kept ?? null;
  }

  async erase(scope: { accountId: string } | { serverId: string }): Promise<void> {
    const images = this.database.deleteFrom('images');
    await (
      'accountId' in scope
        ? images.where('account_id', '=', scope.accountId)
        : images.where('account_id', 'like', `${scope.serverId}:%`)
    ).execute();
  }

  /** Drops the oldest images beyond the cache's size. */
  async trim(): Promise<void> {
    await sql`
      DELETE FROM images WHERE rowid IN (
        SELECT rowid FROM (SELECT rowid, sum(length(bytes)) OVER (ORDER BY fetched_at DESC) AS size FROM images)
        WHERE size > ${MAX_CACHE_BYTES})`.execute(this.database);
  }

  private async fetch({ id, client }: Caller, resource: string): Promise<Image | null> {
    const url = await client.locate(resource);
    if (!url) return null;
    const { status, headers, body } = await client.connection.fetchFile(url, 'image/*');
    const mediaType = /^image\/[\w.+-]+/.exec(headers['content-type'] ?? '')?.[0];
    if (status !== 200 || !mediaType) return null;
    if (body.length <= MAX_CACHED_IMAGE_BYTES) {
      await this.database
        .replaceInto('images')
        .values({
          account_id: id,
          resource,
          media_type: mediaType,
          fetched_at: this.clock().getTime(),
          bytes: body,
        })
        .execute();
    }
    return { mediaType, bytes: body };
  }
}
