import { describe, expect, test } from 'vitest';
import { act, formOf } from './support/actions';
import {
  ACCOUNT,
  BANK_ACCOUNT,
  editOf,
  KTP,
  newSeller,
  newShop,
  PRODUCT,
  profileOf,
  SHOP,
  withFiles,
} from './support/back-office';
import type { Answer, Client, Wire } from './support/client';
import { DECLARED, requestLine } from './support/declared';
import { pdfPages, png } from './support/files';
import { openMarket } from './support/market';
import { cartOf, dealAt, fillCart, MIXED, PAPER, placeOrder } from './support/steps';

const TO_WALLET = [
  'arrive',
  'saveBast',
  'receive',
  'generateBast',
  'openAccount',
  'reportPaid',
  'forwardPayment',
] as const;

const wrongFields = ({ status, body }: Answer): string[] => (status === 422 ? Object.keys(body.errors) : []);
const balanceOf = async (client: Client): Promise<number> =>
  (await client.read('/apiv1/account/balance')).result.balance;

describe('a new shop', () => {
  test('is hidden and sells nothing until it has registered', async () => {
    const market = await openMarket();
    const [shop, visitor] = [await newSeller(market), await market.visitor()];
    expect(await profileOf(shop)).toMatchObject({
      id: 9,
      status: 'unregistered',
      name: 'Pelita',
      city: null,
    });
    expect((await visitor.read('/public/merchants')).total).toBe(8);
    expect(await visitor.read('/public/locations')).toHaveLength(8);
    expect((await visitor.get('/public/merchants/9')).status).toBe(404);
    expect(await shop.refusal(`${ACCOUNT}/product/new`, withFiles(PRODUCT))).toMatch(
      /^409 Selesaikan pendaftaran/,
    );
    const again = { email: 'SARI@pelita.test', password: 'rahasia-123', store: 'Lain' };
    expect(wrongFields(await visitor.post('/public/account/register', again))).toEqual(['email']);

    const taken = await visitor.read('/public/merchants/1');
    expect(
      (await shop.write(`${ACCOUNT}/name-check`, { name: taken.name.toUpperCase() })).result.available,
    ).toBe(false);
    expect((await shop.write(`${ACCOUNT}/domain-check`, { domain: SHOP.slug })).result.available).toBe(true);
    const mistakes: [string, object][] = [
      ['slug', { slug: taken.slug }],
      ['district_id', { district_id: 337401 }],
      ['couriers', { couriers: 'jne:merpati' }],
      ['documents.ktp.no', { documents: { ...SHOP.documents, ktp: { no: '123', image: 'image1' } } }],
      ['documents.siup.no', { seller_type: 'cooperative' }],
      ['banners', { banners: taken.banners }],
    ];
    for (const [field, change] of mistakes)
      expect(wrongFields(await shop.post(`${ACCOUNT}/register`, withFiles({ ...SHOP, ...change })))).toEqual([
        field,
      ]);

    await shop.write(`${ACCOUNT}/register`, withFiles(SHOP));
    expect(await profileOf(shop)).toMatchObject({
      status: 'verified',
      phone: '081234567890',
      province: { id: '32', name: 'Jawa Barat' },
      city: { id: '3273', name: 'Kota Bandung' },
      district: { name: 'Sukasari', id_ongkir: '327301' },
      documents: { npwp: { no: '123456789012000' }, siup: { no: null, image: null } },
    });
    expect((await visitor.read('/public/merchants')).total).toBe(9);
    expect(await shop.refusal(`${ACCOUNT}/register`, withFiles(SHOP))).toMatch(/^409/);
  });

  test('sells after a negotiation, and is paid', async () => {
    const market = await openMarket();
    const [{ shop, product }, school] = [await newShop(market), await market.buyer()];
    expect((await school.read('/public/products?q=kapur+pelita')).data).toMatchObject([{ id: product.id }]);
    const cart = await fillCart(school, { [product.id]: 10 });
    const cart_items = [{ id: cart.cart_items[0].id, nego_price: 99_900 }];
    await school.write('/buyer/negotiations/bulk-create', { cart_id: cart.id, cart_items });
    await shop.write('/apiv1/negotiation/merchant/deal', {
      id: (await cartOf(school, cart.id)).cart_items[0].negotiation_id,
    });
    const [order] = (await school.write('/buyer/carts/checkout', { carts: [cart.id] })).data.orders;
    // 99.900 is 90.000 and its tax. Bandung lies one stage from Magelang: 5 kg at 8.000 + 4.000 + 500.
    expect(order).toMatchObject({ total_price: 900_000, tax_price: 99_000, shipping_cost: 62_500 });

    await act({ school, shop, order }, 'accept', 'ship', ...TO_WALLET);
    expect(await balanceOf(shop)).toBe(900_000 + 62_500 - 4_813);
    const proforma = pdfPages((await shop.get(`/document/${order.order_no}/proforma-invoice`)).bytes).join();
    expect(proforma).toContain('12.345.678.9-012.000');
    for (const seen of [proforma, JSON.stringify([order, cart])])
      expect(seen).not.toMatch(new RegExp(`${KTP}|${BANK_ACCOUNT}`));
  });

  test('shows its pictures to anyone, and cannot make a picture of a document', async () => {
    const market = await openMarket();
    const [{ shop, product }, visitor] = [await newShop(market), await market.visitor()];
    const profile = await profileOf(shop);
    const statusOf = async (client: Client, file: string): Promise<number> =>
      (await client.get(`/static/${file}`)).status;
    for (const file of [profile.image, profile.banners[0], product.image])
      expect(await statusOf(visitor, file)).toBe(200);
    const { ktp } = profile.documents;
    expect([await statusOf(shop, ktp.image), await statusOf(visitor, ktp.image)]).toEqual([200, 404]);

    const edit = (change: object): Promise<Answer> =>
      shop.post(`${ACCOUNT}/profile/edit`, withFiles({ ...editOf(profile), ...change }));
    expect(wrongFields(await edit({ image: ktp.image }))).toEqual(['image']);
    await edit({ banners: [], documents: { ...profile.documents, ktp: { no: KTP, image: 'image0' } } });
    expect(await profileOf(shop)).toMatchObject({ banners: [], image: profile.image });
    expect(await statusOf(shop, ktp.image)).toBe(404);
  });
});

test('no public answer holds a KTP or a bank account, even for the shop itself', async () => {
  const { shop, school, order } = await dealAt('delivery');
  const { documents, bank_account } = await profileOf(shop);
  const secrets = [documents.ktp.no, documents.ktp.image, bank_account.no, '"ktp"', 'bank_account'];
  const slug = (await shop.read('/public/products/1')).slug;
  const query = `q=${order.merchant.name.split(' ').at(-1)}&merchant_id=1&waybill=RESI-001&courier=jne&isbn=9786020088945`;
  const signsIn = /login|token|register|signin|reset-password/;
  for (const { call } of DECLARED.filter(({ access, call }) => access === 'public' && !signsIn.test(call))) {
    const [method, path] = requestLine(call, call.includes('{slug}') ? slug : 1);
    for (const client of [shop, school]) {
      const answer = call.endsWith('check-available')
        ? await client.post(path, [1])
        : await client.send(method, `${path}?${query}`, undefined);
      expect(answer.status, call).toBe(200);
      expect(
        secrets.filter((secret) => answer.bytes.includes(secret)),
        call,
      ).toEqual([]);
    }
  }
});

describe('products', () => {
  test('are checked, found by name, SKU or ISBN, and outlive their etalase', async () => {
    const market = await openMarket();
    const { shop, product } = await newShop(market);
    const book = { ...PRODUCT, kind: 'Buku', name: 'Cerita', sku: 'B-1', isbn: '978-602-00-8894-5' };
    const mistakes: [string, object][] = [
      ['sku', { sku: PRODUCT.sku }],
      ['isbn', { isbn: '9786020011417' }],
      ['isbn', { isbn: '9780000000002' }],
      ['merchant_storage_id', { merchant_storage_id: 1 }],
      ['product_category_id', { product_category_id: 999 }],
      ['wholesales.0.price', { wholesales: [{ quantity: 5, price: 100_000 }] }],
      ['images', { images: (await shop.read('/public/products/1')).images }],
    ];
    for (const [field, change] of mistakes)
      expect(
        wrongFields(await shop.post(`${ACCOUNT}/product/new`, withFiles({ ...book, ...change }))),
      ).toEqual([field]);

    const showcase = (await shop.write('/apiv1/merchantstorage/new', { name: 'Bacaan' })).result;
    const { slug } = (
      await shop.write(
        `${ACCOUNT}/product/new`,
        withFiles({ ...book, merchant_storage_id: showcase.id, price_zone_5a: 125_000 }),
      )
    ).result;
    const names = async (query: string): Promise<string[]> =>
      (await shop.read(`${ACCOUNT}/products?${query}`)).result.data.map(({ name }: Wire) => name);
    expect(await names('keyword=978-602-00-8894-5')).toEqual(['Cerita']);
    expect(await names('keyword=kapur-01')).toEqual([product.name]);
    expect(await names('productStatus=inactive')).toEqual([]);
    expect((await shop.read('/apiv1/merchantstorages')).result).toMatchObject([
      { name: 'Bacaan', products_count: 1 },
    ]);
    await shop.delete(`/apiv1/merchantstorage/delete/${showcase.id}`);
    expect((await shop.read(`${ACCOUNT}/${slug}/product`)).result).toMatchObject({
      merchant_storage_id: null,
      price_zone_5a: 125_000,
    });
  });

  test('a seeded one can be sent back with a new price, and a new one with two photos of 10 MB', async () => {
    const shop = await (await openMarket()).seller();
    const paper = await shop.read(`/public/products/${PAPER}`);
    await shop.write(`${ACCOUNT}/product/edit/${PAPER}`, { ...paper, price: 60_000 });
    expect(await shop.read(`/public/products/${PAPER}`)).toEqual({ ...paper, price: 60_000 });
    const photo = Buffer.concat([png()], 10_240_000);
    await shop.write(
      `${ACCOUNT}/product/new`,
      withFiles({ ...PRODUCT, images: ['image0', 'image1'] }, 2, photo),
    );
    expect(
      wrongFields(await shop.post(`${ACCOUNT}/upload-photo`, formOf({ file: Buffer.from('teks') }))),
    ).toEqual(['file']);
  });

  test.each([
    [
      'an inactive product',
      `${ACCOUNT}/product/${PAPER}/change`,
      { status: 'inactive' },
      { status: 'available' },
      /sedang tidak dijual/,
    ],
    [
      'an archived product',
      `${ACCOUNT}/product/${PAPER}/change`,
      { status: 'archived' },
      { status: 'available' },
      /sedang tidak dijual/,
    ],
    ['a closed shop', '/seller/merchants/status', { enabled: false }, { enabled: true }, /sedang tutup/],
  ])('%s takes no new order, and its running one goes on', async (_, path, off, on, why) => {
    const { school, shop, order } = await dealAt('ready');
    const cart = await fillCart(school, MIXED);
    await shop.write(path, off);
    expect((await school.get(`/public/products/${PAPER}`)).status).toBe(404);
    expect(
      (await school.read('/public/products?q=kertas+hvs+a4+70')).data.map(({ id }: Wire) => id),
    ).not.toContain(PAPER);
    expect(await school.write('/public/products/check-available', [PAPER])).toMatchObject([{ available: 0 }]);
    expect((await cartOf(school, cart.id)).info.error).toMatch(why);
    expect(await school.refusal('/buyer/carts/add', { product_id: PAPER, quantity: 1 })).toMatch(why);
    expect(await school.refusal('/buyer/carts/checkout', { carts: [cart.id] })).toMatch(why);
    expect((await act({ school, shop, order }, 'change', 'accept', 'ship')).purchase_status).toBe('delivery');
    await shop.write(path, on);
    await school.write('/buyer/carts/checkout', { carts: [cart.id] });
  });

  test('a product stored as inactive is listed and found as unavailable', async () => {
    const market = await openMarket();
    market.sql("UPDATE products SET status = 'inactive' WHERE id = ?", PAPER);
    const shop = await market.seller();
    const listed = async (status: string): Promise<Wire[]> =>
      (await shop.read(`${ACCOUNT}/products?productStatus=${status}`)).result.data;
    expect(await listed('unavailable')).toMatchObject([{ id: PAPER, status: 'unavailable' }]);
    expect(await listed('archived')).toEqual([]);
  });

  test('an order comes to at least Rp20.000', async () => {
    const market = await openMarket();
    market.sql(
      "UPDATE products SET price = 10000, zone_prices = '{}', taxed = 0, with_shipping_cost = 1 WHERE id = ?",
      PAPER,
    );
    const school = await market.buyer();
    const { id } = await fillCart(school, { [PAPER]: 1 });
    expect(await school.refusal('/buyer/carts/checkout', { carts: [id] })).toContain(
      'paling sedikit Rp20.000',
    );
    await fillCart(school, { [PAPER]: 1 });
    expect((await school.write('/buyer/carts/checkout', { carts: [id] })).data.orders).toMatchObject([
      { total_price: 20_000 },
    ]);
  });

  test('questions that wait for the shop come first, and reviews can be sorted', async () => {
    const market = await openMarket();
    const [{ shop, product }, school] = [await newShop(market), await market.buyer()];
    for (const message of ['Lama', 'Baru'])
      await school.write(`/buyer/products/${product.id}/discussion`, { message });
    const [newest] = (await shop.read('/seller/discussions')).data;
    await shop.write(`/seller/products/${newest.id}/discussion-reply`, { message: 'Ada' });
    expect((await shop.read('/seller/discussions')).data).toMatchObject([
      { message: 'Lama', product: { id: product.id, name: product.name, image: product.image } },
      {
        message: 'Baru',
        merchant_discuss_replies: [{ message: 'Ada', merchant: { name: SHOP.name }, school: null }],
      },
    ]);

    const { result } = await shop.write('/public/productreview/merchant/1', { sort: 'lowest', page: 2 });
    const stars = market.sql('SELECT rating FROM reviews WHERE merchant_id = 1 AND product_id IS NOT NULL');
    expect(result.data.map(({ rating }: Wire) => rating)).toEqual(
      stars
        .map((row: Wire) => row.rating)
        .sort()
        .slice(10, 20),
    );
  });
});

describe('shipping', () => {
  test("the calculator knows every practice place, and agrees with an order's cost", async () => {
    const market = await openMarket();
    const [school, shop] = [await market.buyer('zona5b'), await market.seller()];
    const relay = async (query: string): Promise<Wire> =>
      (await shop.read(`/apiv1/region/rajaongkir/${query}`)).result;
    expect(await relay('province')).toHaveLength(38);
    expect(await relay('city?province_id=33')).toContainEqual({
      city_id: '3374',
      province_id: '33',
      type: 'Kota',
      city_name: 'Semarang',
    });
    expect(await relay('subdistrict?city_id=3374')).toHaveLength(16);
    for (const row of market.sql('SELECT address FROM schools UNION ALL SELECT address FROM merchants')) {
      const place = JSON.parse((row as Wire).address);
      expect(await shop.read(`/public/cities/${place.provinceId}`)).toContainEqual({
        id: place.cityId,
        name: place.city,
      });
      expect(await shop.read(`/public/villages/${place.districtId}`)).toContainEqual({
        id: place.villageId,
        name: place.village,
      });
    }

    const order = await placeOrder(school);
    const [origin, destination] = [await profileOf(shop), order.school].map(
      ({ district }) => district.id_ongkir,
    );
    const [{ costs }] = await relay(
      `biaya?origin=${origin}&destination=${destination}&weight=${order.total_weight}&courier=jne`,
    );
    // Semarang to Jayapura is 3.400 km, so 13 stages: 23 kg at 8.000 + 13 × 4.000 + 500.
    expect([order.shipping_cost, costs[0].cost[0].value]).toEqual([1_391_500, 1_391_500]);
  });

  test('a shop may send by another of its couriers, and the waybill can be tracked', async () => {
    const { shop, school, order, sellerPath, details } = await dealAt('ready');
    const accept = (courier_service: string): Promise<Answer> =>
      shop.post(`${sellerPath}/time-limit`, {
        time_limit: 14,
        courier_service,
        courier_service_type: 'Kargo',
      });
    expect(wrongFields(await accept('tiki'))).toEqual(['courier_service']);
    await accept('pos');
    expect(await details()).toMatchObject({
      purchase_status: 'processed',
      courier_service_type: 'pos-kargo',
    });
    await act({ school, shop, order }, 'ship');
    const tracking = '/public/region/rajaongkir/tracking?waybill=RESI-001&courier=';
    expect((await shop.read(`${tracking}pos`)).result.manifest).toMatchObject([
      { manifest_date: '2026-11-09', manifest_time: '09:00:00', city_name: 'Kota Semarang' },
    ]);
    expect((await shop.get(`${tracking}jne`)).status).toBe(404);
  });
});

test('two withdrawals at once cannot overdraw the wallet', async () => {
  const { school, shop, order } = await dealAt('delivery');
  await act({ school, shop, order }, ...TO_WALLET);
  const withdraw = (amount: number): Promise<Answer> => shop.post('/apiv1/wallet/withdraw', { amount });
  // 826.773 less 55.623 of VAT and 3.856 of PPh 22.
  expect([await balanceOf(shop), await balanceOf(school)]).toEqual([767_294, 0]);
  for (const amount of [9_999, -50_000, 767_295])
    expect(wrongFields(await withdraw(amount))).toEqual(['amount']);

  const answers = await Promise.all([withdraw(500_000), withdraw(500_000)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  expect(await balanceOf(shop)).toBe(267_294);
  expect((await shop.write('/apiv1/wallet/history')).result.data).toMatchObject([
    { wallet_type: 'withdraw', amount: -500_000, customer_order: null },
    { wallet_type: 'payout', amount: 767_294, customer_order: { order_no: order.order_no } },
  ]);
  expect((await withdraw(267_294)).status).toBe(200);
});
