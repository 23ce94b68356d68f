import { expect, test } from 'vitest';
import { act } from './support/actions';
import type { Client, Wire } from './support/client';
import { DAY, HOUR } from './support/market';
import { dealAt, PAPER } from './support/steps';

const PREFERENCES = '/buyer/notifications/preferences';

const titlesFor = async (user: Client): Promise<string[]> =>
  (await user.read('/buyer/notifications')).data.map((each: Wire) => each.data.title);

test('tracking follows a pickup from the shop to the school', async () => {
  const deal = await dealAt('processed');
  const track = (): Promise<Wire> => deal.school.read(`${deal.buyerPath}/tracking`);
  expect(await track()).toEqual([]);
  expect((await act(deal, 'bookPickup')).courier_receipt).toBeNull();
  const { courier_receipt } = await act(deal, 'collect', 'scan', 'refuse', 'declineReturn', 'arrive');
  expect(courier_receipt).toBe('LATIHAN00000001');
  expect(await track()).toMatchObject([
    {
      cn_no: courier_receipt,
      status: 'Paket diterima',
      location: 'Kabupaten Magelang',
      process_received_by: 'Kepala Sekolah Latihan',
    },
    { status: 'Paket dalam perjalanan ke sekolah', process_received_by: null },
    { status: 'Paket dijemput kurir', location: 'Kota Semarang', time: '2026-11-09T02:00:00.000000Z' },
    { status: 'Menunggu dijemput kurir' },
  ]);
});

test('a complaint is one thread, which takes turns, closes and reopens', async () => {
  const deal = await dealAt('delivered');
  const { school, shop, order } = deal;
  const thread = async (): Promise<Wire> => (await school.read(`/buyer/complains/${order.id}/details`)).data;
  expect(await school.read(`/buyer/complains/${order.id}/details`)).toMatchObject({ code: 200, data: null });
  expect(await school.refusal(`/buyer/complains/${order.id}`, { message: ' ' })).toContain('422');
  expect((await deal.details()).purchase_status).toBe('delivered');

  await school.write(`/buyer/complains/${order.id}`, { message: '<b>Dua</b> rim basah' });
  const opened = await thread();
  expect(opened).toMatchObject({
    status: 'waiting_merchant',
    from: 'buyer',
    merchant_complain_histories: [{ role: 'buyer', message: '<b>Dua</b> rim basah' }],
  });
  await act(deal, 'sellerReply');
  expect((await thread()).status).toBe('waiting_customer');
  expect((await titlesFor(school))[0]).toBe('Penjual membalas komplain');
  await act(deal, 'reply', 'endComplaint');
  expect((await thread()).status).toBe('done');

  await act(deal, 'saveBast', 'complain');
  const { data } = await shop.read(`/seller/complains/${order.id}/details`);
  expect(data).toMatchObject({ id: opened.id, status: 'waiting_merchant' });
  expect(data.merchant_complain_histories.map((entry: Wire) => entry.role).join()).toBe(
    'buyer,merchant,buyer,buyer,buyer',
  );
});

test('a product is reviewed by its line, whose id may also be an order’s', async () => {
  const deal = await dealAt('bast_generated');
  const { school, order } = deal;
  await act(deal, 'openAccount', 'reportPaid', 'forwardPayment');
  const [first, second] = order.customer_order_items.map(
    ({ id }: Wire) => `/buyer/orders/${id}/product-review`,
  );
  expect(order.customer_order_items[0].id).toBe(order.id);
  expect(await school.refusal(second, { rating: 4 })).toContain('422');
  await school.write(second, { rating: 4, message: 'Sesuai' });
  expect(await school.read(`${first}?order_id=${order.id}`)).toEqual({});
  expect(await school.read(second)).toMatchObject({ rating: 4, message: 'Sesuai' });
});

test('a second review replaces the first, in public too', async () => {
  const deal = await dealAt('bast_generated');
  const { school, order, buyerPath } = deal;
  await act(deal, 'openAccount', 'reportPaid', 'forwardPayment');
  expect((await school.read(`${buyerPath}/merchant-review`)).data).toBeNull();
  const shopReviews = (await school.read('/public/merchants/1/reviews')).total;
  const item = { customer_order_item_id: order.customer_order_items[0].id };
  for (const bad of [
    { ...item, rating: 6 },
    { customer_order_item_id: 99, rating: 3 },
  ])
    expect(await school.refusal(`${buyerPath}/product-review`, bad)).toContain('422');

  for (const verdict of [{ rating: 5 }, { rating: 1, message: 'Kertasnya lembap' }]) {
    await school.write(`${buyerPath}/product-review`, { ...item, ...verdict });
    await school.write(`${buyerPath}/merchant-review`, verdict);
  }
  const kept = { rating: 1, message: 'Kertasnya lembap' };
  expect(await school.read(`${buyerPath}/product-review`)).toMatchObject([{ ...item, ...kept }]);
  expect((await school.read(`${buyerPath}/merchant-review`)).data).toMatchObject(kept);
  expect((await school.read(`/public/products/reviews/${PAPER}`)).data[0]).toMatchObject(kept);
  expect((await school.read(`/public/products/${PAPER}`)).review_count).toBe(6);
  expect((await school.read('/public/merchants/1/reviews')).total).toBe(shopReviews + 1);
});

test('the activity log names the order, newest first', async () => {
  const { school, order } = await dealAt('processed');
  expect((await school.read('/buyer/activities?page=1')).data).toMatchObject([
    { subject_id: order.id, subject_type: 'App\\Models\\CustomerOrder', event: 'processed' },
    {
      description: `${order.order_no}: Pesanan dibuat`,
      properties: { user: { name: 'Kepala Sekolah Latihan' } },
    },
  ]);
});

test('each user chooses what to be told, and the day-3 warning comes once', async () => {
  const deal = await dealAt('ready');
  const { market, school: head } = deal;
  const treasurer = await market.buyer('bendahara');
  const mute = (user: Client, key: string): Promise<Wire> =>
    user.put(PREFERENCES, { preferences: [{ key, enabled: false }] });
  expect((await mute(head, 'gosip')).status).toBe(422);
  await mute(head, 'order');
  await mute(treasurer, 'order');
  await mute(treasurer, 'reminder');
  expect((await head.read(PREFERENCES)).map(({ key, enabled }: Wire) => `${key} ${enabled}`)).toEqual([
    'order false',
    'payment true',
    'complaint true',
    'negotiation true',
    'reminder true',
  ]);

  market.pass(3 * DAY - 1);
  expect(await titlesFor(head)).toEqual([]);
  market.pass(HOUR);
  await act(deal, 'accept');
  await treasurer.put(PREFERENCES, { preferences: [{ key: 'order', enabled: true }] });
  await act(deal, 'ship');
  expect(await titlesFor(head)).toEqual(['Pesanan belum dijawab penjual selama 3 hari']);
  expect(await titlesFor(treasurer)).toEqual(['Pesanan dikirim']);
});
