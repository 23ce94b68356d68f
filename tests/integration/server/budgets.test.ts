import { expect, test } from 'vitest';
import type { Client, Wire } from './support/client';
import { DAY, openMarket } from './support/market';
import {
  activityOf,
  bastBody,
  BOOK,
  cartOf,
  dealAt,
  fillCart,
  mappingFor,
  MIXED,
  PAPER,
  placeOrder,
} from './support/steps';

const STATIONERY = 'Pengadaan alat tulis kantor';
const BOOKS = 'Pengadaan buku';
const SET_BUDGET = 'UPDATE activities SET budget = ? WHERE name = ?';

/** What has gone from the stationery's 25.000.000 and the books' 60.000.000. */
async function spent(school: Client): Promise<number[]> {
  return [
    25_000_000 - (await activityOf(school, STATIONERY)).remaining,
    60_000_000 - (await activityOf(school, BOOKS)).remaining,
  ];
}

test('every kind of goods has an activity under BOS Reguler', async () => {
  const school = await (await openMarket()).buyer();
  const regular = (await school.read('/buyer/rkas/activities')).filter(
    (each: Wire) => each.funding_code === 'BOSREG2026',
  );
  const leaves: number[] = [];
  for (const { id } of await school.read('/public/product-categories'))
    leaves.push(
      ...(await school.read(`/public/product-categories?parent=${id}`)).map((leaf: Wire) => leaf.id),
    );
  expect(regular.flatMap((each: Wire) => each.category_ids).sort()).toEqual(leaves.sort());
  expect(await activityOf(school, 'Pengadaan perangkat TIK')).toMatchObject({
    budget: 400_000_000,
    remaining: 400_000_000,
  });
});

test('an order spends from its activities until it is cancelled, and only in its own school and year', async () => {
  const { market, school, order, buyerPath } = await dealAt('ready');
  expect(order.customer_order_items.map((item: Wire) => item.activity.name)).toEqual([
    STATIONERY,
    BOOKS,
    STATIONERY,
  ]);
  // Paper 532.800 and markers 28.473; books 70.000. Of the shipping's 195.500, the books bear 70.000/631.273.
  expect(await spent(school)).toEqual([735_095, 91_678]);
  expect(await spent(await market.buyer('zona2'))).toEqual([0, 0]);
  await school.write(`${buyerPath}/canceled`, { reason: 'Salah perhitungan' });
  expect(await spent(school)).toEqual([0, 0]);

  const { id } = await placeOrder(school);
  await (await market.seller()).write(`/apiv1/customerorder/${id}/time-limit`, { time_limit: 14 });
  market.pass(53 * DAY);
  expect((await activityOf(await market.buyer(), BOOKS, 'BOSREG2027')).remaining).toBe(60_000_000);
});

test("spending follows the BAST's counts and fine, and a higher recount must still fit", async () => {
  const { market, school, order, buyerPath } = await dealAt('delivered');
  const path = `${buyerPath}/create-bast`;
  await school.write(path, bastBody(order, { late_charge: 1000 }, [5, 1, 3]));
  expect(await spent(school)).toEqual([266_400 + 28_473 + 174_758 - 1000, 35_000 + 20_742]);
  await school.write(path, bastBody(order, { late_charge: 200_000 }, [0, 1, 0]));
  expect(await spent(school)).toEqual([0, 30_500]);
  market.sql(SET_BUDGET, 91_677, BOOKS);
  expect(await school.refusal(path, bastBody(order))).toContain('kurang Rp1');
});

test("mapping refuses missing lines, other sources' and schools' activities, and a rupiah too much", async () => {
  const market = await openMarket();
  const [school, other] = [await market.buyer(), await market.buyer('zona2')];
  const cart = await fillCart(school, MIXED);
  const mapping = await mappingFor(school, cart.id);
  const [first, ...rest] = mapping.items;
  const refusal = (changes: object): Promise<string> =>
    school.refusal('/buyer/carts/map', { ...mapping, ...changes });

  expect(await refusal({ items: rest })).toBe('422 Data keranjang tidak sama dengan data mapping');
  expect(await refusal({ items: [{ ...first, id: 999 }, ...rest] })).toContain('tidak sama');
  expect(await refusal({ items: [first, first, rest[0]] })).toMatch(/^422/);
  expect(await refusal({ funding_code: 'BOSREG2025' })).toContain('Sumber dana ini tidak tersedia');
  expect(await refusal({ funding_code: 'BOSKIN2026' })).toContain('tidak ada dalam RKAS');
  const foreign = (await activityOf(other, STATIONERY)).id;
  expect(await refusal({ items: [{ ...first, activity_id: foreign }, ...rest] })).toContain(
    'tidak ada dalam RKAS',
  );
  expect(await other.refusal('/buyer/carts/map', mapping)).toMatch(/^404/);
  market.sql(SET_BUDGET, 735_094, STATIONERY);
  expect(await refusal({})).toBe(`422 Sisa anggaran ${STATIONERY} hanya Rp735.094, kurang Rp1`);
  expect(await cartOf(school, cart.id)).toEqual(cart);

  market.sql(SET_BUDGET, 735_095, STATIONERY);
  await school.write('/buyer/carts/map', mapping);
  await school.write('/buyer/carts/checkout', { carts: [cart.id] });
  expect((await activityOf(school, STATIONERY)).remaining).toBe(0);
});

test('another funding source clears the mapping, and the same one keeps it', async () => {
  const school = await (await openMarket()).buyer();
  const { id: cart_id } = await fillCart(school, { [BOOK]: 2 });
  await school.write('/buyer/carts/update-funding', { cart_id, funding_source: 'BOSREG2026' });
  expect((await cartOf(school, cart_id)).cart_items).toMatchObject([
    { quantity_map: 2, activity: { name: BOOKS } },
  ]);
  await school.write('/buyer/carts/update-funding', { cart_id, funding_source: 'BOSKIN2026' });
  expect((await cartOf(school, cart_id)).cart_items).toMatchObject([{ quantity_map: 0, activity: null }]);
});

test('carts that fit a budget one by one are refused together', async () => {
  const market = await openMarket();
  const school = await market.buyer();
  market.sql(SET_BUDGET, 100_000, STATIONERY);
  const [dearer] = (await school.read('/public/products/merchant/2?q=hvs a4 70')).data;
  // 55.500 + 25.500 and 56.610 + 25.500.
  const carts = [
    (await fillCart(school, { [PAPER]: 1 })).id,
    (await fillCart(school, { [dearer.id]: 1 })).id,
  ];
  for (const path of ['/buyer/carts/checkout', '/buyer/negotiations/checkout'])
    expect(await school.refusal(path, { carts })).toContain('hanya Rp19.000, kurang Rp63.110');
  expect((await school.read('/buyer/orders')).total).toBe(0);
});

test("a seller's dearer shipping counts only once accepted, and must fit", async () => {
  const { market, school, shop, buyerPath, sellerPath } = await dealAt('ready');
  await shop.write(`${sellerPath}/time-limit`, { time_limit: 14, shipping_cost: 200_000 });
  expect(await spent(school)).toEqual([735_095, 91_678]);
  const path = `${buyerPath}/process-merchant-offer`;
  market.sql(SET_BUDGET, 739_095, STATIONERY);
  expect(await school.refusal(path, { accept: true })).toContain('hanya Rp4.000, kurang Rp1');
  market.sql(SET_BUDGET, 739_096, STATIONERY);
  await school.write(path, { accept: true });
  expect((await activityOf(school, STATIONERY)).remaining).toBe(0);
});
