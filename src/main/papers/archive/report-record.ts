// What was read from one download, kept beside it in the school's archive. It travels between PCs, so it is not trusted.
import { z } from 'zod';
import type { ArkasReport } from '@/shared/domain/books/arkas';
import { isDay } from '@/shared/domain/dates';

const text = z.string();
const amount = z.int();
const signer = z.object({ name: text, id: text });
const heading = z.object({
  npsn: text,
  schoolName: text,
  year: z.int(),
  month: z.int().min(1).max(12).nullable(),
  funding: text.nullable(),
});

const plan = heading.extend({
  kind: z.literal('plan'),
  by: z.enum(['year', 'stage', 'quarter', 'month']),
  part: text.nullable(),
  total: amount,
  lines: z.array(
    z.object({
      activity: text,
      account: text,
      text,
      quantity: z.number().nullable(),
      unit: text.nullable(),
      price: amount.nullable(),
      total: amount,
      shares: z.record(text, amount),
    }),
  ),
  names: z.record(text, text),
});

const cashBook = heading.extend({
  kind: z.literal('cash-book'),
  book: z.enum(['main', 'cash', 'bank', 'tax']),
  rows: z.array(
    z.object({
      date: text.refine(isDay),
      activity: text.nullable(),
      account: text.nullable(),
      voucher: text.nullable(),
      text,
      moneyIn: amount,
      moneyOut: amount,
    }),
  ),
  moneyIn: amount,
  moneyOut: amount,
  closing: amount,
  inBank: amount.nullable(),
  inCash: amount.nullable(),
  issuer: z.object({ address: text, place: text, head: signer, treasurer: signer }).optional(),
});

export const reportRecord = z.object({
  /** The download's name in the same folder. */
  original: text,
  importedAt: z.iso.datetime(),
  report: z.discriminatedUnion('kind', [plan, cashBook]) satisfies z.ZodType<ArkasReport>,
});
export type ReportRecord = z.infer<typeof reportRecord>;
