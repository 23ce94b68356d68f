import { describe, expect, test } from 'vitest';
import type { Wire } from './support/client';
import { png } from './support/files';
import { DAY, HOUR, openMarket, TODAY } from './support/market';
import {
  bastBody,
  BOOK,
  dealAt,
  MIXED,
  PAPER,
  placeOrder,
  STEPS,
  stockOf,
  tryUpload,
  upload,
  type Deal,
} from './support/steps';

/** Every write on an order, with the statuses of a smooth purchase that allow it. */
function writesOf({
  order,
  buyerPath,
  sellerPath,
}: Deal): [path: string, body: object, allowedIn: string[]][] {
  const proof = { order_id: order.id, pm: 2, date: TODAY, payment_file: 'uploads/x.png' };
  return [
    [`${buyerPath}/canceled`, { reason: 'Pesanan ganda' }, ['ready']],
    [`${buyerPath}/process-merchant-offer`, { accept: true }, []],
    [`${buyerPath}/process-merchant-offer`, { accept: false }, []],
    [`${buyerPath}/arrived`, {}, ['delivery']],
    [`${buyerPath}/create-bast`, bastBody(order), ['delivered', 'bast_created']],
    [`${buyerPath}/receive`, { images: ['uploads/x.png'] }, ['bast_created']],
    [`${buyerPath}/generate-bast`, { pm: 2 }, ['received']],
    ...[
      `${buyerPath}/create-va2`,
      `${buyerPath}/payment1`,
      `${buyerPath}/payment2`,
      '/buyer/orders/create-va',
      '/buyer/orders/check-va',
      '/buyer/orders/upload-va',
    ].map((path): [string, object, string[]] => [path, proof, ['bast_generated']]),
    [`${sellerPath}/time-limit`, { time_limit: 5, shipping_cost: 0 }, ['ready']],
    [`${sellerPath}/reject`, { reason_rejection: 'Stok habis' }, ['ready', 'processed']],
    [`${sellerPath}/courier`, { courier_receipt: 'X1' }, ['processed']],
  ];
}

const everything = ({ market }: Deal): unknown[] =>
  ['orders', 'order_items', 'order_events', 'notifications', 'products'].map((table) =>
    market.sql(`SELECT * FROM ${table}`),
  );

test('a move that the status forbids is refused and changes nothing', async () => {
  const deal = await dealAt('ready');
  for (const step of [async () => {}, ...Object.values(STEPS)]) {
    await step(deal);
    const status = (await deal.details()).purchase_status;
    const before = everything(deal);
    for (const [path, body] of writesOf(deal).filter(([, , allowedIn]) => !allowedIn.includes(status))) {
      const answer = await (path.startsWith('/buyer') ? deal.school : deal.shop).post(path, body);
      expect(answer.status, `${path} in ${status}`).toBe(409);
    }
    expect(everything(deal)).toEqual(before);
  }
});

test('an order is closed to visitors, the wrong role, and other schools and shops', async () => {
  const deal = await dealAt('bast_generated');
  const { market, order, buyerPath } = deal;
  const [visitor, otherSchool, otherShop] = [
    await market.visitor(),
    await market.buyer('swasta'),
    await market.seller(2),
  ];
  const reads = [
    `${buyerPath}/details`,
    `${buyerPath}/activities`,
    `${buyerPath}/sign`,
    `/seller/orders/${order.id}`,
    `/seller/orders/${order.id}/log`,
  ];
  const before = everything(deal);

  for (const [path, body] of [...writesOf(deal), ...reads.map((read) => [read] as const)]) {
    const callers = path.startsWith('/buyer')
      ? [visitor, deal.shop, otherSchool]
      : [visitor, deal.school, otherShop];
    const answers = await Promise.all(
      callers.map((caller) => (body ? caller.post(path, body) : caller.get(path))),
    );
    expect(
      answers.map((answer) => answer.status),
      path,
    ).toEqual([401, 403, 404]);
  }
  for (const path of [
    `/static/${(await deal.details()).details.images[0]}`,
    `/document/${order.order_no}/bast`,
  ]) {
    const answers = await Promise.all(
      [visitor, otherSchool, otherShop, deal.school, deal.shop].map((caller) => caller.get(path)),
    );
    expect(
      answers.map((answer) => answer.status),
      path,
    ).toEqual([401, 404, 404, 200, 200]);
  }
  expect((await tryUpload(otherSchool, order.id, 'payment', png())).status).toBe(404);
  expect((await otherSchool.read('/buyer/orders')).total).toBe(0);
  expect((await otherShop.read('/apiv1/customerorders/merchant')).result.total).toBe(0);
  expect(everything(deal)).toEqual(before);
});

describe('an order that ends unfulfilled gives its stock back', () => {
  test('once, when school and seller end it at the same moment', async () => {
    const { school, shop, buyerPath, sellerPath } = await dealAt('ready');
    expect((await school.post(`${buyerPath}/canceled`, { reason: 'x'.repeat(161) })).status).toBe(422);
    expect((await shop.post(`${sellerPath}/reject`, { reason_rejection: 'x'.repeat(141) })).status).toBe(422);
    const answers = await Promise.all([
      school.post(`${buyerPath}/canceled`, { reason: 'x'.repeat(160) }),
      shop.post(`${sellerPath}/reject`, { reason_rejection: 'x'.repeat(140) }),
    ]);
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
    expect(await stockOf(school, PAPER)).toBe(500);
  });

  test('after five days without an answer, dated at the deadline', async () => {
    const { market, school, details } = await dealAt('ready');
    market.pass(5 * DAY - 1);
    expect((await details()).purchase_status).toBe('ready');
    market.pass(HOUR);
    expect(await details()).toMatchObject({
      purchase_status: 'canceled',
      status_updated_at: '2026-11-14T02:00:00.000000Z',
    });
    expect(await stockOf(school, PAPER)).toBe(500);
    expect((await school.read('/buyer/notifications')).data).toMatchObject([
      { created_at: '2026-11-14T02:00:00.000000Z' },
      {
        created_at: '2026-11-12T02:00:00.000000Z',
        data: { title: 'Pesanan belum dijawab penjual selama 3 hari' },
      },
    ]);
  });
});

describe('the seller', () => {
  test.each([
    [{ time_limit: 15, shipping_cost: 195_500 }, true, { purchase_status: 'processed', time_limit: 15 }, 490],
    [
      { time_limit: 14, shipping_cost: 100_000 },
      false,
      { purchase_status: 'canceled', shipping_cost: 195_500 },
      500,
    ],
  ])('needs the consent of the school for %j', async (terms, accept, outcome, stock) => {
    const { school, shop, buyerPath, sellerPath, details } = await dealAt('ready');
    await shop.write(`${sellerPath}/time-limit`, terms);
    expect(await details()).toMatchObject({
      ...terms,
      purchase_status: 'proposed',
      previous_terms: { time_limit: 14, shipping_cost: 195_500 },
    });
    await school.write(`${buyerPath}/process-merchant-offer`, { accept });
    expect(await details()).toMatchObject({ ...outcome, previous_terms: null });
    expect(await stockOf(school, PAPER)).toBe(stock);
  });

  test('may ship by a courier without a waybill', async () => {
    const { shop, order, sellerPath } = await dealAt('processed');
    await shop.write(`${sellerPath}/courier`, { courier_receipt: ' ' });
    expect(await shop.read(`/seller/orders/${order.id}`)).toMatchObject({
      purchase_status: 'delivery',
      courier_receipt: null,
    });
  });

  test('needs none for the own courier, whose cost the operator confirms', async () => {
    const { school, shop, order, buyerPath, sellerPath } = await dealAt('processed', MIXED, 'shop');
    expect(await shop.refusal(`/seller/orders/${order.id}/pickup`)).toContain('409');
    await shop.write(`${sellerPath}/courier`, { courier_receipt: '' });
    await shop.write(`/practice/orders/${order.id}/moves`, { name: 'confirmShippingCost' });
    expect((await school.read(`${buyerPath}/activities`)).slice(0, 2)).toMatchObject([
      { event: 'delivery', properties: { user: { name: 'Operator (simulasi)' } } },
      { event: 'delivery_cost', properties: { user: { name: 'Penjual Latihan 1' } } },
    ]);
  });

  test('needs neither courier nor waybill for services', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const [service] = (await school.read('/public/products?q=jasa jilid')).data;
    const order = await placeOrder(school, { [service.id]: 2 }, null);
    expect(order).toMatchObject({ needs_shipping: 0, shipping_cost: 0, courier_detail: null });
    const shop = await market.seller(service.merchant_id);
    await shop.write(`/apiv1/customerorder/${order.id}/time-limit`, { time_limit: 3, shipping_cost: 0 });
    await shop.write(`/apiv1/customerorder/${order.id}/courier`);
    expect((await shop.read(`/seller/orders/${order.id}`)).purchase_status).toBe('delivery');
  });
});

describe('the BAST', () => {
  test('is checked field by field', async () => {
    const { school, order, buyerPath, details } = await dealAt('delivered');
    const whole = bastBody(order);
    const [first, second] = whole.bast_items;
    for (const [field, body] of [
      ['bast.sign_name', bastBody(order, { sign_name: '  ' })],
      ['bast.sign_phone', bastBody(order, { sign_phone: '12' })],
      ['bast.document_date', bastBody(order, { document_date: '2026-11-08' })],
      ['bast.document_date', bastBody(order, { document_date: '2026-11-10' })],
      ['bast.document_date', bastBody(order, { document_date: '2026-02-30' })],
      ['bast.late_charge', bastBody(order, { late_charge: 826_774 })],
      ['bast.late_charge', bastBody(order, { late_charge: 230_501 }, [0, 1, 0])],
      ['bast.images', bastBody(order, { images: ['uploads/lain.png'] })],
      ['bast_items.1.quantity', bastBody(order, {}, [10, 3, 3])],
      ['bast_items.0.quantity', bastBody(order, {}, [-1, 2, 3])],
      ['bast_items', bastBody(order, {}, [0, 0, 0])],
      ['bast_items', { ...whole, bast_items: [first, second] }],
      ['bast_items', { ...whole, bast_items: [first, second, second] }],
    ]) {
      expect(Object.keys((await school.post(`${buyerPath}/create-bast`, body)).body.errors)).toEqual([field]);
    }
    expect((await details()).details).toBeNull();
    await school.write(
      `${buyerPath}/create-bast`,
      bastBody(order, { late_charge: 826_773, sign_phone: '+62 812-0000-000', sign_id: '' }),
    );
    expect((await details()).details).toMatchObject({
      lateCharge: 826_773,
      signPhone: '08120000000',
      signId: null,
    });
  });

  test('needs a photo of this order, and its signer is suggested for the next', async () => {
    const deal = await dealAt('delivered');
    const { school, buyerPath, order } = deal;
    expect((await school.read(`${buyerPath}/sign`)).sign_name).toBe('Kepala Sekolah Latihan');
    await STEPS.bast_created(deal);

    const next = await placeOrder(school);
    const nextDeal = {
      ...deal,
      order: next,
      buyerPath: `/buyer/orders/${next.id}`,
      sellerPath: `/apiv1/customerorder/${next.id}`,
    };
    expect((await school.read(`${nextDeal.buyerPath}/sign`)).sign_name).toBe('Guru Pemeriksa');
    for (const step of [STEPS.processed, STEPS.delivery, STEPS.delivered]) await step(nextDeal);
    for (const images of [undefined, [], [await upload(school, next.id, 'bast')]]) {
      expect((await school.post(`${buyerPath}/receive`, { images })).status).toBe(422);
    }
    expect((await tryUpload(school, order.id, 'bast', Buffer.from('%PDF-1.4'))).body.message).toBe(
      'Format yang diperbolehkan hanya png, jpg, jpeg',
    );
  });
});

test('order lists are newest first, and filter by status and by words', async () => {
  const { school, shop, order } = await dealAt('processed');
  const second = await placeOrder(school, { [BOOK]: 1 });
  const ids = async (query: string): Promise<number[]> =>
    (await school.read(`/buyer/orders?${query}`)).data.map((row: Wire) => row.id);
  for (const query of ['', 'q=&status=', 'status=ready,processed', 'q=pena+toko'])
    expect(await ids(query), query).toEqual([second.id, order.id]);
  for (const query of ['status=processed', 'q=KERTAS', `q=${order.order_no}`])
    expect(await ids(query), query).toEqual([order.id]);
  for (const query of ['status=unknown', 'q=%25', 'q=_']) expect(await ids(query), query).toEqual([]);
  expect(
    (await shop.read('/apiv1/customerorders/merchant?keyword=negeri&pageSize=1&currentPage=2')).result,
  ).toMatchObject({ total: 2, last_page: 2, data: [{ id: order.id }] });
});

test("each of the school's users is told of others' moves, and reads on their own", async () => {
  const { market, school, order } = await dealAt('delivered');
  const treasurer = await market.buyer('bendahara');
  const { data } = await school.read('/buyer/notifications');
  expect(data).toMatchObject([
    {
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      read_at: null,
      data: { title: 'Pesanan dikirim', order_id: order.id },
    },
    { data: { title: 'Pesanan diterima penjual', message: expect.stringContaining(order.order_no) } },
  ]);
  expect((await treasurer.get(`/buyer/notifications/${data[0].id}/read`)).status).toBe(404);
  await school.read(`/buyer/notifications/${data[0].id}/read`);
  await treasurer.read('/buyer/notifications/read-all');
  expect(await school.read('/buyer/notifications/refresh')).toEqual({ unread: 1 });
  expect(await treasurer.read('/buyer/notifications/refresh')).toEqual({ unread: 0 });
});
