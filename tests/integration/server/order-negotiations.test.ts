import { expect, test } from 'vitest';
import type { Client, Wire } from './support/client';
import { COUNTER, DEAL, haggleOver, NEGO, REJECT } from './support/haggle';
import { activityOf, BOOK, PAPER, stockOf } from './support/steps';

async function orderToNegotiate(school: Client, id: number, reason = ''): Promise<Wire> {
  return (await school.write(`${NEGO}/checkout`, { carts: [{ id, reason }] })).data.orders[0];
}

const offerFor = (item: Wire, nego_price: number, message = 'Mohon turun'): object => ({
  customer_order_item_id: item.id,
  nego_price,
  message,
});

test('an order made to negotiate takes its negotiations along, and goes on once they are settled', async () => {
  const { school, shop, cart_id, propose } = await haggleOver();
  const [id] = await propose(44_400);
  const order = await orderToNegotiate(school, cart_id);
  const path = `/buyer/orders/${order.id}`;
  expect(order).toMatchObject({ purchase_status: 'nego', single_source_reason: null });
  expect(order.customer_order_items[0].negotiation).toMatchObject({
    id,
    status_nego: 'active',
    cart_id: null,
    customer_order_id: order.id,
  });
  expect(await stockOf(school, PAPER)).toBe(490);
  expect(await school.refusal(`${path}/process`)).toContain('Negosiasi belum selesai');
  await shop.write(DEAL, { id });
  expect((await school.read('/buyer/notifications')).data[0].data.order_id).toBe(order.id);

  const book = order.customer_order_items[1];
  await school.write(NEGO, offerFor(book, 50));
  await shop.write(COUNTER, { id: 2, merchant_price: 34_000 });
  await school.write(`${NEGO}/reply`, { negotiation_id: 2, nego_price: 32_000, message: 'Sedikit lagi' });
  await shop.write(COUNTER, { id: 2, merchant_price: 33_000 });
  await school.write(`${NEGO}/accept`, { negotiation_id: 2 });
  await school.write(`${path}/process`, { status: 'ready' });

  // 10 × 40.000 + 2 × 33.000 + 3 × 8.550, with tax 10 × 4.400 + 3 × 941.
  expect(await school.read(`${path}/details`)).toMatchObject({
    purchase_status: 'ready',
    total_price: 491_650,
    tax_price: 46_823,
  });
  // The books are 66.000 of 538.473, and bear that share of 23 kg at 8.500.
  expect((await activityOf(school, 'Pengadaan buku')).remaining).toBe(60_000_000 - 66_000 - 23_962);
  expect(await school.refusal(NEGO, offerFor(order.customer_order_items[2], 9000))).toMatch(/^409/);
  expect(await school.refusal(`${path}/process`)).toMatch(/^409/);
});

test("a single offer needs a price within the listed one and a message, on the school's own order", async () => {
  const { market, school, shop, cart_id } = await haggleOver();
  const order = await orderToNegotiate(school, cart_id);
  const [paper] = order.customer_order_items;
  expect(await school.refusal(NEGO, offerFor(paper, 0))).toBe('422 Harga nego harus lebih dari Rp0');
  expect(await school.refusal(NEGO, offerFor(paper, 53_281))).toContain('harus dibawah harga produk');
  for (const message of [' ', 'x'.repeat(231)])
    expect(await school.refusal(NEGO, offerFor(paper, 50_000, message))).toMatch(/^422/);
  const other = await market.buyer('zona2');
  expect(await other.refusal(NEGO, offerFor(paper, 50_000))).toMatch(/^404/);
  expect(await other.refusal(`/buyer/orders/${order.id}/process`)).toMatch(/^404/);

  await school.write(NEGO, offerFor(paper, 50_000));
  expect(await school.refusal(NEGO, offerFor(paper, 49_000))).toMatch(/^409/);
  await shop.write(COUNTER, { id: 1, merchant_price: 52_000 });
  expect(await school.refusal(`${NEGO}/reply`, { negotiation_id: 1, nego_price: 0, message: 'x' })).toContain(
    'lebih dari Rp0',
  );

  await shop.write(`/apiv1/customerorder/${order.id}/reject`, { reason_rejection: 'Stok kosong' });
  expect(await school.refusal(`${NEGO}/accept`, { negotiation_id: 1 })).toBe(
    '409 Negosiasi ini sudah dibatalkan.',
  );
  expect(await stockOf(school, PAPER)).toBe(500);
});

test('49.999.999 needs no reason', async () => {
  const { market, school, cart_id } = await haggleOver({ [BOOK]: 1 });
  market.sql('UPDATE products SET price = 49999999 - 8500 WHERE id = ?', BOOK);
  await school.write(`/buyer/orders/${(await orderToNegotiate(school, cart_id)).id}/process`);
});

test("50.000.000 from one shop needs a reason and the seller's answer, and may then grow", async () => {
  const { market, school, shop, cart_id } = await haggleOver({ [BOOK]: 1 });
  market.sql('UPDATE products SET price = 50000000 - 8500 WHERE id = ?', BOOK);
  expect(await school.refusal(`${NEGO}/checkout`, { carts: [{ id: cart_id, reason: ' ' }] })).toContain(
    'wajib disertai alasan',
  );
  const order = await orderToNegotiate(school, cart_id, 'Hanya satu penyedia');
  expect(order.single_source_reason).toBe('Hanya satu penyedia');

  const path = `/buyer/orders/${order.id}`;
  const offer = offerFor(order.customer_order_items[0], 45_000_000);
  await school.write(NEGO, offer);
  await school.write(`${NEGO}/cancel`, { negotiation_id: 1 });
  expect(await school.refusal(`${path}/process`)).toBe(
    '409 Belanja tanpa cukup pembanding wajib dinegosiasikan dahulu',
  );
  await school.write(NEGO, offer);
  await shop.write(REJECT, { negotiation_id: 2 });
  await school.write(`${path}/process`);

  await shop.write(`/apiv1/customerorder/${order.id}/time-limit`, { time_limit: 14, shipping_cost: 20_000 });
  await school.write(`${path}/process-merchant-offer`, { accept: true });
});

test('an agreement dearer than the ordered price must fit the budget, which the seller is not told', async () => {
  const { market, school, shop, cart_id, propose } = await haggleOver({ [BOOK]: 1 });
  const [id] = await propose(34_000);
  market.sql('UPDATE products SET price = 30000 WHERE id = ?', BOOK);
  market.sql('UPDATE activities SET budget = 38500');
  await orderToNegotiate(school, cart_id);
  expect(await shop.refusal(DEAL, { id })).toBe(
    '409 Harga ini menaikkan pesanan melewati batas belanja sekolah.',
  );
  await shop.write(COUNTER, { id, merchant_price: 34_500 });
  expect(await school.refusal(`${NEGO}/accept`, { negotiation_id: id })).toContain('kurang Rp4.500');
});
