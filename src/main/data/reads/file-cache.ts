import { DAY_MS, type Clock, type Instant } from '@/shared/domain/dates';
import { selectRow } from '@/sqlite/rows';
import type { Caller } from '../../accounts/accounts';
import type { CacheDatabase } from '../../storage/cache-database';

const MAX_CACHED_BYTES = 11_000_000;
const FRESH_MS = 7 * DAY_MS;

export interface Image {
  mediaType: string;
  bytes: Uint8Array;
}

/** The backend's pictures, which the window has no network to fetch, and the documents that were opened. */
export class FileCache {
  constructor(
    private readonly database: CacheDatabase,
    private readonly clock: Clock,
    private readonly isCurrent: (caller: Caller) => boolean,
    private readonly onError: (error: unknown) => void,
  ) {}

  async image(caller: Caller, resource: string): Promise<Image | null> {
    const kept = await this.saved(caller, `image ${resource}`);
    if (kept && this.clock().getTime() - Date.parse(kept.fetchedAt) < FRESH_MS) return kept;
    return (await this.fetchImage(caller, resource).catch(() => null)) ?? kept;
  }

  async saved({ id }: Caller, key: string): Promise<(Image & { fetchedAt: Instant }) | null> {
    const row = await selectRow(this.database, 'files', { account_id: id, key }).catch(this.onError);
    return row
      ? { mediaType: row.media_type, bytes: row.bytes, fetchedAt: new Date(row.fetched_at).toISOString() }
      : null;
  }

  async save(caller: Caller, key: string, { mediaType, bytes }: Image): Promise<void> {
    if (bytes.length > MAX_CACHED_BYTES || !this.isCurrent(caller)) return;
    const row = {
      account_id: caller.id,
      key,
      media_type: mediaType,
      fetched_at: this.clock().getTime(),
      bytes,
    };
    await this.database.replaceInto('files').values(row).execute().catch(this.onError);
  }

  private async fetchImage(caller: Caller, resource: string): Promise<Image | null> {
    const url = await caller.client.locate(resource);
    if (!url) return null;
    const { status, headers, body } = await caller.client.connection.fetchFile(url, 'image/*');
    const mediaType = /^image\/[\w.+-]+/.exec(headers['content-type'] ?? '')?.[0];
    if (status !== 200 || !mediaType) return null;
    const image = { mediaType, bytes: body };
    await this.save(caller, `image ${resource}`, image);
    return image;
  }
}
