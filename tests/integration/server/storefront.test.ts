import { afterAll, beforeAll, expect, test } from 'vitest';
import { COURIER_NAMES } from '@/shared/domain/orders/couriers';
import type { Client, Wire } from './support/client';
import { DAY, HOUR, Market, openMarket } from './support/market';
import { BOOK, cartOf, PAPER } from './support/steps';

const market = new Market();
let visitor: Client;
let school: Client;

const idsOf = (rows: Wire[]): number[] => rows.map((row) => row.id);

beforeAll(async () => {
  await market.start();
  [visitor, school] = await Promise.all([market.visitor(), market.buyer()]);
});
afterAll(() => market.dispose());

test('the home page has all its rows, and every banner leads somewhere', async () => {
  const home = await visitor.read('/public/home');
  expect(home.categories).toEqual(await visitor.read('/public/product-categories'));
  expect(idsOf(home.products).slice(0, 3)).toEqual([1, 2, 3]);
  expect(new Set(home.merchants.map((shop: Wire) => shop.type))).toEqual(new Set([0, 1, 2, 3]));
  expect(home.promos[0]).toMatchObject({ code: 'LATIHANATK', valid_to: '2026-12-31' });
  expect(JSON.stringify(home)).not.toMatch(/npwp|ktp|bank|signer|password/i);
  const banners = await visitor.write('/public/banners/active');
  expect(banners.map((banner: Wire) => Boolean(banner.product_category_id ?? banner.merchant_id))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('some flash sales run every day, set the price, and end at midnight', async () => {
  const own = await openMarket();
  const buyer = await own.buyer();
  const [product] = (await buyer.read('/public/home')).flash_sales;
  const path = `/public/flashsale/product/${product.id}`;
  expect(product.flash_sale.ends_at).toBe('2026-11-09T17:00:00.000000Z');
  await buyer.write('/buyer/carts/add', { product_id: product.id, quantity: product.min_order });
  const price = async (): Promise<number> => (await cartOf(buyer, 1)).cart_items[0].price;

  own.pass(15 * HOUR - 1);
  expect((await buyer.read(path)).result).toEqual(product.flash_sale);
  expect(await price()).toBe(product.flash_sale.price);
  own.pass(1);
  expect(await buyer.read(path)).toMatchObject({ status: 'success', result: null });
  expect(await price()).toBe(product.price);
  for (let day = 0; day < 3; day++, own.pass(DAY)) {
    const running = (await buyer.read('/public/home')).flash_sales;
    expect(running.length).toBeGreaterThan(5);
    expect(
      running.filter((each: Wire) => each.merchant_id === 1 || each.flash_sale.price >= each.price),
    ).toEqual([]);
  }
});

test('suggestions forgive case, order and partial words, and name each product once', async () => {
  const suggest = (q: string): Promise<Wire> => visitor.read(`/public/search/suggestion?q=${q}`);
  expect(await suggest('PELAJ lapt')).toMatchObject({
    products: [{ name: 'Laptop Pelajar 14 inci 8 GB/256 GB' }],
    merchants: [],
  });
  expect(await suggest('nusan PENA toko')).toMatchObject({ products: [], merchants: [{ id: 1 }] });
  for (const nothing of ['', '%25']) expect(await suggest(nothing)).toEqual({ products: [], merchants: [] });
});

test('ratings are the average of the reviews shown', async () => {
  for (const [thing, reviews] of [
    [`/public/products/${PAPER}`, `/public/products/reviews/${PAPER}`],
    ['/public/merchants/3', '/public/merchants/3/reviews'],
  ] as const) {
    const { data, total } = await visitor.read(reviews);
    const { rating, review_count } = await visitor.read(thing);
    expect(review_count).toBe(total);
    expect(rating).toBeCloseTo(data.reduce((all: number, each: Wire) => all + each.rating, 0) / total, 1);
    expect(data[0]).toMatchObject({
      message: expect.stringContaining('fiktif'),
      school: { name: expect.any(String) },
    });
  }
});

test('a school asks and replies, and its words stay as typed', async () => {
  const questions = async (): Promise<Wire[]> =>
    (await visitor.read(`/public/products/discussions/${PAPER}`)).data;
  expect((await questions()).at(-1).merchant_discuss_replies).toMatchObject([
    { merchant: { name: 'Toko Pena Nusantara' }, school: null },
  ]);
  const path = `/buyer/products/${PAPER}/discussion`;
  const message = '<i>Ada</i> ukuran "F4"?';
  await school.write(path, { message });
  await school.write(`/buyer/products/${(await questions())[0].id}/discussion-reply`, {
    message: 'Sudah ketemu',
  });
  const [asked] = await questions();
  expect(asked).toMatchObject({
    message,
    merchant_discuss_replies: [{ message: 'Sudah ketemu', school: { name: 'SD Negeri 1 Latihan' } }],
  });

  for (const bad of [' ', 'x'.repeat(1001)])
    expect(await school.refusal(path, { message: bad })).toMatch(/^422/);
  expect(await visitor.refusal(path, { message })).toMatch(/^401/);
  expect(
    await school.refusal(`/buyer/products/${asked.merchant_discuss_replies[0].id}/discussion-reply`, {
      message,
    }),
  ).toMatch(/^404/);
});

test('availability is asked with a bare list', async () => {
  market.sql('UPDATE products SET stock = 0 WHERE id = ?', BOOK);
  expect(await visitor.write('/public/products/check-available', [PAPER, BOOK, 9999])).toEqual([
    { id: PAPER, available: 1, qty_available: 500 },
    { id: BOOK, available: 0, qty_available: 0 },
    { id: 9999, available: 0, qty_available: 0 },
  ]);
  expect(await visitor.write('/public/products/check-available', [])).toEqual([]);
});

test('shops are searched by words, by what they sell, and without some', async () => {
  const search = async (query: string): Promise<number[]> =>
    idsOf((await visitor.read(`/public/merchants?${query}`)).data);
  const categories = await visitor.read('/public/product-categories');
  const [books, furniture] = ['Buku', 'Mebel'].map(
    (name) => categories.find((each: Wire) => each.name === name).id,
  );
  expect(await search('q=LENT grosir')).toEqual([3]);
  expect(await search(`categories[]=${furniture}`)).toEqual([2, 6, 7]);
  expect(await search(`categories[]=${furniture}&categories[]=${books}&excludes[]=2&excludes[]=7`)).toEqual([
    1, 3, 5, 6,
  ]);
  expect((await visitor.get('/public/merchants/99')).status).toBe(404);
});

test("a shop's page has its etalase, notes, packages and other goods", async () => {
  expect(await visitor.read('/public/merchants/1')).toMatchObject({
    city: { name: 'Kota Semarang' },
    province: { name: 'Jawa Tengah' },
  });
  const shelf = (await visitor.read('/public/merchant-storages/1')).find(({ name }: Wire) => name === 'Buku');
  const { data } = await visitor.read(`/public/products/merchant/1?etalase=${shelf.id}&sort=cheapest`);
  expect(data.map((book: Wire) => book.price)).toEqual([27_000, 29_000, 32_000, 35_000, 44_000, 52_000]);
  expect((await visitor.read('/public/merchantnote/merchant/1/show')).result[0].title).toBe('Jam layanan');

  const [first] = await visitor.read('/public/products/merchant/1/packages');
  expect(await visitor.read(`/public/products/packages/${first.id}`)).toEqual(first);
  const others = await visitor.read(`/public/merchantproducts/${PAPER}/others`);
  expect(others[0].category_name).toBe('Kertas');
  expect(others.filter((other: Wire) => other.merchant_id !== 1 || other.id === PAPER)).toEqual([]);
});

test('the shops offer all 24 couriers between them, and Fajar at the postal rate', async () => {
  for (let shop = 1; shop <= 8; shop++) {
    const { data } = await school.read(`/public/products/merchant/${shop}?sort=most_expensive`);
    await school.write('/buyer/carts/add', { product_id: data[0].id, quantity: 1 });
  }
  await school.read('/buyer/carts/refresh-shipping');
  const lists = (await school.read('/buyer/carts')).map((cart: Wire) => cart.shipping_list);
  expect(new Set(lists.flat().map((option: Wire) => option.code))).toEqual(
    new Set(Object.keys(COURIER_NAMES)),
  );
  const [post] = lists[4];
  expect(post.name).toBe('Pos Indonesia Reguler');
  expect(lists[4].filter(({ code }: Wire) => code === 'fajar')).toMatchObject([
    { name: 'Fajar Paket Kilat Khusus', cost: post.cost },
  ]);
});

test('a school follows a shop once, and only it can stop', async () => {
  const count = async (): Promise<number> =>
    (await visitor.read('/public/merchantfollowers/merchant/1/total')).result.total;
  const following = async (): Promise<Wire> =>
    (await school.read('/apiv1/merchantfollower/customer/merchant/1')).result;
  const before = await count();
  expect(await following()).toBeNull();
  for (const user of [school, await market.buyer('bendahara')])
    await user.write('/apiv1/merchantfollower/merchant/1/new');
  const { id } = await following();
  expect((await school.write('/apiv1/merchantfollowers/customer')).result).toMatchObject([
    { id, merchant: { id: 1 } },
  ]);
  await (await market.buyer('zona2')).delete(`/apiv1/merchantfollower/delete/${id}`);
  expect(await count()).toBe(before + 1);
  for (const attempt of [1, 2])
    expect((await school.delete(`/apiv1/merchantfollower/delete/${id}`)).status, `${attempt}`).toBe(200);
  expect([await following(), await count()]).toEqual([null, before]);
});
