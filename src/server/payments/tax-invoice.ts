import { done } from '../http/answers';
import { buyerRoute, type Route } from '../http/route';
import { moveOrder, orderFor } from '../orders/move-order';
import { MOVES } from '../orders/moves';
import { deleteUpload, saveUpload } from '../uploads/uploads';

export const taxInvoiceRoutes: Route[] = [
  buyerRoute('POST /buyer/orders/:id/tax-invoice', async (call) => {
    const order = await orderFor(call, 'uploadTaxInvoice');
    const file = await saveUpload(
      call,
      order,
      'tax_invoice',
      'tax_invoice_file',
      call.input.tax_invoice_file,
    );
    await deleteUpload(call, order.tax_invoice_file);
    await moveOrder(call, order, 'uploadTaxInvoice', { set: { tax_invoice_file: file } });
    return done(MOVES.uploadTaxInvoice.says);
  }),

  buyerRoute('DELETE /buyer/orders/:id/tax-invoice', async (call) => {
    const order = await orderFor(call, 'removeTaxInvoice');
    // Removing twice succeeds, so that a client may repeat a call whose answer it lost.
    if (order.tax_invoice_file !== null) {
      await deleteUpload(call, order.tax_invoice_file);
      await moveOrder(call, order, 'removeTaxInvoice', { set: { tax_invoice_file: null } });
    }
    return done(MOVES.removeTaxInvoice.says);
  }),
];
