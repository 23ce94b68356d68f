// What a shop's product import takes and shows.
import { z } from 'zod';
import { MAX_WEIGHT_GRAMS } from '../domain/buying/product-rules';
import { SHEET_LIMITS } from '../sheets/cells';
import { PRODUCT_KEYS } from '../sheets/product-columns';
import type { SkippedRow } from '../sheets/table';

export const MAX_IMPORT_ROWS = 10_000;

export const importRow = z.object({
  number: z.int().min(1),
  cells: z
    .array(z.union([z.string(), z.number(), z.null()]))
    .max(SHEET_LIMITS.columns)
    .readonly(),
  positions: z.partialRecord(z.enum(PRODUCT_KEYS), z.int().min(0)),
  overflows: z.boolean().optional(),
  inherited: z.array(z.int()).optional(),
});

const grams = z.int().min(1).max(MAX_WEIGHT_GRAMS).nullable();

/** What new products get where a sheet is silent. `groups` goes by `groupKey`. */
export const importDefaults = z.object({
  groups: z.record(z.string(), z.object({ categoryId: z.string().nullable(), weight: grams })),
  weight: grams,
});

export const groupKey = (name: string): string => name.replace(/\s+/g, ' ').trim().toLowerCase();

export const importChoices = importDefaults.extend({
  pricesWithTax: z.boolean(),
  /** Rows without a baseline leave the stock and the status of existing products alone. */
  keepStock: z.boolean(),
  /** By question, whose value holds. */
  answers: z.record(z.string(), z.enum(['file', 'shop'])),
});
export type ImportChoices = z.infer<typeof importChoices>;

export const NO_CHOICES: ImportChoices = {
  groups: {},
  weight: null,
  pricesWithTax: false,
  keepStock: false,
  answers: {},
};

export const VERDICTS = {
  new: 'Baru',
  changed: 'Berubah',
  unchanged: 'Tetap',
  asked: 'Perlu dipilih',
  wrong: 'Salah',
} as const;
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

export interface CellQuestion extends Remark {
  id: string;
  inFile: string;
  /** It is null for a new product. */
  inShop: string | null;
}

export interface ImportRow {
  number: number;
  sku: string;
  name: string;
  verdict: keyof typeof VERDICTS;
  /** Of a new or changed row, once the import has run. */
  outcome?: keyof typeof OUTCOMES;
  remarks: Remark[];
  /** The row is not sent until they are answered. */
  questions?: CellQuestion[];
}

export interface SheetGaps {
  /** The sheet's own groups, where no cell names a category. An empty name stands for the rows outside any group. */
  groups: { name: string; rows: number; categoryId: string | null }[];
  /** What the groups can be mapped to. */
  categories: { id: string; name: string }[];
  /** How many new rows give no weight. */
  weightless: number;
  /** How many rows still lack a category or a weight. */
  unsettled: number;
}

export interface ImportPreview {
  rows: ImportRow[];
  /** The name of the folder that photos are taken from. */
  folder: string | null;
  /** How many rows name photos, and how many of those keep the ones they have. */
  photos: { named: number; kept: number };
  gaps: SheetGaps;
  /** Group headings and their totals. */
  skipped: SkippedRow[];
  /** How many products keep a value that has changed in the shop since the export. */
  outdated: number;
  /** How many rows without a baseline replace a product's stock or status. */
  overwriting: number;
}
