// The archive's own files. They travel between PCs, so each has a version and none is trusted.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { checklistItems } from '@/shared/bridge/papers';
import { isDay } from '@/shared/domain/dates';
import { FailureError } from '@/shared/results';
import { diskFailure, writeWhole } from '../../storage/disk';
import { parseStored } from '../../storage/stored-json';

export const RECORD_VERSION = 1;
export const ORDER_RECORD = 'arsip.json';
export const SCHOOL_RECORD = 'sekolah.json';

const instant = z.iso.datetime();
const amount = z.int().nullable();
const paper = z.object({
  item: z.string(),
  title: z.string(),
  /** A bare name, so that a record cannot point outside its folder. */
  file: z.string().regex(/^[^\\/:\0]+\.(pdf|jpg|png)$/),
  savedAt: instant,
});

export const orderRecord = z.object({
  order: z.object({
    serverId: z.string(),
    orderId: z.string(),
    orderNo: z.string(),
    status: z.string(),
    orderedAt: instant.nullable(),
    paymentDate: z.string().refine(isDay).nullable(),
    funding: z.string().nullable(),
    merchantName: z.string().nullable(),
    goods: z.string(),
    tax: amount,
    total: amount,
    isCompared: z.boolean(),
    offered: z.array(z.object({ key: z.string(), item: z.string(), title: z.string(), edition: z.string() })),
  }),
  voucherNo: z.string(),
  activity: z.string().optional(),
  accountCode: z.string().optional(),
  papers: z.array(paper.extend({ key: z.string(), edition: z.string() })),
  attachments: z.array(paper),
});
export type OrderRecord = z.infer<typeof orderRecord>;

export const schoolRecord = z.object({
  name: z.string(),
  npsn: z.string().nullable(),
  /** The accounts that file here, which lets the archive open without asking a backend who they are. */
  accountIds: z.array(z.string()),
  /** Orders that have moved since then are fetched unasked. */
  watchedSince: instant,
  /** Null for the default. */
  checklist: checklistItems.nullable(),
});
export type SchoolRecord = z.infer<typeof schoolRecord>;

/** Null when there is none. One that is damaged, or from a later release, is refused and left as it is. */
export async function readRecord<Content>(file: string, schema: z.ZodType<Content>): Promise<Content | null> {
  const bytes = await readFile(file).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw diskFailure(error, 'Arsip tidak dapat dibaca');
  });
  if (bytes === null) return null;
  const content = parseStored(bytes, schema, RECORD_VERSION);
  if (content !== null) return content;
  throw new FailureError({
    kind: 'file',
    title: 'Catatan arsip rusak',
    message: `${file} tidak dapat dibaca. Pulihkan dari cadangan, atau hapus berkas itu agar dibuat ulang. Dokumen di foldernya tetap utuh.`,
  });
}

export function writeRecord(file: string, content: object): Promise<void> {
  return writeWhole(file, JSON.stringify({ version: RECORD_VERSION, ...content }, null, 2));
}

export async function subfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
}
