// The channels for the papers and reports that a school issues.
import { z } from 'zod';
import { PAYEE_LIMITS as LIMITS, type Payee, type Transfer } from '../domain/books/payees';
import { REPORT_KINDS } from '../domain/books/reports';
import { isDay, type Day } from '../domain/dates';
import { MAX_RUPIAH, sum, type Rupiah } from '../domain/money';
import { PAPER_NAMES } from '../domain/paper';
import type { MadeDocument } from './papers';
import { anOrder, channel, name, ofSchool, period, task, voucherRef } from './pieces';

const day = z.string().refine(isDay);
const typed = (length: number): z.ZodString => z.string().trim().max(length);
const key = z.string().min(1).max(700);
const account = z.string().regex(/^\d{5,30}$/);

export const schoolAccount = z.object({
  bank: typed(LIMITS.bank).min(1),
  branch: typed(LIMITS.bank),
  account,
});
type SchoolAccount = z.infer<typeof schoolAccount>;

/** What a planning document asks of a seller. An empty place is the school itself. */
export const planningTerms = z.object({
  time: typed(LIMITS.purpose),
  place: typed(LIMITS.purpose),
  requirements: typed(LIMITS.terms),
});
export type PlanningTerms = z.infer<typeof planningTerms>;

const transfer = z.object({
  key: key.nullable(),
  name: typed(LIMITS.name).min(1),
  bank: typed(LIMITS.bank).min(1),
  account,
  amount: z.int().min(1).max(MAX_RUPIAH),
  purpose: typed(LIMITS.purpose).min(1),
}) satisfies z.ZodType<Transfer>;

/** One purchase, one voucher, or all of a period's. */
const subject = z.union([anOrder, z.object({ voucher: voucherRef }), period]);
export type PaperSubject = z.infer<typeof subject>;

export const askedReport = z.object({
  kind: z.literal('report'),
  report: z.enum(REPORT_KINDS),
  period,
  date: day,
});

const chosen = z.object({ of: subject, keys: z.array(key).min(1) });
const ownPaper = z.discriminatedUnion('kind', [
  chosen.extend({ kind: z.literal('payment') }),
  chosen.extend({ kind: z.literal('planning'), terms: planningTerms, date: day.nullable() }),
  z.object({
    kind: z.literal('instruction'),
    number: typed(LIMITS.bank).min(1),
    date: day,
    from: schoolAccount,
    transfers: z
      .array(transfer)
      .min(1)
      .max(LIMITS.transfers)
      .refine((all) => sum(all.map(({ amount }) => amount)) <= MAX_RUPIAH),
  }),
  askedReport,
]);
export type OwnPaper = z.infer<typeof ownPaper>;

export interface ListedSpending {
  key: string;
  /** The voucher's number, or else the order's. */
  reference: string;
  date: Day | null;
  text: string;
  total: Rupiah | null;
  payee: string;
  isPaid: boolean;
  /** An honorarium, a bill or travel needs no planning document. */
  isBought: boolean;
}

export interface OwnPapersView {
  spendings: ListedSpending[];
  payees: Payee[];
  terms: PlanningTerms;
}

export interface Bill extends Omit<Transfer, 'key' | 'amount'> {
  key: string;
  amount: Rupiah | null;
  /** It is still to be paid, and no letter has it yet. */
  isDue: boolean;
  note: string | null;
}

export interface BillsView {
  bills: Bill[];
  from: SchoolAccount | null;
  nextNumber: string;
  /** What keeps the bills from being whole. */
  notes: string[];
}

const ofSubject = ofSchool.extend({ of: subject });

export const ownPaperChannels = {
  /** It never waits for a backend. */
  'ownPapers.list': channel(ofSubject).answers<OwnPapersView>(),
  /** A period has every bill that is due now, whenever it was ordered, and then its own non-cash vouchers. */
  'ownPapers.bills': channel(ofSubject).answers<BillsView>(),
  /** An empty name returns to the seller's, or to what the cash book suggests. */
  'ownPapers.setPayee': channel(ofSchool.extend({ key, name: typed(LIMITS.name) })),
  'ownPapers.forgetPayee': channel(ofSchool.extend({ name })),
  'ownPapers.make': channel(
    task.extend({ school: name.optional(), size: z.enum(PAPER_NAMES), what: ownPaper }),
  ).answers<MadeDocument | null>(),
};
