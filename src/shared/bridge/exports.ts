// The channels that save a list as an xlsx file.
import { z } from 'zod';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY } from '../domain/books/cash-book';
import { name, ofOrder, period, task } from './pieces';

const orderFilters = z.object({ q: z.string().optional(), status: name.optional(), group: name.optional() });
export type OrderFilters = z.infer<typeof orderFilters>;

const exportable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('listTemplate') }),
  z.object({ kind: z.literal('purchaseRecap'), period }),
  z.object({ kind: z.literal('shopOrders'), filters: orderFilters }),
  z.object({ kind: z.enum(['payouts', 'products', 'productTemplate', 'importReport']) }),
]);
export type Exportable = z.infer<typeof exportable>;

export const exportChannels = {
  'exports.save': task.extend({ what: exportable }),
  /** What the recap says of an order in place of its mapping. An empty text returns to the mapping. */
  'exports.setBooking': ofOrder.extend({
    booking: z.object({
      activity: z.string().trim().max(MAX_ACTIVITY).optional(),
      accountCode: z.string().trim().max(MAX_ACCOUNT_CODE).optional(),
    }),
  }),
};

export interface SavedWorkbook {
  fileName: string;
  /** What keeps it from being whole. */
  warnings: string[];
}

export interface ExportOutputs {
  /** Null when the user cancels. */
  'exports.save': SavedWorkbook | null;
}
