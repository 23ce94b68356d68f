import { expect, test } from 'vitest';
import { readInvoice } from '@/main/books/reading/read-invoice';
import { allOrders } from './support/actions';
import type { Client, Wire } from './support/client';
import { openExampleMarket } from './support/market';
import { SETTLED } from './support/spec';
import { bastBody, dealAt, STEPS } from './support/steps';

const read = async (school: Client, { order_no }: Wire, name: string) =>
  readInvoice((await school.get(`/document/${order_no}/${name}?user=buyer`)).bytes);

const linesOf = ({ customer_order_items, shipping_cost }: Wire, counts: number[] = []) => [
  ...customer_order_items.map((item: Wire, index: number) => {
    const [quantity, price] = [counts[index] ?? item.quantity, item.price + item.tax_price / item.quantity];
    return { text: item.product_name, quantity, price, total: quantity * price };
  }),
  ...(shipping_cost > 0
    ? [{ text: 'Ongkos kirim', quantity: 1, price: shipping_cost, total: shipping_cost }]
    : []),
];

test(
  'the app reads a paid example’s invoice as its order, and no other paper as one',
  { timeout: 120_000 },
  async () => {
    const school = await (await openExampleMarket()).buyer();
    const paid = (await allOrders(school)).filter((order) => SETTLED.includes(order.purchase_status));
    // The newest three are a compared order, a negotiated one, and one of two lines.
    for (const order of paid.slice(0, 3)) {
      expect(await read(school, order, 'invoice')).toMatchObject({
        operator: 'Mode Latihan',
        isProforma: false,
        invoiceNo: `${order.id}/INV/${order.order_no}`,
        orderNo: order.order_no,
        date: order.payment_date,
        seller: order.merchant.name,
        npsn: '00000001',
        lines: linesOf(order),
        doubts: [],
      });
    }
    for (const name of ['po', 'bast', 'kuitansi'])
      await expect(read(school, paid[0], name)).rejects.toThrow('bukan invoice');
  },
);

test('it reads a proforma with untaxed goods, a short count and a fine', async () => {
  const deal = await dealAt('delivered');
  const { school, order, buyerPath } = deal;
  await school.write(`${buyerPath}/create-bast`, bastBody(order, { late_charge: 5000 }, [8, 2, 3]));
  await STEPS.received(deal);
  await STEPS.bast_generated(deal);
  const lines = linesOf(order, [8, 2, 3]);
  expect(await read(school, order, 'proforma-invoice')).toMatchObject({
    isProforma: true,
    total: lines.reduce((all, { total }) => all + total, -5000),
    lines,
    doubts: ['Totalnya sudah dikurangi denda keterlambatan Rp5.000.'],
  });
});
