import { z } from 'zod';
import type { Order } from '@/shared/api/shapes/order';
import { sumKnown } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import type { ListLine } from '@/shared/sheets/shopping-list';
import type { SkippedRow } from '@/shared/sheets/table';

export const LIST_PATH = '/daftar-belanja';
export const LIST_DRAFT = 'shopping-list.v1';
/** Each line costs the backend a search or more. */
export const MAX_LINES = 1000;
const MAX_TEXT = 200;
const KEPT_SKIPPED = 1000;

export const chosenGoods = z.array(z.object({ key: z.string(), name: z.string() }));
export type Chosen = z.infer<typeof chosenGoods>;

const line = z.object({
  row: z.int(),
  name: z.string(),
  /** It comes from a column such as Spesifikasi. */
  detail: z.string().optional(),
  quantity: z.int().nullable(),
  unit: z.string().nullable(),
  budget: z.int().nullable(),
  /** What could not be read. It keeps the line out of the plan until the user has corrected it. */
  problems: z.array(z.string()),
  /** The goods that the user chose. While there are none, only a sure match counts. */
  chosen: chosenGoods,
  omitted: z.boolean(),
  /** The user's word on how many of the line's units one `unit` of the goods holds. */
  conversion: z.object({ unit: z.string().nullable(), holds: z.number().positive() }).optional(),
  /** The user wants these goods although they cost far more than the budget. */
  overrunAllowed: z.boolean().optional(),
  /** A line from a past order keeps its product, and its unit price including tax. */
  bought: z.object({ productId: z.string().nullable(), price: z.int().nullable() }).optional(),
});
export type Line = z.infer<typeof line>;

export const listDraft = z.object({
  source: z.string(),
  lines: z.array(line),
  skipped: z.array(z.string()),
  /** Without a choice, the better plan is taken. */
  way: z.enum(['single', 'split']).nullable(),
  shopId: z.string().nullable(),
  filledAt: z.string().nullable(),
  /** Every product that a filling has sent to the carts. */
  filledIds: z.array(z.string()).optional(),
});
export type ListDraft = z.infer<typeof listDraft>;

export function draftOfSheet(source: string, lines: ListLine[], skipped: SkippedRow[]): ListDraft {
  const notes = skipped.map(({ number, text, reason }) => `Baris ${number} (${reason}): ${text}`);
  return {
    source,
    lines: lines.map(({ row, name, detail, quantity, unit, price, problems }) => ({
      row,
      name: truncate(name, MAX_TEXT),
      ...(detail !== null && { detail: truncate(detail, MAX_TEXT) }),
      quantity,
      unit: unit && truncate(unit, 20),
      // A price of 0 is a budget that nobody filled in.
      budget: price || null,
      problems: problems.map(({ cell, message }) => `${cell}: ${message}`),
      chosen: [],
      omitted: false,
    })),
    skipped: notes.length > KEPT_SKIPPED ? [...notes.slice(0, KEPT_SKIPPED), '… dan seterusnya.'] : notes,
    way: null,
    shopId: null,
    filledAt: null,
  };
}

export function draftOfOrder(order: Order): ListDraft {
  return {
    source: `Pesanan ${order.orderNo}`,
    lines: order.items.map(({ productId, productName, quantity, unit, totalPrice, taxPrice }, index) => {
      const paid = sumKnown([totalPrice, taxPrice]);
      return {
        row: index + 1,
        name: productName,
        quantity: quantity || null,
        unit,
        budget: null,
        problems: quantity ? [] : ['Jumlahnya tidak tercatat di pesanan.'],
        chosen: [],
        omitted: false,
        bought: { productId, price: paid !== null && quantity ? Math.round(paid / quantity) : null },
      };
    }),
    skipped: [],
    way: 'single',
    shopId: order.merchant.id,
    filledAt: null,
  };
}
