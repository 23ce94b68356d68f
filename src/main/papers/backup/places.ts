// A purchase's or a voucher's folder is known by its record and not by its name, so a backup's may have another place now.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { orderKey } from '@/shared/domain/books/spj';
import { voucherKey } from '@/shared/domain/books/vouchers';
import {
  ORDER_RECORD,
  orderRecord,
  PURCHASE_RECORD,
  readRecord,
  VOUCHER_RECORD,
  voucherRecord,
} from '../archive/records';
import { filesIn, type FolderFile } from './folder-files';

/** Whose folder it is. A record that cannot be read tells nothing. */
async function holderIn({ file, path: inner }: FolderFile): Promise<string | null> {
  const name = path.posix.basename(inner);
  if (name === VOUCHER_RECORD) {
    const record = await readRecord(file, voucherRecord).catch(() => null);
    return record && voucherKey(record.voucher);
  }
  if (name !== ORDER_RECORD && name !== PURCHASE_RECORD) return null;
  const record = await readRecord(file, orderRecord).catch(() => null);
  return record && orderKey(record.order);
}

/** Gives the place in the school's folder for each path of the backup. */
export async function placesIn(
  schoolFolder: string,
  unpacked: readonly FolderFile[],
): Promise<(inner: string) => string> {
  const holders = new Map<string, string>();
  for (const local of existsSync(schoolFolder) ? (await filesIn(schoolFolder)).files : []) {
    const holder = await holderIn(local);
    if (holder !== null) holders.set(path.dirname(local.file), holder);
  }
  const folders = new Map([...holders].map(([folder, holder]) => [holder, folder]));
  const namesakes = new Set(unpacked.map((each) => path.join(schoolFolder, path.posix.dirname(each.path))));
  const moved = new Map<string, string>();
  for (const each of unpacked) {
    const holder = await holderIn(each);
    const inner = path.posix.dirname(each.path);
    const place = path.join(schoolFolder, inner);
    if (holder === null || inner === '.' || holders.get(place) === holder) continue;
    let target = folders.get(holder);
    for (let copy = 2; target === undefined && holders.has(place); copy++) {
      const other = `${place} (${copy})`;
      if (!existsSync(other) && !namesakes.has(other)) target = other;
    }
    if (target !== undefined) moved.set(`${inner}/`, target);
  }
  return (inner) => {
    const [from = '', to = schoolFolder] = moved.entries().find(([folder]) => inner.startsWith(folder)) ?? [];
    return path.join(to, inner.slice(from.length));
  };
}
