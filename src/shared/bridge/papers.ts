// The channels for documents, printing and the archive.
import { z } from 'zod';
import { viewable } from '../api/files';
import {
  ITEM_USES,
  MAX_CHECKLIST_ITEMS,
  MAX_ITEM_LABEL,
  MAX_REMARK,
  MAX_VOUCHER_NO,
  type ChecklistItem,
} from '../domain/books/spj';
import { KIND_NAMES } from '../domain/books/spending-kinds';
import type { Records } from '../domain/books/vouchers';
import type { Instant } from '../domain/dates';
import type { FileKind } from '../domain/file-rules';
import { DOCUMENT_KINDS } from '../domain/orders/order-documents';
import { MAX_COPIES, PAPER_NAMES } from '../domain/paper';
import type { PaperMark } from '../domain/text';
import { causeOf, mayBeOnSite, type Failure } from '../results';
import type { InParts } from './parts';
import {
  anOrder,
  channel,
  name,
  none,
  ofAccount,
  ofOrder,
  ofSchool,
  period,
  photoName,
  task,
  voucherRef,
} from './pieces';
import { stationeryChannels } from './stationery';

export const MAX_ORDERS_PER_PRINT = 200;

const ofDocument = ofAccount.extend({ handle: z.uuid() });

export const checklistItems = z
  .array(
    z.object({
      id: z.string().min(1).max(60),
      label: z.string().trim().min(1).max(MAX_ITEM_LABEL),
      use: z.enum(ITEM_USES),
    }),
  )
  .max(MAX_CHECKLIST_ITEMS);

const remark = z.string().trim().max(MAX_REMARK);
const aVoucher = z.object({ voucher: voucherRef });
/** Papers lie with an order or with a voucher. */
const holder = z.union([anOrder, aVoucher]);
const ofHolder = ofSchool.and(holder);

const openable = z.union([
  viewable,
  /** A file that the holder's own record lists. */
  z.object({ archived: holder.and(z.object({ file: name, school: name.optional() })) }),
  z.object({ assetPhoto: z.object({ file: photoName, school: name.optional() }) }),
  /** A file that the user has picked. */
  z.object({ held: z.uuid() }),
  z.object({ cancellationLetter: z.object({ orderId: name, reason: z.string().max(500) }) }),
  /** What a task made. */
  z.object({ made: z.uuid() }),
]);
export type Openable = z.infer<typeof openable>;

const printJob = z.object({
  printer: name,
  paper: z.enum(PAPER_NAMES),
  copies: z.int().min(1).max(MAX_COPIES),
});
export type PrintJob = z.infer<typeof printJob>;

export const paperChannels = {
  ...stationeryChannels,
  'documents.open': channel(ofAccount.extend({ what: openable })).answers<
    Omit<OpenedDocument, 'bytes'> & { parts: InParts<Uint8Array<ArrayBuffer>> }
  >(),
  /** Answers null when the user cancels. */
  'documents.save': channel(ofDocument).answers<{ fileName: string } | null>(),
  'documents.openOutside': channel(ofDocument),
  'documents.forOrders': channel(
    task.extend({
      orderIds: z.array(name).min(1).max(MAX_ORDERS_PER_PRINT),
      kinds: z.array(z.enum([...DOCUMENT_KINDS, 'packingList', 'label'])).min(1),
    }),
  ).answers<MadeDocument | null>(),
  'print.printers': channel(none).answers<Printer[]>(),
  /** Prints the sheets that the page has laid out. */
  'print.sheets': channel(printJob),
  'archive.chooseFolder': channel(none),
  /** Begins an empty archive where the one that is out of reach was. */
  'archive.startAnew': channel(none),
  'archive.list': channel(ofSchool.extend({ year: z.int().optional() })).answers<ArchiveView>(),
  /** With an `orderId`, the order is read from the backend first where that is possible. */
  'archive.order': channel(ofOrder).answers<ArchiveView>(),
  'archive.fetch': channel(task.extend({ orderNos: z.array(z.union([anOrder, name])) })).answers<
    Gap[] | null
  >(),
  'archive.setVoucher': channel(ofOrder.extend({ voucherNo: z.string().trim().max(MAX_VOUCHER_NO) })),
  /** Sets only those that are given. A new order is read from the backend first. */
  'archive.setRemarks': channel(
    ofOrder.extend({ remarks: z.object({ choice: remark, damage: remark }).partial() }),
  ),
  'archive.attach': channel(ofHolder.and(z.object({ item: name, handle: z.uuid() }))),
  'archive.detach': channel(ofHolder.and(z.object({ file: name }))),
  /** Only what differs from `before`, the list that the user began with, is written. */
  'archive.saveChecklist': channel(
    ofSchool.extend({
      items: checklistItems,
      before: checklistItems.optional(),
      kind: z.enum(KIND_NAMES).optional(),
    }),
  ),
  /** Opens the folder of an order or a voucher, or else the school's. */
  'archive.reveal': channel(ofSchool.extend({ order: holder.optional() })),
  'archive.bundle': channel(
    task.extend({
      school: name.optional(),
      of: z.union([holder, period]),
      /** Also binds previews that a final paper replaces, empty negotiations and repeated photos. */
      isFull: z.boolean().optional(),
    }),
  ).answers<MadeDocument | null>(),
};

export interface Printer {
  name: string;
  label: string;
}

export interface OpenedDocument {
  handle: string;
  bytes: Uint8Array;
  kind: FileKind;
  /** Set when the backend did not give it, and this is the archive's copy from that time. */
  archivedAt: Instant | null;
}

/** A piece that is not in a result, and why. */
export interface Gap {
  orderNo: string;
  title: string;
  reason: string;
  /** The backend did not have it where the app looked. */
  mayBeOnSite?: true;
}

export function gapOf(orderNo: string, title: string, failure: Failure): Gap {
  return { orderNo, title, reason: causeOf(failure), ...(mayBeOnSite(failure) && { mayBeOnSite: true }) };
}

export interface MadeDocument {
  /** Null when there was nothing to put in it. */
  handle: string | null;
  fileName: string;
  pages: number;
  gaps: Gap[];
  /** How many of a bundle's papers were left out as needless. */
  leftOut?: number;
}

export interface ArchiveView extends Records {
  /** The years that have any record, newest first. */
  years: number[];
  mark: PaperMark | null;
  /** The checklist of SIPLah purchases. */
  checklist: readonly ChecklistItem[];
  /** What keeps the list from being whole or current. */
  notes: string[];
  /** What the app did to the folder unasked. For the screen alone. */
  notices: string[];
}
