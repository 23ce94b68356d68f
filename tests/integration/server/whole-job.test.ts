import { expect, test } from 'vitest';
import type { Wire } from './support/client';
import { pdfPages, png } from './support/files';
import { openMarket, TODAY } from './support/market';
import { bastBody, BOOK, mapCart, MARKER, PAPER, stockOf, upload } from './support/steps';

test('a school buys, receives and pays, and loses nothing to a restart', async () => {
  const market = await openMarket();
  const school = await market.buyer();

  const [paper] = (await school.read('/public/products?q=kertas')).data;
  expect(paper).toMatchObject({ id: PAPER, name: 'Kertas HVS A4 70 gsm', price: 50_000, unit: 'rim' });
  await school.write('/buyer/carts/add', { product_id: PAPER, quantity: 10 });
  await school.write('/buyer/carts/add', { product_id: BOOK, quantity: 2 });
  await school.write('/buyer/carts/add', { product_id: MARKER, quantity: 3 });
  await school.read('/buyer/carts/refresh-shipping');
  const [cart] = await school.read('/buyer/carts');
  expect(cart).toMatchObject({ total_price: 575_650, tax_price: 55_623, shipping_cost: null });
  expect(cart.shipping_list[0]).toMatchObject({ name: 'JNE Reguler', cost: 195_500 });
  await school.write('/buyer/carts/pick-shipping', {
    cart_id: cart.id,
    service: cart.shipping_list[0].service,
  });
  await school.write('/buyer/carts/update-funding', {
    cart_id: cart.id,
    funding_source: { code: 'BOSREG2026', name: 'BOS Reguler 2026', year: 2026 },
  });
  await mapCart(school, cart.id);
  const placed = await school.write('/buyer/carts/checkout', {
    carts: [{ id: cart.id, note: 'Antar pagi', time_limit: 10, grand_price: 826_773 }],
  });
  expect(placed).toMatchObject({
    code: 200,
    data: { orders: [{ purchase_status: 'ready', note: 'Antar pagi' }] },
  });
  const [order] = placed.data.orders;
  const path = `/buyer/orders/${order.id}`;
  expect(await school.read('/buyer/carts')).toEqual([]);
  expect(await stockOf(school, PAPER)).toBe(490);

  const shop = await market.seller();
  expect(await shop.read('/apiv1/customerorders/merchant?purchaseStatus=ready&currentPage=1')).toMatchObject({
    status: 'success',
    result: { total: 1, data: [{ id: order.id, school: { name: 'SD Negeri 1 Latihan' } }] },
  });
  await shop.write(`/apiv1/customerorder/${order.id}/time-limit`, {
    time_limit: 10,
    shipping_cost: 195_500,
    etd: '',
  });
  await shop.write(`/apiv1/customerorder/${order.id}/courier`, { courier_receipt: 'JNE123' });
  expect(await school.read('/buyer/notifications/refresh')).toEqual({ unread: 2 });

  await school.write(`${path}/arrived`);
  const photo = await upload(school, order.id, 'bast');
  await school.write(
    `${path}/create-bast`,
    bastBody(order, { late_charge: 1000, images: [photo] }, [9, 2, 3]),
  );
  await school.write(`${path}/receive`, { images: [photo] });
  await school.write(`${path}/generate-bast`, { pm: 2, other: null });
  await school.write(`${path}/create-va2`);
  const bast = await school.get(`/document/${order.order_no}/bast?user=buyer`);
  // One ream short: 826.773 − 48.000 − 5.280, less the fine of 1.000.
  expect(pdfPages(bast.bytes)[0]).toContain('Total Rp772.493');
  await school.write(`${path}/payment2`, {
    date: TODAY,
    payment_file: await upload(school, order.id, 'payment'),
  });

  await market.start();
  expect(await school.read(`${path}/details`)).toMatchObject({
    purchase_status: 'paid',
    courier_receipt: 'JNE123',
    total_price: 575_650,
    details: {
      signName: 'Guru Pemeriksa',
      lateCharge: 1000,
      totalQty: 14,
      totalPrice: 527_650,
      taxPrice: 50_343,
    },
    payments: { pm2: { va: expect.stringMatching(/^\d{16}$/), amount: 772_493, paid: false } },
    payment_date: TODAY,
    customer_order_items: [
      { quantity: 10, bast: { quantity: 9, totalPrice: 432_000, taxPrice: 47_520 } },
      {},
      {},
    ],
  });
  expect((await shop.get(`/static/${photo}`)).bytes).toEqual(png());
  const history = await shop.read(`/seller/orders/${order.id}/log`);
  expect(
    history
      .map((entry: Wire) => entry.event)
      .reverse()
      .join(' '),
  ).toBe('ready processed delivery delivered bast_created received bast_generated bast_generated paid');
});
