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
import { isDay } from '../domain/dates';
import { MAX_RUPIAH } from '../domain/money';
import { anOrder, voucherRef } from './pieces';

const keyOf = <Key extends string>(table: Record<Key, string>) => z.enum(Object.keys(table) as Key[]);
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
