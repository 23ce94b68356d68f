// From the BAST to the proof of payment.
import { findRow, type Row } from '../data';
import { ok, requiring, upload, type Area, type Context } from '../route';
import { move, withOrder } from './orders';

const PAYABLE = ['bast_generated', 'paid', 'payment_problem'];

const sum = (rows: Row[], field: string): number =>
  rows.reduce((total, row) => total + Number(row[field]), 0);

/** The BAST is a JSON column, so it comes back in camelCase. */
function bastOf({ data, id, input }: Context): Row {
  const lines = Object.values(findRow(data.orders, id)?.customer_order_items ?? {}) as Row[];
  const counted = lines.map((line) => {
    const quantity = Number(findRow(input.bast_items as Row[], line.id)?.quantity ?? 0);
    const share = (field: string): number => (Number(line[field]) / Number(line.quantity)) * quantity;
    return (line.bast = { quantity, totalPrice: share('total_price'), taxPrice: share('tax_price') });
  });
  const fields = Object.entries(input.bast as Row).map(([name, value]) => [
    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    value === '' ? null : value,
  ]);
  const totals = { totalPrice: sum(counted, 'totalPrice'), taxPrice: sum(counted, 'taxPrice') };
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

export const billing: Area = {
  access: 'buyer',
  routes: {
    'POST /buyer/upload-order': upload('id type file'),
    'POST /buyer/orders/{id}/create-bast': requiring(
      'bast.document_date bast.sign_name bast.sign_position bast_items',
      move(['delivered', 'bast_created', 'complaint_closed'], 'bast_created', 'BAST dibuat', bastOf),
    ),
    'POST /buyer/orders/{id}/receive': move(['bast_created'], 'received', 'Pesanan diterima'),
    'POST /buyer/orders/{id}/generate-bast': requiring(
      'pm',
      move(['received'], 'bast_generated', 'BAST terbit', ({ input }) => ({
        payment_method_id: String(input.pm),
      })),
    ),
    // It answers the bare column, with no envelope.
    'POST /buyer/orders/{id}/create-va2': withOrder((order) => {
      const { totalPrice, taxPrice, lateCharge } = order.details as Row;
      const amount =
        Number(totalPrice) + Number(taxPrice) + Number(order.shipping_cost) - Number(lateCharge ?? 0);
      order.payment_method_id = 2;
      order.payments = {
        pm2: { va: 8800000000 + Number(order.id), amount: amount.toFixed(2), expired: '2036-12-01', paid: 0 },
      };
      return { json: order.payments };
    }),
    'POST /buyer/orders/check-va': requiring('order_id pm', () => ok('Belum ada pembayaran')),
    'POST /buyer/orders/{id}/payment1': proof('bank_origin bank_account bank_destination transferred', 17),
    'POST /buyer/orders/{id}/payment2': proof('', 2),
  },
};
