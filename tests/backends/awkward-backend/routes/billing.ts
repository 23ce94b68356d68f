// From the BAST to the proof of payment.
import { findRow, now, rowsOf, sum, type Row } from '../data';
import { invalid, ok, refused, requiring, upload, type Area, type Context, type Handler } from '../route';
import { billOf, move, setStatus, withOrder } from './orders';

const PAYABLE = ['bast_generated', 'paid', 'payment_problem'];

/** The BAST is a JSON column, so it comes back in camelCase. */
function bastOf({ input }: Context, order: Row): Row {
  const counted = rowsOf(order.customer_order_items).map((line) => {
    const quantity = Number(findRow(input.bast_items as Row[], line.id)?.quantity ?? 0);
    const share = (field: string): number => (Number(line[field]) / Number(line.quantity)) * quantity;
    return (line.bast = { quantity, totalPrice: share('total_price'), taxPrice: share('tax_price') });
  });
  const fields = Object.entries(input.bast as Row).map(([name, value]) => [
    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    value === '' ? null : value,
  ]);
  const totals = {
    totalQty: sum(counted, 'quantity'),
    totalPrice: sum(counted, 'totalPrice'),
    taxPrice: sum(counted, 'taxPrice'),
  };
  return { details: { ...Object.fromEntries(fields), ...totals } };
}

function proof(fields: string, payment_method_id: number) {
  return requiring(
    `date payment_file ${fields}`,
    move(PAYABLE, 'paid', 'Bukti bayar dikirim', ({ input }) => ({
      payment_method_id,
      payment_date: `${input.date} 00:00:00`,
      payment_file: input.payment_file,
      payment_transferred: input.transferred ?? null,
    })),
  );
}

/** It expires tomorrow, as a bare date in UTC+7. */
function openAccount(order: Row, pm: number): Row {
  const expired = new Date(Date.now() + (7 + 24) * 3_600_000).toISOString().slice(0, 10);
  const account = { va: 8800000000 + Number(order.id), amount: billOf(order)?.toFixed(2), expired, paid: 0 };
  const payments = { ...(order.payments as Row), [`pm${pm}`]: account };
  Object.assign(order, { payment_method_id: pm, payments });
  return payments;
}

/** For the spec's payment routes, which name the order in the body. */
function paying(answer: (order: Row, context: Context) => ReturnType<Handler>): Handler {
  return requiring('order_id pm', (context) =>
    withOrder(answer)({ ...context, id: String(context.input.order_id) }),
  );
}

const isPayable = (order: Row): boolean => PAYABLE.includes(String(order.purchase_status));
const NOT_PAYABLE = refused('Pesanan ini belum dapat dibayar.');

export const billing: Area = {
  access: 'buyer',
  routes: {
    'POST /buyer/upload': upload('file'),
    'POST /buyer/upload-order': upload('id type file'),
    'POST /buyer/orders/{id}/create-bast': requiring(
      'bast.document_date bast.sign_name bast.sign_position bast_items',
      move(['delivered', 'bast_created', 'complaint_closed'], 'bast_created', 'BAST dibuat', bastOf),
    ),
    'POST /buyer/orders/{id}/receive': move(
      ['bast_created'],
      'received',
      'Pesanan diterima',
      ({ input }, order) =>
        rowsOf(input.images).length > 0
          ? { details: { ...(order.details as Row), images: input.images } }
          : {},
    ),
    'POST /buyer/orders/{id}/generate-bast': requiring(
      'pm',
      move(['received'], 'bast_generated', 'BAST terbit', ({ input }) => ({
        payment_method_id: String(input.pm),
      })),
    ),
    // It answers the bare column, with no envelope.
    'POST /buyer/orders/{id}/create-va2': withOrder((order) =>
      isPayable(order) ? { json: openAccount(order, 2) } : NOT_PAYABLE,
    ),
    'POST /buyer/orders/create-va': paying((order, { data, input }) => {
      if (!findRow(data.paymentMethods, input.pm)) return invalid('pm', 'The selected pm is invalid.');
      if (!isPayable(order)) return NOT_PAYABLE;
      return {
        json: {
          status: 'success',
          message: 'Akun virtual dibuat',
          result: openAccount(order, Number(input.pm)),
        },
      };
    }),
    'POST /buyer/orders/check-va': paying((order, { data, input }) => {
      const account = (order.payments as Record<string, Row | undefined> | null)?.[`pm${input.pm}`];
      if (!account?.paid) return ok('Belum ada pembayaran');
      if (isPayable(order)) {
        Object.assign(order, {
          bill_status: 'paid',
          payment_date: now(),
          payment_transferred: Number(account.amount),
        });
        setStatus(data, order, 'payment_verified', 'Pembayaran terverifikasi');
      }
      return { json: { status: 'success', message: 'Pembayaran diterima', result: [] } };
    }),
    'POST /buyer/orders/{id}/payment1': proof('bank_origin bank_account bank_destination transferred', 17),
    'POST /buyer/orders/{id}/payment2': proof('', 2),
  },
};
