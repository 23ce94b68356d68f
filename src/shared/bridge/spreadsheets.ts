// The channels for reading a spreadsheet, saving a list as one, and importing a shop's products.
import { z } from 'zod';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY } from '../domain/books/cash-book';
import type { Sheet } from '../sheets/cells';
import { byTask, channel, name, ofAccount, ofOrder, period, task } from './pieces';
import { importRow, MAX_IMPORT_ROWS, type ImportPreview, type ImportRow } from './product-import';

const orderFilters = z.object({ q: z.string().optional(), status: name.optional(), group: name.optional() });
export type OrderFilters = z.infer<typeof orderFilters>;

const exportable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('listTemplate') }),
  z.object({ kind: z.literal('purchaseRecap'), period }),
  z.object({ kind: z.literal('shopOrders'), filters: orderFilters }),
  z.object({ kind: z.enum(['payouts', 'products', 'productTemplate', 'importReport']) }),
]);
export type Exportable = z.infer<typeof exportable>;

export interface SavedWorkbook {
  fileName: string;
  /** What keeps it from being whole. */
  warnings: string[];
}

const booking = z.object({
  activity: z.string().trim().max(MAX_ACTIVITY).optional(),
  accountCode: z.string().trim().max(MAX_ACCOUNT_CODE).optional(),
});

export const spreadsheetChannels = {
  /** Takes a file's bytes, or pasted cells. */
  'sheets.read': channel(byTask.extend({ source: z.union([z.instanceof(Uint8Array), z.string()]) })).answers<
    Sheet[] | null
  >(),
  'exports.save': channel(task.extend({ what: exportable })).answers<SavedWorkbook | null>(),
  /** Sets what the recap says of an order in place of its mapping. An empty text returns to the mapping. */
  'exports.setBooking': channel(ofOrder.extend({ booking })),
  /** Main keeps the path of the photos' folder. It answers false when the user cancels. */
  'productImport.chooseFolder': channel(ofAccount).answers<boolean>(),
  'productImport.preview': channel(
    task.extend({
      rows: z.array(importRow).max(MAX_IMPORT_ROWS).readonly(),
      replacePhotos: z.boolean(),
      /** Only an option has changed, so the shop need not be read again. */
      reuse: z.boolean(),
    }),
  ).answers<ImportPreview | null>(),
  /** Sends the previewed rows that are not done yet. With `resend`, also those whose outcome is unknown. */
  'productImport.run': channel(task.extend({ resend: z.boolean() })),
  /** Answers once the row under way has ended. */
  'productImport.results': channel(ofAccount).answers<ImportRow[]>(),
};
