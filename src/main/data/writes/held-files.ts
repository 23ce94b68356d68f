import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { HeldFile } from '@/shared/bridge/data';
import { checkFile, FILE_EXTENSIONS, MEDIA_TYPES, type FilePurpose } from '@/shared/domain/file-rules';
import { safeFileName } from '@/shared/domain/text';
import { FailureError } from '@/shared/results';
import { deleteRows, insertRow, selectRow, updateRows } from '@/sqlite/rows';
import type { FileContent } from '../../backend/encode';
import type { WorkDatabase } from '../../storage/work-database';

/** Copies of the files a user picked, known outside main only by their handles. */
export class HeldFiles {
  constructor(private readonly database: WorkDatabase) {}

  async hold(accountId: string, name: string, bytes: Uint8Array, purpose: FilePurpose): Promise<HeldFile> {
    const verdict = checkFile(bytes, purpose);
    if (!verdict.ok) throw new FailureError({ kind: 'file', message: verdict.message });
    const file = { handle: randomUUID(), name, kind: verdict.kind };
    await insertRow(this.database, 'held_files', { ...file, account_id: accountId, bytes });
    return { ...file, size: bytes.length };
  }

  async content(accountId: string, handle: string): Promise<FileContent> {
    const file = await selectRow(this.database, 'held_files', { handle, account_id: accountId });
    if (!file)
      throw new FailureError({ kind: 'file', message: 'File sudah tidak tersedia. Pilih ulang file itu.' });
    // The backend judges by the extension too, so it has to match the content.
    const name = `${safeFileName(file.name.replace(/\.[^.]*$/, ''))}.${FILE_EXTENSIONS[file.kind]}`;
    return { name, mediaType: MEDIA_TYPES[file.kind], bytes: file.bytes };
  }

  /** The backend's name for a file, uploading it unless that was done for the same use before. */
  async resourceFor(
    accountId: string,
    handle: string,
    use: string,
    upload: () => Promise<string>,
  ): Promise<string> {
    const earlier = await this.database
      .selectFrom('held_files')
      .select('resource')
      .where('handle', '=', handle)
      .where('account_id', '=', accountId)
      .where('uploaded_for', '=', use)
      .executeTakeFirst();
    if (earlier?.resource) return earlier.resource;
    const resource = await upload();
    await updateRows(this.database, 'held_files', { handle }, { resource, uploaded_for: use });
    return resource;
  }

  /** The backend's names for those that have been uploaded, by handle. */
  async resourcesOf(files: readonly { handle: string }[]): Promise<Map<string, string | null>> {
    const handles = files.map(({ handle }) => handle);
    const rows = this.database
      .selectFrom('held_files')
      .select(['handle', 'resource'])
      .where('handle', 'in', handles);
    return new Map((await rows.execute()).map(({ handle, resource }) => [handle, resource]));
  }

  async release(handles: readonly string[]): Promise<void> {
    if (handles.length > 0) await deleteRows(this.database, 'held_files', { handle: handles });
  }

  /** At start-up, when only a draft or the outbox can still refer to a file. */
  async dropUnused(): Promise<void> {
    await sql`
      DELETE FROM held_files WHERE NOT EXISTS (SELECT 1 FROM drafts WHERE instr(json, handle))
        AND NOT EXISTS (SELECT 1 FROM outbox WHERE instr(input, handle))`.execute(this.database);
  }
}
