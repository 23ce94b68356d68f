import { expect, test } from 'vitest';
import type { Client, Wire } from './support/client';
import { DEAL, haggleOver } from './support/haggle';
import { openMarket } from './support/market';
import { activityOf, BOOK, cartOf, fillCart, mapCart, mappingFor, PAPER, stockOf } from './support/steps';

const COMPARE = '/buyer/carts/compare';
const REQUESTS = '/seller/dashboard/compares';

async function groupsWith(school: Client, cart_id: number, ...shops: number[]): Promise<Wire[]> {
  for (const merchant_id of shops) await school.write(`${COMPARE}/add-group`, { cart_id, merchant_id });
  return (await school.read(`${COMPARE}?cart_id=${cart_id}`)).compare_groups;
}

const totalOf = (group: Wire): number => group.total_price + group.tax_price + group.shipping_cost;
const namesIn = (group: Wire): string[] => group.compare_items.map((item: Wire) => item.product.name);

test('38 laptops for some Rp250.000.000 are bought from the cheapest of three shops', async () => {
  const market = await openMarket();
  const school = await market.buyer();
  const [laptop] = (await school.read('/public/products/merchant/4?q=laptop pelajar')).data;
  const { id: cart_id } = await fillCart(school, { [laptop.id]: 38 }, null);
  const [, second] = await groupsWith(school, cart_id, 2);
  expect(await school.refusal(`${COMPARE}/checkout`, { cart_id, group_id: second.id })).toBe(
    '422 Belanja sebesar ini perlu 3 penyedia yang lengkap, baru ada 2',
  );

  // 38 × 1,11 × 5.950.000, 5.770.000 and 5.530.000, and 92 kg at 3.900, 1.000 and 2.500.
  const groups = await groupsWith(school, cart_id, 7);
  expect(groups.map(totalOf)).toEqual([251_329_800, 243_470_600, 233_485_400]);
  const { id: compare_id } = await school.read(`${COMPARE}?cart_id=${cart_id}`);
  const terms = { cart_id, group_id: groups[2].id, note: 'Untuk ANBK', time_limit: 21 };
  expect(await school.refusal(`${COMPARE}/checkout`, { ...terms, grand_price: 233_485_399 })).toContain(
    'Rp233.485.400',
  );
  const { data } = await school.write(`${COMPARE}/checkout`, { ...terms, grand_price: 233_485_400 });
  expect(data.orders).toMatchObject([
    {
      ...{ compare_id, merchant_id: 7, purchase_status: 'ready', time_limit: 21, shipping_cost: 230_000 },
      funding_source: 'BOSREG2026',
      customer_order_items: [
        { price: 5_530_000, quantity: 38, activity: { name: 'Pengadaan perangkat TIK' } },
      ],
    },
  ]);
  expect(await school.read('/buyer/carts')).toEqual([]);
  expect(await stockOf(school, laptop.id)).toBe(laptop.qty_available);
  expect((await activityOf(school, 'Pengadaan perangkat TIK')).remaining).toBe(166_514_600);
  const [{ offers }]: Wire = market.sql('SELECT offers FROM used_comparisons WHERE id = ?', compare_id);
  expect(JSON.parse(offers)).toMatchObject([
    { total: 251_329_800, chosen: false, merchant: { name: 'PT Tekno Cendekia Raya' } },
    { total: 243_470_600, chosen: false },
    { total: 233_485_400, chosen: true, lines: [{ price: 5_530_000, tax: 608_300 }] },
  ]);
});

test.each([
  [50_000_000, [], 'perbandingan penyedia'],
  [200_000_000, [2], 'perbandingan 3 penyedia'],
])(
  '%i needs one more seller than a rupiah less, also when an offer would reach it',
  async (edge, rivals, words) => {
    const { market, school, shop, cart_id } = await haggleOver({ [BOOK]: 1 });
    market.sql('UPDATE activities SET budget = 300000000');
    market.sql('UPDATE products SET price = ? WHERE id = ?', edge - 8500, BOOK);
    const [own] = await groupsWith(school, cart_id, ...rivals);
    const body = { cart_id, group_id: own.id };
    expect(await school.refusal(`${COMPARE}/checkout`, body)).toContain(
      `perlu ${rivals.length + 2} penyedia`,
    );
    market.sql('UPDATE products SET price = price - 1 WHERE id = ?', BOOK);
    const [{ id }] = (await school.write(`${COMPARE}/checkout`, body)).data.orders;

    await shop.write(`/apiv1/customerorder/${id}/time-limit`, { time_limit: 14, shipping_cost: 8501 });
    expect(await school.refusal(`/buyer/orders/${id}/process-merchant-offer`, { accept: true })).toContain(
      words,
    );
  },
);

test('a compared order may grow past 50.000.000', async () => {
  const { market, school, shop, cart_id } = await haggleOver({ [BOOK]: 1 });
  market.sql('UPDATE products SET price = 49999999 - 8500 WHERE id = ?', BOOK);
  const [own] = await groupsWith(school, cart_id, 2);
  const [{ id }] = (await school.write(`${COMPARE}/checkout`, { cart_id, group_id: own.id })).data.orders;
  await shop.write(`/apiv1/customerorder/${id}/time-limit`, { time_limit: 14, shipping_cost: 9000 });
  await school.write(`/buyer/orders/${id}/process-merchant-offer`, { accept: true });
});

test('shops are added once each, up to six, and the own one stays', async () => {
  const { school, cart_id } = await haggleOver();
  const [own] = await groupsWith(school, cart_id);
  expect(own).toMatchObject({
    merchant: { id: 1 },
    courier: { name: 'JNE Reguler' },
    confirmed: 0,
    time_limit: 14,
  });
  expect(totalOf(own)).toBe(826_773);
  const groups = await groupsWith(school, cart_id, 1, 2, 2, 3, 4, 5, 6, 6);
  expect(groups.map((group) => group.merchant.id)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(groups.map((group) => group.compare_items.length)).toEqual([3, 3, 2, 0, 2, 0]);
  expect(await school.refusal(`${COMPARE}/add-group`, { cart_id, merchant_id: 7 })).toContain(
    'Paling banyak 6',
  );
  expect(await school.refusal(`${COMPARE}/add-group`, { cart_id, merchant_id: 99 })).toMatch(/^404/);
  expect(await school.refusal(`${COMPARE}/drop-group`, { cart_id, group_id: own.id })).toMatch(/^422/);
  await school.write(`${COMPARE}/drop-group`, { cart_id, group_id: groups[1].id });
  expect(await groupsWith(school, cart_id, 7)).toHaveLength(6);
});

test('a shop counts only with a product of its own for every line, and enough of it', async () => {
  const { market, school, cart_id, cart } = await haggleOver();
  const [paper, book] = (await cart()).cart_items;
  const [, group] = await groupsWith(school, cart_id, 3);
  const ids = { cart_id, group_id: group.id };
  const [atlas] = await school.read('/public/products/search?merchant_id=3&q=atlas');
  const refusal = (): Promise<string> => school.refusal(`${COMPARE}/checkout`, ids);
  const incomplete = '422 Toko ini belum dapat memenuhi semua barang';
  expect(await refusal()).toBe(incomplete);

  const pick = { ...ids, cart_item_id: book.id };
  expect(await school.refusal(`${COMPARE}/add-item`, { ...pick, product_id: BOOK })).toContain(
    'tidak dijual',
  );
  expect(
    await school.refusal(`${COMPARE}/add-item`, { ...pick, product_id: group.compare_items[0].product.id }),
  ).toContain('sudah dipakai');
  await school.write(`${COMPARE}/add-item`, { ...pick, product_id: atlas.id });
  await school.write(`${COMPARE}/drop-item`, { ...ids, cart_item_id: paper.id });
  expect(namesIn((await groupsWith(school, cart_id))[1])).toEqual([atlas.name, 'Spidol Papan Tulis Hitam']);
  await school.write(`${COMPARE}/add-item`, {
    ...ids,
    cart_item_id: paper.id,
    product_id: group.compare_items[0].product.id,
  });

  // The wholesaler sells no fewer than six markers.
  expect(await refusal()).toBe(incomplete);
  market.sql('UPDATE products SET min_order = 1');
  market.sql('UPDATE products SET stock = 1 WHERE id = ?', atlas.id);
  expect(await refusal()).toBe(incomplete);
  market.sql('UPDATE products SET stock = 2 WHERE id = ?', atlas.id);
  await school.write(`${COMPARE}/checkout`, ids);
  expect(await stockOf(school, atlas.id)).toBe(0);
});

test("a comparison follows the cart's selection, negotiations and mapping", async () => {
  const { school, shop, cart_id, cart, propose } = await haggleOver({ [PAPER]: 1, [BOOK]: 1 });
  const [, rival] = await groupsWith(school, cart_id, 2);
  const body = { cart_id, group_id: rival.id };
  const [id] = await propose(44_400);
  expect(await school.refusal(`${COMPARE}/checkout`, body)).toContain('Negosiasi belum selesai');
  await shop.write(DEAL, { id });
  expect((await groupsWith(school, cart_id)).map((group) => group.compare_items[0].price)).toEqual([
    40_000, 51_000,
  ]);

  const cart_item_id = (await cart()).cart_items[1].id;
  await school.write('/buyer/carts/update-item', { cart_item_id, type: 'quantity', quantity: 2 });
  expect(await school.refusal(`${COMPARE}/checkout`, body)).toBe(
    '422 Data keranjang tidak sama dengan data mapping',
  );
  await school.write('/buyer/carts/update-item', { cart_item_id, type: 'select', selected: false });
  const [order] = (await school.write(`${COMPARE}/checkout`, body)).data.orders;
  expect(order.customer_order_items).toMatchObject([{ price: 51_000, negotiation: null }]);

  const [own, ...others] = await groupsWith(school, cart_id);
  expect(others).toEqual([]);
  expect(await school.refusal(`${COMPARE}/checkout`, { cart_id, group_id: own.id })).toBe(
    '422 Keranjang belum dipilih',
  );
  await school.write('/buyer/carts/update-cart', { cart_id, type: 'select', selected: true });
  await mapCart(school, cart_id);
  const [next] = (await school.write(`${COMPARE}/checkout`, { cart_id, group_id: own.id })).data.orders;
  expect(next.compare_id).not.toBe(order.compare_id);
});

test("a seller sees and confirms its own group only, until the cart's lines change", async () => {
  const { market, school, shop, cart_id } = await haggleOver({ [PAPER]: 1 });
  const rival = await market.seller(2);
  expect((await shop.read(REQUESTS)).total).toBe(0);
  const [, group] = await groupsWith(school, cart_id, 2);
  expect((await rival.read(REQUESTS)).data).toEqual([{ ...group, school: { name: 'SD Negeri 1 Latihan' } }]);
  expect((await shop.read(REQUESTS)).data).toMatchObject([{ merchant: { id: 1 } }]);

  const path = `/seller/${group.id}/confirm`;
  const terms = { time_limit: 7, shipping_cost: 12_345, shipping_etd: '1' };
  expect(await shop.refusal(path, terms)).toMatch(/^404/);
  expect(await rival.refusal(path, { ...terms, time_limit: 0 })).toMatch(/^422/);
  await rival.write(path, terms);
  expect((await groupsWith(school, cart_id))[1]).toMatchObject({
    confirmed: 1,
    time_limit: 7,
    shipping_cost: 12_345,
    courier: { etd: '1' },
  });
  for (const product_id of [PAPER, BOOK]) {
    await school.write('/buyer/carts/add', { product_id, quantity: 1 });
    expect((await groupsWith(school, cart_id))[1]).toMatchObject({
      confirmed: 0,
      time_limit: 14,
      shipping_cost: 20_000,
    });
    await rival.write(path, terms);
  }

  await mapCart(school, cart_id);
  const { data } = await school.write(`${COMPARE}/checkout`, { cart_id, group_id: group.id });
  expect(data.orders).toMatchObject([{ time_limit: 7, shipping_cost: 12_345 }]);
  expect((await rival.read(REQUESTS)).total).toBe(0);
});

test('a comparison is closed to other schools', async () => {
  const { market, school, cart_id } = await haggleOver();
  const [, group] = await groupsWith(school, cart_id, 2);
  const other = await market.buyer('zona2');
  const ownCart = await fillCart(other, { [PAPER]: 1 });
  const cart_item_id = (await cartOf(school, cart_id)).cart_items[0].id;
  const body = { cart_id, cart_item_id, group_id: group.id, merchant_id: 3, product_id: 4 };
  expect((await other.get(`${COMPARE}?cart_id=${cart_id}`)).status).toBe(404);
  expect(await other.refusal(`${COMPARE}/add-group`, body)).toMatch(/^404/);
  for (const path of ['drop-group', 'add-item', 'drop-item', 'checkout'])
    for (const id of [cart_id, ownCart.id])
      expect(await other.refusal(`${COMPARE}/${path}`, { ...body, cart_id: id }), path).toMatch(/^404/);
});

test('a budget that only the cheaper shop fits is mapped at that shop’s prices', async () => {
  const school = await (await openMarket()).buyer();
  // With 11%, 62 cost 409.479.000 here and 380.574.600 at shop 7, against a budget of 400.000.000.
  const [laptop] = (await school.read('/public/products/merchant/4?q=laptop pelajar')).data;
  await school.write('/buyer/carts/add', { product_id: laptop.id, quantity: 62 });
  const [{ id: cart_id }] = await school.read('/buyer/carts');
  const [own, , cheapest] = await groupsWith(school, cart_id, 2, 7);
  const mapping = await mappingFor(school, cart_id);
  expect(await school.refusal('/buyer/carts/map', mapping)).toContain('Sisa anggaran');

  await school.write('/buyer/carts/map', { ...mapping, group_id: cheapest.id });
  expect(await school.refusal(`${COMPARE}/checkout`, { cart_id, group_id: own.id })).toContain(
    'Sisa anggaran',
  );
  const { data } = await school.write(`${COMPARE}/checkout`, { cart_id, group_id: cheapest.id });
  expect(data.orders).toMatchObject([{ merchant_id: 7 }]);
});
