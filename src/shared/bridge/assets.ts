// The channels for a school's register of assets, and the shapes that its records share with them.
import { z } from 'zod';
import {
  ASSET_LIMITS,
  CARDS,
  CONDITIONS,
  type AssetFacts,
  type AssetSource,
  type AssetUnit,
} from '../domain/books/asset-register';
import type { AskedAssetPaper } from '../domain/books/asset-papers';
import { isDay } from '../domain/dates';
import { MAX_RUPIAH } from '../domain/money';
import { PAPER_NAMES } from '../domain/paper';
import type { MadeDocument } from './papers';
import { anOrder, channel, name, ofSchool, period, task, voucherRef } from './pieces';

const keyOf = <Key extends string>(table: Record<Key, string>): z.ZodType<Key, Key> =>
  z.enum(Object.keys(table) as Key[]);
const day = z.string().refine(isDay);
const line = z.string().trim().max(ASSET_LIMITS.line);
const note = z.string().trim().max(ASSET_LIMITS.note);

export const assetFacts = z.object({
  card: keyOf(CARDS),
  name: z.string().trim().min(1).max(ASSET_LIMITS.name),
  code: line,
  make: line,
  date: day,
  origin: line,
  document: line,
  unit: line,
  total: z.int().min(0).max(MAX_RUPIAH),
  note,
}) satisfies z.ZodType<AssetFacts>;

export const assetUnit = z.object({
  no: z.int().min(1),
  room: line,
  holder: line,
  serial: line,
  condition: keyOf(CONDITIONS),
  writeOff: z.object({ date: day, reason: note.min(1) }).nullable(),
}) satisfies z.ZodType<AssetUnit>;

export const assetSource = z.object({
  voucher: voucherRef.nullable(),
  purchase: anOrder.required().nullable(),
  date: day,
  text: z.string(),
  amount: z.int(),
}) satisfies z.ZodType<AssetSource>;

const quantity = z.int().min(1).max(ASSET_LIMITS.units);
/** Its amount comes along, since a revised cash book may have put another row in its place. */
const proposed = z.object({ year: z.int(), key: z.string().max(1000), amount: z.int() });
export type Proposed = z.infer<typeof proposed>;

/** The window makes the id, so that saving twice registers one entry. `photo` is a held file. */
const newAsset = z.object({
  id: z.uuid(),
  proposed: proposed.nullable(),
  facts: assetFacts,
  quantity,
  room: line,
  holder: line,
  serials: z.array(line).max(ASSET_LIMITS.units),
  photo: z.uuid().nullable(),
});
export type NewAsset = z.infer<typeof newAsset>;

/** Only what is given is written, so that another PC's changes stay. */
const assetChange = z.object({
  id: z.uuid(),
  facts: assetFacts.partial(),
  quantity: quantity.optional(),
  photo: z.uuid().nullable().optional(),
});
export type AssetChange = z.infer<typeof assetChange>;

const unitChanges = assetUnit.omit({ no: true }).partial();
export type UnitChanges = z.infer<typeof unitChanges>;

export const askedAssetPaper = z.union([
  z.object({ date: day, paper: z.enum(['B', 'E']) }),
  z.object({ date: day, paper: z.literal('room'), room: line.min(1) }),
  z.object({ date: day, paper: z.literal('recap'), period }),
]) satisfies z.ZodType<AskedAssetPaper>;

const ofEntry = ofSchool.extend({ id: z.uuid() });
const making = task.extend({ school: name.optional(), size: z.enum(PAPER_NAMES) });

export const assetChannels = {
  'assets.add': channel(ofSchool.extend({ entries: z.array(newAsset).min(1).max(ASSET_LIMITS.atOnce) })),
  'assets.decline': channel(
    ofSchool.extend({ proposals: z.array(proposed).min(1).max(ASSET_LIMITS.atOnce), reason: note.min(1) }),
  ),
  /** More units get new numbers, and fewer give up the last ones for good. */
  'assets.change': channel(ofSchool.extend(assetChange.shape)),
  'assets.changeUnits': channel(
    ofEntry.extend({ numbers: z.array(z.int()).min(1).max(ASSET_LIMITS.units), changes: unitChanges }),
  ),
  /** Gives new numbers to an entry that shares its own with another. */
  'assets.renumber': channel(ofEntry),
  /** Deletes an entry, or takes back a refusal. Its spending is then proposed again. */
  'assets.remove': channel(ofEntry),
  'assets.paper': channel(making.extend({ asked: askedAssetPaper })).answers<MadeDocument | null>(),
  /** Without `numbers`, an entry gets a label for each unit that is not written off. */
  'assets.labels': channel(
    making.extend({ of: z.array(z.object({ id: z.uuid(), numbers: z.array(z.int()).optional() })).min(1) }),
  ).answers<MadeDocument | null>(),
};
