import { expect, onTestFinished, test } from 'vitest';
import { allOrders } from './support/actions';
import type { Wire } from './support/client';
import { pdfPages } from './support/files';
import { DAY, Market, openExampleMarket } from './support/market';
import { SETTLED, STATUSES, UNFULFILLED } from './support/spec';
import { activityOf, placeOrder } from './support/steps';

test("kepsek's school starts with an order in every status, newest first, and a year of spending", async () => {
  const market = await openExampleMarket();
  const orders = await allOrders(await market.buyer());
  expect(new Set(orders.map((order) => order.purchase_status))).toEqual(new Set(STATUSES));
  const dates = orders.map((order) => order.created_at);
  expect(dates).toEqual(dates.toSorted().reverse());
  expect(market.sql('SELECT * FROM order_events WHERE created_at > ?', market.now.toISOString())).toEqual([]);

  const settled = orders.filter((order) => SETTLED.includes(order.purchase_status));
  expect(new Set(settled.map((order) => order.payment_date.slice(0, 7))).size).toBeGreaterThanOrEqual(9);
  expect(new Set(settled.map((order) => order.funding_source))).toEqual(
    new Set(['BOSREG2026', 'BOSKIN2026', 'BOSDA2026']),
  );
  expect(orders.filter((order) => order.compare_id !== null)).toHaveLength(1);

  const openGoods = orders
    .filter((order) => ![...SETTLED, ...UNFULFILLED].includes(order.purchase_status))
    .flatMap((order) => order.customer_order_items.map((item: Wire) => item.product_name));
  expect(openGoods.filter((name, index) => openGoods.indexOf(name) !== index)).toEqual([
    'Bola Sepak Ukuran 5',
  ]);
  expect(await allOrders(await market.buyer('swasta'))).toEqual([]);
});

test('the examples have their files, accounts and threads', async () => {
  const market = await openExampleMarket();
  const school = await market.buyer();
  const orders = await allOrders(school);
  const at = (status: string): Wire => orders.find((order) => order.purchase_status === status);

  expect(market.now.getTime() - Date.parse(at('ready').created_at)).toBe(DAY);
  for (const { payment_method_id, payments } of ['bast_generated', 'paid', 'payment_problem'].map(at)) {
    expect(payment_method_id).toBe(2);
    expect(Date.parse(payments.pm2.expired)).toBeGreaterThan(market.now.getTime() + DAY);
  }
  expect(pdfPages((await school.get(`/static/${at('closing').closing_file}`)).bytes)[0]).toContain('fiktif');
  expect((await school.get(`/static/${at('received').details.images[0]}`)).headers.get('content-type')).toBe(
    'image/png',
  );
  expect((await school.read('/buyer/complains')).data).toMatchObject([
    { customer_order_id: at('complained').id, status: 'waiting_customer' },
    { customer_order_id: at('complaint_closed').id, status: 'done' },
  ]);
});

test("the examples stay out of a trainee's way", async () => {
  const market = await openExampleMarket();
  const school = await market.buyer();
  for (const { order_no, merchant_id } of await allOrders(school)) {
    expect(order_no).toMatch(/^CTH-/);
    expect(merchant_id).not.toBe(1);
  }
  for (const name of ['Pengadaan alat tulis kantor', 'Pengadaan buku', 'Pengadaan perangkat TIK']) {
    const { remaining, budget } = await activityOf(school, name);
    expect(remaining).toBe(budget);
  }
  expect(await school.read('/buyer/notifications/refresh')).toEqual({ unread: 0 });
  expect(await school.read('/buyer/carts')).toEqual([]);
  expect((await placeOrder(school)).order_no).toMatch(/^LTH-20261109-/);
});

test("a first start on New Year's morning seeds every status too", async () => {
  const market = new Market(true);
  onTestFinished(() => market.dispose());
  market.now = new Date('2027-01-01T06:30:00+07:00');
  const orders = await allOrders(await (await market.start()).buyer());
  expect(new Set(orders.map((order) => order.purchase_status))).toEqual(new Set(STATUSES));
});
