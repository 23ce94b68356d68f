// The independent backend itself, over plain HTTP and without the app.
import { expect, onTestFinished, test } from 'vitest';
import { addPaidOrders, addProducts } from '../backends/awkward-backend/builders';
import { BUYER_CODE, SELLER } from '../backends/awkward-backend/data';
import { startAwkwardBackend } from '../backends/awkward-backend/start';
import { poppler } from '../support/poppler';

async function start() {
  const backend = await startAwkwardBackend();
  onTestFinished(() => backend.close());
  async function signIn(role: string, credentials: object) {
    const headers: Record<string, string> = { accept: 'application/json' };
    const send = (path: string, body?: object): Promise<Response> => {
      if (!body) return fetch(backend.url + path, { headers });
      if (body instanceof FormData) return fetch(backend.url + path, { method: 'POST', headers, body });
      const asJson = { ...headers, 'content-type': 'application/json' };
      return fetch(backend.url + path, { method: 'POST', headers: asJson, body: JSON.stringify(body) });
    };
    const call = async (path: string, body?: object) => JSON.parse(await (await send(path, body)).text());
    headers.authorization = `Bearer ${(await call(`/${role}/token`, { ...credentials, device: 'web' })).token}`;
    return Object.assign(call, { send });
  }
  return {
    backend,
    school: await signIn('buyer', { code: BUYER_CODE }),
    shop: await signIn('seller', SELLER),
  };
}

const TERMS = { carts: [{ id: 31, time_limit: 9, note: 'Lewat gerbang' }] };

test('pages are bare and end empty, and an unpaged list repeats itself', async () => {
  const { backend, school, shop } = await start();
  addProducts(backend.data, 62);
  addPaidOrders(backend.data, 40);
  const sizes = (path: string) =>
    Promise.all([1, 2, 3, 4].map(async (page) => (await school(`${path}?page=${page}`)).length));
  expect(await sizes('/public/products')).toEqual([30, 30, 5, 0]);
  expect(await sizes('/buyer/orders')).toEqual([20, 20, 5, 0]);
  expect(await sizes('/public/product-categories')).toEqual([2, 2, 2, 2]);
  expect(await shop('/seller/orders')).toMatchObject({ total: 42, last_page: 5 });
});

test('the cart charges what a product says, and refuses what cannot be ordered', async () => {
  const { backend, school } = await start();
  const kinds = [{ price: 11_000, discount: 1 }, { price_zone_2: 0 }, { status: 'unavailable' }];
  backend.data.cart.clear();
  const codes: number[] = [];
  for (const { id } of addProducts(backend.data, 3, (index) => kinds[index]))
    codes.push((await school('/buyer/carts/add', { product_id: id, quantity: 1 })).code);
  expect(codes).toEqual([200, 200, 400]);
  expect((await school('/buyer/carts'))[0].cart_items).toMatchObject([
    { price: '10890.00' },
    { price: '0.00' },
  ]);
  expect((await school('/buyer/carts/checkout', TERMS)).message).toContain('Rp20.000');
});

test('only the mapping makes an order, once, and it goes all the way to its review', async () => {
  const { backend, school, shop } = await start();
  await school('/buyer/carts/pick-shipping', { cart_id: 31, service: 'TOKO' });
  expect(await school('/buyer/carts/checkout', TERMS)).toEqual({ code: 200, message: 'Berhasil' });
  backend.data.checkoutGivesAddress = true;
  const token = new URL((await school('/buyer/carts/checkout', TERMS)).data.url).searchParams.get('checkout');
  expect(await school('/buyer/orders')).toHaveLength(5);
  const confirm = () => school(`/site/checkouts/${token}/confirm`, { funding: 'BOSREG' });
  expect([await confirm(), await confirm()]).toMatchObject([{ order_no: 'UJI-0105' }, { code: 400 }]);
  expect(await school('/buyer/carts')).toEqual([]);

  const photo = Buffer.from('89504e470d0a2d2dff00', 'hex');
  const form = new FormData();
  form.set('file', new File([photo], 'foto.png', { type: 'image/png' }));
  const { resource } = await school('/buyer/upload', form);
  expect(Buffer.from(await (await fetch(`${backend.staticUrl}/${resource}`)).arrayBuffer())).toEqual(photo);

  const paper = (name: string) => school.send(`/document/UJI-0105/${name}?user=buyer`);
  const details = () => school('/buyer/orders/105/details');
  const account = { order_id: 105, pm: 2 };
  await shop('/seller/orders/105/process', { time_limit: 9, shipping_etd: 2 });
  expect((await shop('/seller/orders/105/pickup', {})).code).toBe(400);
  await shop('/seller/orders/105/send', {});
  await school('/buyer/orders/105/arrived', {});
  await school('/buyer/orders/105/create-bast', {
    bast: { document_date: '2026-11-12', sign_name: 'Guru Uji', sign_position: 'Guru', late_charge: 500 },
    bast_items: [{ id: 10500, quantity: 2 }],
  });
  await school('/buyer/orders/105/receive', { images: [resource] });
  await school('/buyer/orders/105/generate-bast', { pm: 2 });
  await school('/buyer/orders/create-va', account);
  await school('/buyer/orders/check-va', account);
  expect([(await details()).purchase_status, (await paper('receipt')).status]).toEqual([
    'bast_generated',
    404,
  ]);
  backend.payVirtualAccount('UJI-0105');
  await school('/buyer/orders/check-va', account);

  const order = await details();
  // 2 × 57,720 + 15,000, with the fine not deducted.
  expect(order).toMatchObject({
    ...{ purchase_status: 'payment_verified', bill: 130_440, note: 'Lewat gerbang', courier_receipt: null },
    courier_detail: { name: 'Kurir Toko' },
    details: { images: [resource] },
  });
  for (const date of [order.order_date, order.status_updated_at, order.payment_date])
    expect(Math.abs(Date.now() - Date.parse(date))).toBeLessThan(60_000);
  expect((await paper('kuitansi')).status).toBe(404);
  const receipt = Buffer.from(await (await paper('receipt')).arrayBuffer());
  expect(String(poppler('pdftotext', [], receipt))).toMatch(
    /Kuitansi\s+Nomor pesanan UJI-0105\s+Total Rp130\.440/,
  );

  backend.data.orders[0].purchase_status = 'payment_forwarded';
  const review = async (id: number, message: string) =>
    (await school.send(`/buyer/orders/${id}/product-review`, { rating: 4, message })).status;
  expect([await review(105, 'Baik'), await review(10500, ''), await review(10500, 'Baik')]).toEqual([
    404, 422, 200,
  ]);
  expect(await school('/buyer/orders/10500/product-review')).toMatchObject({ rating: 4, message: 'Baik' });
});
