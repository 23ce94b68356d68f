// What the client sends to a backend that follows the operator's reference, and what it makes of the answers.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { BLANK_PRODUCT, detailsOf } from '@/shared/api/product-details';
import { openApp } from './support/app';
import { jsonOf, scriptedSchool, sent, serveScript, type Script } from './support/backends';

const REFERENCE = { settings: { sellerRoutes: 'reference' } };
const OK = { json: { code: 200, message: 'Berhasil' } };

async function scriptedShop(script: Script) {
  const backend = await serveScript({
    'POST /seller/login': { json: { id: 5, merchant_id: 3 } },
    'GET /seller/merchants': { json: [{ id: 5, merchant_id: 3 }] },
    'GET /seller/merchants/3': { json: { id: 3, name: 'Kenari' } },
    'GET /seller/orders': { json: [] },
    'GET /seller/negotiations': { json: [] },
    ...script,
  });
  const app = await openApp(backend.url, REFERENCE);
  await app.signIn({ email: 'toko@kenari.test', password: 'sandi-uji' });
  return { app, backend };
}

test('every zone is sent with a price, and one that repeated the default follows it', async () => {
  let stored = {};
  const save = (request) => ((stored = { id: 9, ...jsonOf(request) }), OK);
  const { app } = await scriptedShop({
    'POST /seller/products': save,
    'PUT /seller/products/9': save,
    'GET /seller/products/9': () => ({ json: stored }),
  });
  const zones = () => [1, 2, 3, 4, 5].map((zone) => stored[`price_zone_${zone}`]);
  const zonePrices = { ...BLANK_PRODUCT.zonePrices, '2': 0, '4': 13_000, '5b': 15_000 };
  const fields = { name: 'Map', description: 'Map', categoryId: '2', weight: 50, price: 10_000, zonePrices };
  await app.write('products.create', { ...BLANK_PRODUCT, ...fields });
  expect(zones()).toEqual([10_000, 10_000, 10_000, 13_000, 15_000]);

  const listed = await app.read('products.details', { productId: '9', slug: 'map' });
  await app.write('products.update', { ...detailsOf(listed), productId: '9', price: 11_000 });
  expect(zones()).toEqual([11_000, 11_000, 11_000, 13_000, 15_000]);
});

test('a seller ships with no waybill, and an earlier `inactive` goes as `unavailable`', async () => {
  const { app, backend } = await scriptedShop({
    'POST /seller/orders/8/send': OK,
    'PUT /seller/products/9/status': OK,
  });
  await app.write('sellerOrders.ship', { orderId: '8', courierReceipt: ' ' });
  await app.write('products.setStatus', { productId: '9', status: 'inactive' });
  expect(sent(backend, 'POST /seller/orders/8/send').map(jsonOf)).toEqual([{}]);
  expect(sent(backend, 'PUT /seller/products/9/status').map(jsonOf)).toEqual([{ status: 'unavailable' }]);
});

test('a product is reviewed by its order line, with a message', async () => {
  const route = '/buyer/orders/81/product-review';
  const { app, backend } = await scriptedSchool({
    [`GET ${route}`]: { json: { id: 1, customer_order_item_id: 81, rating: 4, message: 'Rapi' } },
    [`POST ${route}`]: OK,
  });
  const line = { orderId: '8', customerOrderItemId: '81' };
  expect(await app.read('reviews.ofProduct', line)).toMatchObject({ rating: 4, message: 'Rapi' });
  expect((await app.write('reviews.rateProduct', { ...line, rating: 5, message: '' })).outcome).toBe(
    'refused',
  );
  await app.write('reviews.rateProduct', { ...line, rating: 5, message: 'Awet' });
  expect(sent(backend, `POST ${route}`).map(jsonOf)).toEqual([{ rating: 5, message: 'Awet' }]);
});

test('a shop is followed without /apiv1, also when the answer is lost', async () => {
  const route = '/buyer/favourite/merchant';
  let rows = [];
  const { app } = await scriptedSchool(
    {
      [`GET ${route}`]: () => ({ json: rows }),
      [`POST ${route}`]: (request) => ((rows = [{ id: 40, ...jsonOf(request) }]), 'drop'),
      [`DELETE ${route}/40`]: () => ((rows = []), OK),
    },
    REFERENCE,
  );
  expect((await app.write('shops.follow', { merchantId: '3' })).outcome).toBe('done');
  expect(await app.read('shops.followed')).toEqual([{ id: '40', merchantId: '3', merchant: null }]);
  await app.write('shops.unfollow', { followId: '40', merchantId: '3' });
  expect(await app.read('shops.followed')).toEqual([]);
});

test.each([
  ['carts.checkout', 'deal', 90_000, '/buyer/negotiations/checkout', undefined],
  ['carts.checkout', null, 90_000, '/buyer/carts/checkout', undefined],
  ['negotiations.checkout', null, 90_000, '/buyer/carts/checkout', true],
  ['negotiations.checkout', null, 50_000_000, '/buyer/negotiations/checkout', undefined],
])(
  '%s of a cart whose negotiation is %s, for %i, goes to %s',
  async (name, state, grandPrice, route, nego) => {
    const negotiation = state && { id: 12, status_nego: state };
    const { app, backend } = await scriptedSchool(
      {
        'GET /buyer/carts': { json: [{ id: 6, cart_items: [{ id: 61, negotiation }] }] },
        [`POST ${route}`]: OK,
      },
      REFERENCE,
    );
    await app.write(name, {
      carts: [{ id: '6', merchantId: '3', note: '', timeLimit: 7, grandPrice, reason: '' }],
    });
    expect(sent(backend, `POST ${route}`).map((request) => jsonOf(request).nego)).toEqual([nego]);
  },
);

test.each([
  [{ status: 'success' }, 'done'],
  [{ pm2: { va: '880012' } }, 'done'],
  [{ status: 'pending', message: 'Bank belum menjawab' }, 'refused'],
  [{ status: 'pending' }, 'unknown'],
  [{ id: 8, status: false }, 'unknown'],
])('a payment request answered with %j is %s', async (json, outcome) => {
  const { app } = await scriptedSchool({
    'POST /buyer/orders/8/create-va2': { json },
    'GET /buyer/orders/8/details': { json: { id: 8, purchase_status: 'bast_generated' } },
  });
  const input = { orderId: '8', pm: 2, other: null, renews: null };
  expect((await app.write('payments.createAccount', input)).outcome).toBe(outcome);
});

test('a picture under `assets` is the front end’s, and any other the file host’s', async () => {
  const [frontendOrigin, staticBaseUrl] = ['https://situs.example', 'https://berkas.example/v1'];
  const { app } = await scriptedSchool({}, { settings: { frontendOrigin, staticBaseUrl } });
  const { client } = app.core.accounts.get(app.id);
  expect(String(await client.locate('assets/bank.png'))).toBe('https://situs.example/assets/bank.png');
  expect(String(await client.locate('produk/1.png'))).toBe('https://berkas.example/v1/produk/1.png');
});

test('the totals in a list saved by the first release are worked out anew, with no connection', async () => {
  const paid = { purchase_status: 'order_rated', payment_date: '2026-03-04', tax_price: 0, shipping_cost: 0 };
  const details = { totalPrice: 100_000, taxPrice: 0, lateCharge: 2000 };
  const rows = [
    { ...paid, id: 2, details, bill: 100_000 },
    { ...paid, id: 1, details, finecost: 5000 },
  ];
  const { app, backend } = await scriptedSchool({
    'GET /buyer/orders': { json: { data: rows, current_page: 1, last_page: 1, total: 2 } },
  });
  await app.core.orderLists.overview(app.core.accounts.get(app.id), 'now');
  await app.close();
  await backend.close();
  {
    using cache = new DatabaseSync(path.join(app.dataDir, 'cache.db'));
    cache.exec(`UPDATE listed_orders SET total = 98000;
      ALTER TABLE order_lists DROP COLUMN needs_recount; PRAGMA user_version = 1`);
  }
  const { core, id } = await app.restart();
  expect(await core.orderLists.copyOf(id).payments()).toEqual([
    { month: '2026-03', funding: null, total: 195_000, count: 2 },
  ]);
});
