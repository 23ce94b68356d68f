// The channels for a school's shopping lists, and a list as it is stored.
import { z } from 'zod';
import type { CartCodes, PlanPeriod, Taken } from '../domain/books/lists';
import type { Instant } from '../domain/dates';
import { channel, name, ofAccount, ofSchool } from './pieces';

/** Each line costs the backend a search or more. */
export const MAX_LINES = 1000;

const chosenGoods = z.array(z.object({ key: z.string(), name: z.string() }));
export type Chosen = z.infer<typeof chosenGoods>;

const codes = z.object({ activity: z.string(), account: z.string(), text: z.string() }).partial();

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
  codes: codes.optional(),
  /** The codes before the user corrected them, by which the line is still found in its plan. */
  firstCodes: codes.optional(),
  /** What the plan last said, so that its revision can be told from the user's own change. */
  planned: z.object({ quantity: z.int(), total: z.int() }).optional(),
});
/** `taken` is worked out on each reading, and never stored. */
export type Line = z.infer<typeof line> & { taken?: Taken };

/** It is also the format of the one draft that release 0.1.0 kept for each account. */
export const listDraft = z.object({
  source: z.string(),
  lines: z.array(line),
  skipped: z.array(z.string()),
  /** Without a choice, the best plan is taken. */
  way: z.enum(['single', 'pair', 'split']).nullable(),
  shopId: z.string().nullable(),
  filledAt: z.string().nullable(),
  /** Every product that a filling has sent to the carts. */
  filledIds: z.array(z.string()).optional(),
});
export type ListDraft = z.infer<typeof listDraft>;

const month = z.int().min(1).max(12);
const planPeriod = z.object({ year: z.int(), source: name, from: month, to: month, school: name.optional() });
const fillPick = z.object({
  row: z.int(),
  productId: name,
  name: z.string(),
  quantity: z.int().min(1),
  holds: z.number().positive(),
});

export const storedList = listDraft.extend({
  id: z.uuid(),
  changedAt: z.iso.datetime(),
  period: planPeriod.optional(),
  fills: z.array(
    z.object({ at: z.iso.datetime(), serverId: name, before: z.array(z.string()), picks: z.array(fillPick) }),
  ),
});
export type StoredList = z.infer<typeof storedList>;
export type ShoppingList = Omit<StoredList, 'lines' | 'fills'> & { lines: Line[] };

/** Only the lines that are given change, so that two people can correct one list. */
const listChange = listDraft.pick({ lines: true, way: true, shopId: true }).partial();
export type ListChange = z.infer<typeof listChange>;

export function changedList<List extends Pick<ListDraft, 'lines'>>(
  list: List,
  { lines = [], ...rest }: ListChange,
): List {
  const byRow = new Map(lines.map((each) => [each.row, each]));
  return { ...list, ...rest, lines: list.lines.map((each) => byRow.get(each.row) ?? each) };
}

export interface ListSummary {
  id: string;
  source: string;
  changedAt: Instant;
  lines: number;
  /** The lines that still have something to buy. */
  open: number;
}

export interface PeriodChoice {
  period: PlanPeriod;
  /** The goods that are not yet spent. */
  open: number;
}

const ofList = ofAccount.extend({ id: z.uuid() });
/** The `wordsKey` of a line, and the goods that the school picked for it. */
export const corrections = z.array(z.tuple([z.string(), chosenGoods]));
export type Corrections = z.infer<typeof corrections>;

export const listChannels = {
  /** The one that was changed last comes first. `problems` names those that cannot be read. */
  'lists.all': channel(ofAccount).answers<{ lists: ListSummary[]; problems: string[] }>(),
  /** Without an id, it gives the one that was changed last. */
  'lists.get': channel(ofList.partial({ id: true })).answers<ShoppingList | null>(),
  'lists.create': channel(ofAccount.extend({ list: listDraft })).answers<string>(),
  'lists.change': channel(ofList.extend({ change: listChange })),
  'lists.remove': channel(ofList),
  /** `left` is what the window takes to be unbought. If an order has changed that meanwhile, nothing is recorded. */
  'lists.recordFill': channel(
    ofList.extend({ picks: z.array(fillPick.extend({ left: z.number() })).max(MAX_LINES) }),
  ),
  'lists.periods': channel(ofSchool.extend({ year: z.int() })).answers<PeriodChoice[]>(),
  /** A period has one list, which is brought up to the plan's latest revision. */
  'lists.fromPlan': channel(ofAccount.extend({ period: planPeriod })).answers<string>(),
  /** By product, the lines that last put it in a cart and that no order has served yet. The largest comes first. */
  'lists.codes': channel(ofAccount).answers<[productId: string, CartCodes[]][]>(),
  'lists.corrections': channel(ofAccount).answers<Corrections>(),
  'lists.remember': channel(ofAccount.extend({ corrections })),
};
