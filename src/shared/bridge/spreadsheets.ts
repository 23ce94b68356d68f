// The channels for reading a spreadsheet, saving a list as one, and importing a shop's products.
import { z } from 'zod';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY } from '../domain/books/cash-book';
import { CONSENTS, type Question } from '../results';
import type { Cell, Sheet } from '../sheets/cells';
import type { InParts } from './parts';
import { askedAssetPaper } from './assets';
import { itemSearch } from './books';
import { months, orderFilter } from './order-lists';
import { askedReport } from './own-papers';
import { byTask, channel, name, ofAccount, ofOrder, period, task } from './pieces';
import {
  importChoices,
  importRow,
  MAX_IMPORT_ROWS,
  type ImportPreview,
  type ImportRow,
} from './product-import';

const orderFilters = orderFilter.extend({
  q: z.string().optional(),
  status: name.optional(),
  group: name.optional(),
});
export type OrderFilters = z.infer<typeof orderFilters>;

const exportable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('listTemplate') }),
  z.object({ kind: z.literal('purchaseRecap'), period, school: name.optional() }),
  askedReport.extend({ school: name.optional() }),
  itemSearch.extend({ kind: z.literal('spentItems'), school: name.optional() }),
  z.object({ kind: z.literal('assets'), asked: askedAssetPaper, school: name.optional() }),
  z.object({ kind: z.literal('shopOrders'), filters: orderFilters }),
  z.object({ kind: z.enum(['sales', 'incomeTaxCredits']), months }),
  z.object({ kind: z.literal('payouts'), months: months.optional() }),
  z.object({ kind: z.enum(['products', 'productTemplate', 'importReport']) }),
]);
export type Exportable = z.infer<typeof exportable>;

export interface SavedWorkbook {
  fileName: string;
  /** What keeps it from being whole. */
  warnings: string[];
}

export type SheetOutline = Omit<Sheet, 'rows'> & { rowCount: number };

const booking = z.object({
  activity: z.string().trim().max(MAX_ACTIVITY).optional(),
  accountCode: z.string().trim().max(MAX_ACCOUNT_CODE).optional(),
});

export const spreadsheetChannels = {
  /** Takes a file's bytes, or pasted cells. `rows` runs through all the sheets in turn. */
  'sheets.read': channel(byTask.extend({ source: z.union([z.instanceof(Uint8Array), z.string()]) })).answers<{
    sheets: SheetOutline[];
    rows: InParts<Cell[]>;
  } | null>(),
  'exports.save': channel(task.extend({ what: exportable })).answers<SavedWorkbook | null>(),
  /** Sets what the recap says of an order, or of its `line` of that name, in place of its mapping. An empty text returns to the mapping. */
  'exports.setBooking': channel(ofOrder.extend({ booking, line: z.string().max(1000).optional() })),
  /** Main keeps the path of the photos' folder. It answers false when the user cancels. */
  'productImport.chooseFolder': channel(ofAccount).answers<boolean>(),
  /** Gives the sheet's rows a part at a time, the first with `from` at 0. */
  'productImport.addRows': channel(
    ofAccount.extend({ from: z.int().min(0).max(MAX_IMPORT_ROWS), rows: z.array(importRow) }),
  ),
  /** Plans the rows that were given. */
  'productImport.preview': channel(
    task.extend({
      rowCount: z.int().max(MAX_IMPORT_ROWS),
      replacePhotos: z.boolean(),
      choices: importChoices.optional(),
      /** Only an option has changed, so the shop need not be read again. */
      reuse: z.boolean(),
    }),
  ).answers<(Omit<ImportPreview, 'rows'> & { rows: InParts<ImportRow> }) | null>(),
  /** Comes before a run with `resend`, which goes no further until the user has agreed to any `question`. */
  'productImport.checkResend': channel(ofAccount.extend({ consent: z.enum(CONSENTS).optional() })).answers<{
    question?: Question;
  }>(),
  /** Sends the previewed rows that are not done yet. With `resend`, also those whose outcome is unknown. */
  'productImport.run': channel(task.extend({ resend: z.boolean() })),
  /** Answers once the row under way has ended. */
  'productImport.results': channel(ofAccount).answers<InParts<ImportRow>>(),
};
