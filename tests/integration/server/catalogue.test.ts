import { afterAll, beforeAll, expect, test } from 'vitest';
import { Client, type Wire } from './support/client';
import { Market } from './support/market';

const market = new Market();
const visitor = new Client(market);
let products: Wire[];

async function listAll(query = '', client = visitor): Promise<Wire[]> {
  const found: Wire[] = [];
  for (let page = 1, last = 1; page <= last; page++) {
    const answer = await client.read(`/public/products?${query}&page=${page}`);
    found.push(...answer.data);
    last = answer.last_page;
  }
  return found;
}

const namesFor = async (typed: string): Promise<string[]> => [
  ...new Set((await listAll(`q=${encodeURIComponent(typed)}`)).map((product) => product.name)),
];

beforeAll(async () => {
  await market.start();
  products = await listAll();
});
afterAll(() => market.dispose());

test('eight shops sell several hundred overlapping products, 24 to a page', async () => {
  expect(new Set(products.map((product) => product.id)).size).toBeGreaterThanOrEqual(400);
  expect(new Set(products.map((product) => product.city_name)).size).toBe(8);
  for (const [name, offers] of Map.groupBy(products, (product) => product.name)) {
    expect(new Set(offers.map((offer) => offer.price)).size, name).toBeGreaterThanOrEqual(3);
  }
  for (const offer of products.filter(({ name }) => /^(Laptop|Proyektor|Meja|Kursi) /.test(name))) {
    expect(offer.price * offer.qty_available, offer.name).toBeGreaterThan(250_000_000);
  }
  expect(await visitor.read('/public/products?page=2')).toMatchObject({
    current_page: 2,
    per_page: 24,
    from: 25,
    to: 48,
    next_page_url: `${market.url}/public/products?page=3`,
  });
  expect(await visitor.read('/public/products?page=999')).toMatchObject({ data: [], next_page_url: null });
  expect((await visitor.read('/public/products?page=-1')).current_page).toBe(1);
});

test('the first three products keep their figures', async () => {
  const plain = { merchant_id: 1, min_order: 1, price_zone_1: 0, price_zone_5b: 0, with_shipping_cost: 0 };
  const wholesales = [
    { quantity: 10, price: 48_000 },
    { quantity: 50, price: 46_000 },
  ];
  expect(await Promise.all([1, 2, 3].map((id) => visitor.read(`/public/products/${id}`)))).toMatchObject([
    {
      ...plain,
      name: 'Kertas HVS A4 70 gsm',
      price: 50_000,
      taxed: 1,
      weight: 2200,
      qty_available: 500,
      wholesales,
    },
    {
      ...plain,
      name: 'Buku Cerita Rakyat Nusantara',
      kind: 'Buku',
      price: 35_000,
      taxed: 0,
      weight: 300,
      qty_available: 200,
      wholesales: [],
    },
    {
      ...plain,
      name: 'Spidol Papan Tulis Hitam',
      price: 8550,
      taxed: 1,
      weight: 25,
      qty_available: 300,
      wholesales: [],
    },
  ]);
  for (const id of ['0', '99999', 'abc', '1.0'])
    expect((await visitor.get(`/public/products/${id}`)).status).toBe(404);
});

test('books are exempt and have a valid ISBN', () => {
  for (const { isbn, taxed } of products.filter((product) => product.kind === 'Buku')) {
    const weighted = [...isbn].reduce((total, digit, place) => total + digit * (place % 2 ? 3 : 1), 0);
    expect([isbn.length, weighted % 10, taxed]).toEqual([13, 0, 0]);
  }
});

test('search forgives case, word order and partial words, and reads no syntax', async () => {
  for (const typed of ['70 a4 KERTAS', 'kert hvs A4 70', '"kertas" (a4) -70*', 'kértas a4 70']) {
    expect(await namesFor(typed), typed).toEqual(['Kertas HVS A4 70 gsm']);
  }
  expect(await namesFor('board 240')).toEqual(['Papan Tulis Whiteboard 120 x 240 cm']);
  for (const typed of [
    'kertas OR laptop',
    '%',
    '"',
    "'; DROP TABLE products; --",
    'text:kertas',
    '\0',
    '😀',
  ]) {
    expect(await namesFor(typed), typed).toEqual([]);
  }
});

test('price order follows what the viewer would pay', async () => {
  const school = await market.buyer('zona5b');
  const shown = (product: Wire): number =>
    Math.round(
      ((product.flash_sale?.price ?? (product.price_zone_5b || product.price)) *
        (product.taxed ? 111 : 100)) /
        100,
    );
  const cheapest = (await listAll('sort=cheapest', school)).map(shown);
  expect(cheapest).toEqual(cheapest.toSorted((a, b) => a - b));
  expect((await listAll('sort=most_expensive', school)).map(shown)).toEqual(cheapest.toReversed());
  const [min, max] = [cheapest[100], cheapest[130]];
  expect((await listAll(`sort=cheapest&min=${min}&max=${max}`, school)).map(shown)).toEqual(
    cheapest.filter((price) => price >= min && price <= max),
  );
});

test('each filter keeps what it names, and nothing else', async () => {
  const bandung = (await visitor.read('/public/locations')).find(({ name }: Wire) => name === 'Kota Bandung');
  const filters: Record<string, (product: Wire) => boolean> = {
    [`city=${bandung.id}`]: (product) => product.merchant_id === 7,
    'rat=5': (product) => product.rating === 5,
    'sc=1': (product) => product.name.includes('Bekas'),
    'sc=0&domestic=0': (product) => !product.is_secondhand && !product.is_domestic,
    'umkm=0': (product) => [3, 4].includes(product.merchant_id),
    // A visitor sees 8.550 + 941.
    'min=9491&max=9491': (product) => product.price === 8550,
  };
  for (const [query, keeps] of Object.entries(filters)) {
    const found = await listAll(query);
    expect(found.length, query).toBeGreaterThan(0);
    expect(found, query).toEqual(products.filter(keeps));
  }
  expect(await listAll('city=999')).toEqual([]);
  for (const query of ['rat=6', 'min=-1', 'sc=ya'])
    expect((await visitor.get(`/public/products?${query}`)).status).toBe(422);
});

test('a product has a slug of its own, a gallery, and a size unless it is a service', async () => {
  expect(new Set(products.map(({ slug }) => slug)).size).toBe(products.length);
  for (const { slug, images, dimension, kind } of products) {
    expect(slug).toMatch(/^[a-z\d-]+$/);
    expect(new Set(images).size).toBeGreaterThanOrEqual(2);
    expect(dimension === null).toBe(kind === 'Jasa');
  }
  expect(await visitor.read(`/public/product/slug/${products[40].slug}`)).toEqual(products[40]);
  expect((await visitor.get('/public/product/slug/tidak-ada')).status).toBe(404);
});

test('a book is found by its ISBN, in the shops and at the book centre', async () => {
  expect(await namesFor('ISBN 978-602-00-8894-5')).toEqual(['Buku Cerita Rakyat Nusantara']);
  const client = await market.visitor();
  const lookUp = (isbn: string): Promise<Wire> =>
    client.write('/public/pusbuk/get', new URLSearchParams({ isbn }));
  const outdated: string[] = [];
  for (const { isbn, name } of products.filter((product) => product.isbn && product.merchant_id === 5)) {
    const { result } = await lookUp(isbn);
    expect(result).toMatchObject({ isbn, title: name, decree_no: expect.stringContaining('LATIHAN') });
    if (result.decree_date < '2016') outdated.push(result.decree_date);
  }
  expect(outdated).toEqual(['2014-08-11']);
  expect(await lookUp('0-306-40615-2')).toMatchObject({ status: 'success', result: null });
  await expect(lookUp('12345')).rejects.toThrow('ISBN terdiri dari 10 atau 13 angka');
});

test('a category includes its children', async () => {
  const top = await visitor.read('/public/product-categories');
  const books = top.find((category: Wire) => category.name === 'Buku');
  const children = await visitor.read(`/public/product-categories?parent=${books.id}`);
  expect(children.map((child: Wire) => child.name)).toEqual([
    'Buku Bacaan',
    'Buku Pelajaran',
    'Buku Referensi',
  ]);
  expect(await listAll(`cat=${books.id}`)).toEqual(products.filter((product) => product.kind === 'Buku'));
  expect(await listAll(`cat=${children[0].id}`)).toEqual(
    products.filter((product) => product.category_name === 'Buku Bacaan'),
  );
});

test('every picture is served', async () => {
  const categories = await visitor.read('/public/product-categories');
  const shop = (await (await market.seller()).read('/apiv1/selleraccount/profile')).result;
  const { merchants, promos } = await visitor.read('/public/home');
  const banners = await (await market.visitor()).write('/public/banners/active');
  const packages = await visitor.read('/public/products/merchant/1/packages');
  const covers = products.map(({ image }) => ({ image }));
  const things = [
    products[0],
    ...covers,
    ...categories,
    shop,
    ...merchants,
    ...promos,
    ...banners,
    ...packages,
  ];
  for (const image of new Set(
    things.flatMap((thing) => [thing.image, ...(thing.images ?? thing.banners ?? [])]),
  )) {
    const { headers, bytes } = await visitor.get(`/static/${image}`);
    expect(headers.get('content-type'), image).toBe('image/svg+xml');
    expect(bytes.toString(), image).not.toMatch(/undefined|NaN/);
  }
  expect((await visitor.get('/static/products/constructor-blue.svg', { accept: 'image/*' })).status).toBe(
    404,
  );
});
