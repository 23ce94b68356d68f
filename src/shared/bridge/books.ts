// The channels for a school's books.
import { z } from 'zod';
import type { AssetRecords } from '../domain/books/assets';
import type { Invoice } from '../domain/books/invoice';
import type { SourceBalance } from '../domain/books/plan-balance';
import { RECEIPT_LIMITS, receiptTotal, type Receipt } from '../domain/books/receipt';
import type { SchoolRules } from '../domain/books/rules';
import { KIND_NAMES } from '../domain/books/spending-kinds';
import type { FoundItems, SpentItem } from '../domain/books/spent-items';
import type { NamedOrder } from '../domain/books/spj';
import { isDay } from '../domain/dates';
import { MAX_RUPIAH } from '../domain/money';
import type { ArchiveView } from './papers';
import { anOrder, channel, name, ofAccount, ofOrder, ofSchool, task, voucherRef } from './pieces';

export const BOOK_LIMITS = { files: 100, fileBytes: 30_000_000, totalBytes: 200_000_000, pages: 500 };
export const REPORT_TOO_LARGE = `Berkas ini lebih dari ${BOOK_LIMITS.fileBytes / 1e6} MB, jauh lebih besar daripada unduhan ARKAS.`;
export const ITEMS_PER_PAGE = 50;

export interface BookedSchool {
  /** What the channels know it by. The account's own school has none. */
  school: string | undefined;
  npsn: string | null;
  name: string;
  /** The years that have a plan or a cash book, newest first. */
  years: number[];
}

export interface YearBooks extends ArchiveView, AssetRecords {
  balances: SourceBalance[];
  /** The names of activities, by their codes. */
  names: Record<string, string>;
  rules: SchoolRules;
}

export type ImportOutcome =
  | { outcome: 'refused'; message: string }
  /** A later file among those given is the same report. */
  | { outcome: 'passed over'; title: string }
  | {
      outcome: 'new' | 'unchanged' | 'revised';
      title: string;
      school: BookedSchool['school'];
      schoolName: string;
      year: number;
      says: string;
      changes: string[];
    };

const money = z.int().min(0).max(MAX_RUPIAH);
const short = z.string().trim().max(RECEIPT_LIMITS.name);

export const receipt: z.ZodType<Receipt, Receipt> = z
  .object({
    date: z.string().refine(isDay),
    seller: short.min(1),
    receiptNo: short,
    orderNo: short,
    funding: name.nullable(),
    isPaid: z.boolean(),
    lines: z
      .array(
        z.object({
          text: z.string().trim().min(1).max(RECEIPT_LIMITS.text),
          quantity: z.number().positive().max(RECEIPT_LIMITS.quantity),
          unit: short,
          price: money,
        }),
      )
      .min(1)
      .max(RECEIPT_LIMITS.lines),
    tax: money.nullable(),
    isTaxIncluded: z.boolean(),
    discount: money,
  })
  .refine((whole) => money.safeParse(receiptTotal(whole)).success);

const share = z.number().min(0).max(100);
export const schoolRules = z.object({
  buku: share,
  pemeliharaan: share,
  honor: share,
  matchDays: z.int().min(0).max(100),
  equipmentThreshold: money,
  bookThreshold: money,
}) satisfies z.ZodType<SchoolRules>;

/** `from` and `to` are years. */
export const itemSearch = z.object({
  q: z.string().max(200),
  from: z.int().optional(),
  to: z.int().optional(),
});
export type ItemSearch = z.infer<typeof itemSearch>;

const ofVoucher = ofSchool.extend({ voucher: voucherRef });

export const bookChannels = {
  /** The account's own school comes first. */
  'books.schools': channel(ofAccount).answers<BookedSchool[]>(),
  /** It never waits for a backend. Without a year, it gives the latest that has any record. */
  'books.year': channel(ofSchool.extend({ year: z.int().optional() })).answers<YearBooks>(),
  /** Reads the account's orders for the books to use, and answers with what keeps them from being whole. */
  'books.readOrders': channel(ofAccount).answers<string[]>(),
  /** Takes the files oldest first, and answers for each in that order. Cancelled while it reads, it changes nothing. */
  'books.import': channel(
    task.extend({ files: z.array(z.instanceof(Uint8Array)).max(BOOK_LIMITS.files) }),
  ).answers<ImportOutcome[] | null>(),
  /** Imports what Mode Latihan's stand-in for ARKAS gives. */
  'books.importPractice': channel(task).answers<ImportOutcome[] | null>(),
  'books.saveRules': channel(ofSchool.extend({ rules: schoolRules.partial() })),
  /** An empty list undoes the link. */
  'books.link': channel(ofOrder.extend({ vouchers: z.array(voucherRef).max(100) })),
  'books.setKind': channel(ofVoucher.extend({ kind: z.enum(KIND_NAMES) })),
  /** A voucher's items, with quantities wherever the plan gives them. */
  'books.voucherItems': channel(ofVoucher).answers<SpentItem[]>(),
  /** Gives a voucher's papers to another, after a revision has changed its number. */
  'books.movePapers': channel(ofVoucher.extend({ to: voucherRef })),
  /** `known` is the purchase that already has the invoice's order number. */
  'books.readInvoice': channel(ofSchool.extend({ handle: z.uuid() })).answers<{
    invoice: Invoice;
    known: Required<NamedOrder> | null;
  }>(),
  /** Keeps what an invoice says of a purchase that is known, so that a difference shows. */
  'books.noteInvoice': channel(ofOrder.extend({ total: money })),
  /** The window makes the id, so that saving twice records one purchase. */
  'books.savePurchase': channel(
    ofSchool.extend({
      id: z.uuid(),
      receipt,
      scans: z.array(z.object({ handle: z.uuid(), item: name })),
      voucher: voucherRef.optional(),
    }),
  ).answers<Required<NamedOrder>>(),
  'books.deletePurchase': channel(ofSchool.extend(anOrder.shape)),
  'books.find': channel(ofSchool.extend({ ...itemSearch.shape, page: z.int().min(1) })).answers<
    FoundItems & { count: number; years: number[]; notes: string[] }
  >(),
};
