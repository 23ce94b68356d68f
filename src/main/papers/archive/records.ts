// The archive's own files. They travel between PCs, so each has a version and none is trusted.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { receipt, schoolRules } from '@/shared/bridge/books';
import { checklistItems } from '@/shared/bridge/papers';
import { voucherRef } from '@/shared/bridge/pieces';
import { KIND_NAMES } from '@/shared/domain/books/spending-kinds';
import { isDay } from '@/shared/domain/dates';
import { FailureError, failureIn } from '@/shared/results';
import { diskFailure, writeWhole } from '../../storage/disk';
import { readWhole } from '../../storage/held-files';
import { parseStored } from '../../storage/stored-json';

export const RECORD_VERSION = 1;
export const ORDER_RECORD = 'arsip.json';
/** A recorded purchase has a name of its own, since an earlier release would write it back without its lines. */
export const PURCHASE_RECORD = 'belanja.json';
export const VOUCHER_RECORD = 'bukti.json';
export const SCHOOL_RECORD = 'sekolah.json';
export const RULES_RECORD = 'aturan.json';
export const BOOKS_FOLDER = 'Pembukuan';

const instant = z.iso.datetime();
const amount = z.int().nullable();
const text = z.string().nullable();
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
    lines: z
      .array(
        z.object({
          text: z.string(),
          quantity: z.number().nullable(),
          unit: text,
          total: amount,
          activity: text,
          account: text,
          productId: text.optional(),
        }),
      )
      .optional(),
    paymentMethod: z.int().nullable().optional(),
    transferred: amount.optional(),
    invoiceNo: text.optional(),
    dearerBy: amount.optional(),
    isNegotiated: z.boolean().nullable().optional(),
    bastDate: z.string().refine(isDay).nullable().optional(),
  }),
  voucherNo: z.string(),
  vouchers: z.array(voucherRef).optional(),
  isLinkedUnasked: z.boolean().optional(),
  receipt: receipt.optional(),
  invoiceTotal: z.int().optional(),
  activity: z.string().optional(),
  accountCode: z.string().optional(),
  lineCodes: z
    .record(z.string(), z.object({ activity: z.string(), accountCode: z.string() }).partial())
    .optional(),
  remarks: z.object({ choice: z.string(), damage: z.string() }).partial().optional(),
  complaint: z.array(z.object({ by: z.string(), at: instant.nullable(), text: z.string() })).optional(),
  papers: z.array(paper.extend({ key: z.string(), edition: z.string() })),
  attachments: z.array(paper),
});
export type OrderRecord = z.infer<typeof orderRecord>;

export const voucherRecord = z.object({
  voucher: voucherRef,
  total: z.int(),
  kind: z.enum(KIND_NAMES).optional(),
  attachments: z.array(paper),
});

/** It holds only what the school has changed. */
export const rulesRecord = z.object({
  rules: schoolRules.partial(),
  checklists: z.partialRecord(z.enum(KIND_NAMES), checklistItems),
});
export type RulesRecord = z.infer<typeof rulesRecord>;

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
  const bytes = await readWhole(file).catch((error: unknown) => {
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

/** Reads the record of each folder that has one. Those that cannot be read are named, and the rest still count. */
export async function readRecords<Content>(
  folders: readonly string[],
  read: (folder: string) => Promise<Content | null>,
): Promise<{ found: { record: Content; folder: string }[]; problems: string[] }> {
  const [found, problems]: [{ record: Content; folder: string }[], string[]] = [[], []];
  for (const folder of folders) {
    try {
      const record = await read(folder);
      if (record) found.push({ record, folder });
    } catch (error) {
      problems.push(`${path.basename(folder)}: ${failureIn(error).message}`);
    }
  }
  return { found, problems };
}

export function writeRecord(file: string, content: object): Promise<void> {
  return writeWhole(file, JSON.stringify({ version: RECORD_VERSION, ...content }, null, 2));
}

export async function subfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
}
