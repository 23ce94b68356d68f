// What a shop's product import takes and shows.
import { z } from 'zod';
import { SHEET_LIMITS } from '../sheets/cells';
import { PRODUCT_KEYS } from '../sheets/product-columns';

export const MAX_IMPORT_ROWS = 10_000;

export const importRow = z.object({
  number: z.int().min(1),
  cells: z
    .array(z.union([z.string(), z.number(), z.null()]))
    .max(SHEET_LIMITS.columns)
    .readonly(),
  positions: z.partialRecord(z.enum(PRODUCT_KEYS), z.int().min(0)),
  overflows: z.boolean().optional(),
});

export const VERDICTS = { new: 'Baru', changed: 'Berubah', unchanged: 'Tetap', wrong: 'Salah' } as const;
export const OUTCOMES = {
  done: 'Tersimpan',
  refused: 'Ditolak',
  unknown: 'Belum pasti',
  skipped: 'Belum dikirim',
} as const;

/** A problem or a change. */
export interface Remark {
  /** Such as `C7`, or `Baris 7` where the sheet lacks the column. */
  cell: string;
  column: string;
  message: string;
}

export interface ImportRow {
  number: number;
  sku: string;
  name: string;
  verdict: keyof typeof VERDICTS;
  /** Of a new or changed row, once the import has run. */
  outcome?: keyof typeof OUTCOMES;
  remarks: Remark[];
}

export interface ImportPreview {
  rows: ImportRow[];
  /** The name of the folder that photos are taken from. */
  folder: string | null;
  /** How many rows name photos, and how many of those keep the ones they have. */
  photos: { named: number; kept: number };
}
