import { expect, test } from 'vitest';
import { BLANK_PRODUCT, detailsOf } from '@/shared/api/product-details';
import { openApp } from './support/app';
import { formOf, inTurn, jsonOf, PNG, sent, serveScript, type Script } from './support/backends';

const PRODUCT = {
  ...BLANK_PRODUCT,
  name: 'Globe',
  sku: 'G-1',
  description: 'Bulat',
  categoryId: '4',
  price: 90_000,
  weight: 700,
};

async function openShop(script: Script, settings = {}) {
  const server = await serveScript({
    'POST /login_check': { status: 204 },
    'POST /seller/login': { json: { user: { merchant_id: 7 } } },
    'GET /apiv1/selleraccount/profile': { json: { id: 7, name: 'Toko Uji' } },
    'GET /seller/merchants/7': { json: { id: 7, name: 'Toko Uji' } },
    ...script,
  });
  const app = await openApp(server.url, { settings });
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  return { app, server };
}

const order = (id, status) => ({
  id,
  order_no: `U-${id}`,
  purchase_status: status,
  total_price: 1000,
  tax_price: 110,
  shipping_cost: 0,
  school: { id: 's', name: 'SD Uji' },
});

test('a shop hears of what others changed between polls, once, and not of its own moves or of what was there', async () => {
  let orders = [order(3, 'ready'), order(2, 'proposed'), order(1, 'processed')];
  const offer = { id: 5, status_nego: 'active', nego_price: 900, product: { id: 1, name: 'Globe' } };
  let offers = [offer];
  const { app } = await openShop({
    'GET /apiv1/customerorders/merchant': () => ({ json: orders }),
    'GET /apiv1/negotiation/merchant': () => ({ json: offers }),
  });
  expect(app.alerts).toEqual([]);

  orders = [order(4, 'ready'), order(3, 'processed'), order(2, 'processed'), order(1, 'delivery')];
  offers = [
    { ...offer, nego_price: 950 },
    { ...offer, id: 6, status_response: 'responded' },
  ];
  const reopened = await app.restart();
  await reopened.core.poller.pollNow();
  await reopened.core.poller.pollNow();
  expect(reopened.alerts.map(({ title, body, path }) => [title, body, path])).toEqual([
    ['Pesanan baru', 'U-4 · SD Uji · Rp1.110\nToko Uji', '/pesanan/4'],
    ['Sekolah menerima tawaran Anda', 'U-2 · SD Uji · Rp1.110\nToko Uji', '/pesanan/2'],
    ['Nego harga dari sekolah', 'Globe · Rp950\nToko Uji', '/negosiasi'],
  ]);
});

test('a busy shop also hears of an order far down its list', async () => {
  let complained = [];
  const { app } = await openShop({
    'GET /apiv1/customerorders/merchant': ({ query }) => ({
      json: query.has('purchaseStatus')
        ? complained.filter((row) => row.purchase_status === query.get('purchaseStatus'))
        : { data: [order(900 - Number(query.get('currentPage')), 'delivery')], next_page_url: '/more' },
    }),
    'GET /apiv1/negotiation/merchant': { json: [] },
  });
  complained = [order(1, 'complained')];
  await app.core.poller.pollNow();
  expect(app.alerts).toMatchObject([{ title: 'Komplain dari sekolah', path: '/pesanan/1' }]);
});

test('a new product goes as content and files, with progress on the way', async () => {
  const { app, server } = await openShop({ 'POST /apiv1/selleraccount/product/new': { json: { id: 9 } } });
  const { handle } = await app.core.files.hold(
    app.id,
    'a.png',
    Buffer.concat([PNG, Buffer.alloc(2_000_000)]),
    'photo',
  );
  const result = await app.write('products.create', {
    ...PRODUCT,
    images: [{ handle }],
    zonePrices: { ...PRODUCT.zonePrices, '5a': 95_000 },
  });
  expect(result).toMatchObject({ outcome: 'done', data: { id: '9' } });
  const form = await formOf(sent(server, 'POST /apiv1/selleraccount/product/new')[0]);
  expect(JSON.parse(form.get('content'))).toMatchObject({
    images: ['image0'],
    product_category_id: 4,
    price_zone_1: 90_000,
    price_zone_5a: 95_000,
    qty_available: 0,
  });
  expect(form.get('image0').size).toBe(2_000_016);
  const percents = app.events.filter(({ type }) => type === 'upload').map(({ percent }) => percent);
  expect(percents.filter((percent) => percent > 0 && percent < 100).length).toBeGreaterThan(5);
  expect(percents.at(-1)).toBe(100);
});

test("on the reference's routes a photo is uploaded first, and an edit sends back what no screen edits", async () => {
  const stored = {
    id: 11,
    name: 'Globe',
    description: 'Bulat',
    product_category_id: '4',
    price: '90000.00',
    price_zone_5: '99000',
    weight: '700',
    qty_available: '3',
    images: ['a.png'],
    discount: 5,
    catalogue_id: 'K-1',
    availability_status: 'Preorder',
    status: 'available',
  };
  const { app, server } = await openShop(
    {
      'GET /seller/products/11': { json: stored },
      'POST /seller/upload': { json: { resource: 'b.png' } },
      'PUT /seller/products/11': { status: 204 },
    },
    { sellerRoutes: 'reference' },
  );
  const { handle } = await app.core.files.hold(app.id, 'b.png', PNG, 'photo');
  const details = detailsOf(await app.read('products.details', { productId: '11', slug: '11' }));
  await app.write('products.update', {
    ...details,
    productId: '11',
    images: [...details.images, { handle }],
  });
  expect(jsonOf(sent(server, 'PUT /seller/products/11')[0])).toMatchObject({
    images: ['a.png', 'b.png'],
    price: 90_000,
    price_zone_5: 99_000,
    qty_available: 3,
    discount: 5,
    catalogue_id: 'K-1',
    availability_status: 'Preorder',
  });
});

test('a withdrawal whose answer is lost is found in the history, and an older one is not taken for it', async () => {
  const entry = (id) => ({ id, wallet_type: 'withdraw', amount: '50000.00' });
  const { app, server } = await openShop({
    'POST /apiv1/wallet/withdraw': 'drop',
    'POST /apiv1/wallet/history': inTurn({ json: [entry(1)] }, { json: [entry(2), entry(1)] }),
  });
  const input = { amount: 50_000, after: '1' };
  expect(await app.write('wallet.withdraw', input)).toMatchObject({ outcome: 'unknown' });
  expect(await app.write('wallet.withdraw', input)).toMatchObject({ outcome: 'done' });
  expect(sent(server, 'POST /apiv1/wallet/withdraw')).toHaveLength(1);
});

test("a seller without a shop gets the shop's account once it exists", async () => {
  const { app } = await openShop({
    'GET /apiv1/selleraccount/profile': inTurn(
      { json: { id: 7, merchant: null } },
      { json: { id: 7, merchant: { id: 31, name: 'Toko Baru' } } },
    ),
  });
  expect(app.id).toMatch(/:seller:user-7$/);
  await app.core.accounts.refresh(app.id);
  expect(app.core.state().accounts).toMatchObject([{ id: app.id, organisation: 'Toko Baru' }]);
  expect(app.id).toMatch(/:seller:31$/);
});
