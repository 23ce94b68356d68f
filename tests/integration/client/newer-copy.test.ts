import { expect, test } from 'vitest';
import { keepReady } from '@/main/background/keep-ready';
import { NOW } from './support/app';
import { scriptedSchool, sent } from './support/backends';

const ROW = {
  id: 1,
  order_no: 'A1',
  purchase_status: 'ready',
  status_updated_at: '2026-11-10 08:00:00',
  total_price: 400,
  tax_price: 0,
  shipping_cost: 30,
};
const line = (id: number, quantity: number) => ({ id, quantity, price: 100, total_price: quantity * 100 });
const DETAILS = {
  ...ROW,
  bill: 430,
  note: 'Antar pagi',
  needs_shipping: false,
  merchant: { id: 3, name: 'Kenari', phone: '0812' },
  customer_order_items: [
    { ...line(11, 3), product_name: 'Atlas' },
    { ...line(12, 1), product_name: 'Globe' },
  ],
};

async function school() {
  const world = { now: Date.parse(NOW), row: ROW as object, details: DETAILS as object, isDown: false };
  const up = (json: () => object) => () => (world.isDown ? ('drop' as const) : { json: json() });
  const { app, backend } = await scriptedSchool(
    {
      'GET /buyer/orders': up(() => ({ data: [world.row], current_page: 1, last_page: 1, total: 1 })),
      'GET /buyer/orders/1/details': up(() => world.details),
      'GET /buyer/orders/1/activities': up(() => []),
    },
    { clock: () => new Date((world.now += 10)) },
  );
  await app.core.watcher.catchUp();
  await app.read('orders.details', { orderId: '1' });
  async function pageAfter(row: object) {
    world.row = { ...ROW, ...row };
    await app.read('orders.list');
    world.isDown = true;
    return (await app.core.operations.show(app.id, 'orders.details', { orderId: '1' })).data;
  }
  return { app, backend, world, pageAfter };
}

test('a newer row decides the status and figures, and the details keep the rest', async () => {
  const { pageAfter } = await school();
  const row = { purchase_status: 'processed', shipping_cost: 50, merchant: { id: 3, name: 'Kenari' } };
  expect(await pageAfter({ ...row, customer_order_items: [line(11, 3)] })).toMatchObject({
    status: 'processed',
    shippingCost: 50,
    bill: null,
    note: 'Antar pagi',
    needsShipping: false,
    merchant: { phone: '0812' },
    items: [{ productName: 'Atlas' }, { productName: 'Globe' }],
  });
});

test('lines that add up to the newer total are all the lines', async () => {
  const { pageAfter } = await school();
  const page = await pageAfter({ total_price: 200, customer_order_items: [line(11, 2)] });
  expect(page).toMatchObject({ totalPrice: 200, items: [{ productName: 'Atlas', quantity: 2 }] });
});

test('an account of the method before is not shown for the newer method', async () => {
  const { app, world, pageAfter } = await school();
  world.details = { ...DETAILS, payment_method_id: 2, payments: { pm2: { va: '22' } } };
  await app.read('orders.details', { orderId: '1' });
  expect(await pageAfter({ payment_method_id: 3 })).toMatchObject({
    paymentMethod: 3,
    payment: null,
    bill: 430,
  });
});

test('the backend’s own time of the status outranks when a copy was saved', async () => {
  const { world, pageAfter } = await school();
  world.now -= 365 * 86_400_000;
  const page = await pageAfter({ purchase_status: 'processed', status_updated_at: '2026-11-11 08:00:00' });
  expect(page).toMatchObject({ status: 'processed' });
});

test('offline, a list is as new as the order’s page', async () => {
  const { app, world } = await school();
  const { orderLists, accounts } = app.core;
  await orderLists.overview(accounts.active, 'now');
  world.details = { ...DETAILS, purchase_status: 'processed' };
  await app.read('orders.details', { orderId: '1' });
  world.isDown = true;
  const group = await orderLists.group(accounts.active, { q: '', statuses: ['processed'], page: 1 }, 'now');
  expect(group?.data.rows).toMatchObject([{ id: '1', status: 'processed' }]);
});

test('details that are behind their row are still fetched for offline use', async () => {
  const { app, backend, world } = await school();
  await app.read('orders.history', { orderId: '1' });
  world.row = { ...ROW, purchase_status: 'processed' };
  await app.core.orderLists.overview(app.core.accounts.active, 'now');
  backend.requests.length = 0;
  await keepReady(app.core.accounts.active, app.core, new AbortController().signal);
  expect(sent(backend, 'GET /buyer/orders/1/details')).toHaveLength(1);
});
