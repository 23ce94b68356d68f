import { describe, expect, test } from 'vitest';
import type { Client, Wire } from './support/client';
import { DAY, openMarket } from './support/market';
import { BOOK, fillCart, mapCart, MARKER, MIXED, PAPER, placeOrder, stockOf } from './support/steps';

const firstCart = async (school: Client): Promise<Wire> => (await school.read('/buyer/carts'))[0];
const checkoutMessage = async (school: Client, ...carts: unknown[]): Promise<string> =>
  (await school.post('/buyer/carts/checkout', { carts })).body.message;

describe('a cart', () => {
  test('follows the wholesale tiers, and re-prices the picked courier', async () => {
    const school = await (await openMarket()).buyer();
    const cart_item_id = (await fillCart(school, { [PAPER]: 1 })).cart_items[0].id;
    // A ream weighs 2,2 kg, and JNE Reguler asks 8.500 for each kilogram begun.
    for (const [quantity, price, tax_price, shipping_cost] of [
      [9, 50_000, 49_500, 170_000],
      [10, 48_000, 52_800, 187_000],
      [49, 48_000, 258_720, 918_000],
      [50, 46_000, 253_000, 935_000],
    ]) {
      await school.write('/buyer/carts/update-item', { cart_item_id, type: 'quantity', quantity });
      expect(await firstCart(school)).toMatchObject({ shipping_cost, cart_items: [{ price, tax_price }] });
    }
  });

  test("has no tax for an untaxed school, and each zone's price", async () => {
    const market = await openMarket();
    expect(await fillCart(await market.buyer('swasta'), MIXED)).toMatchObject({
      total_price: 575_650,
      tax_price: 0,
    });
    const zonePrices = { 1: 36_000, 2: 37_000, 3: 38_000, 4: 0, 5: 40_000, '5b': 45_000 };
    market.sql('UPDATE products SET zone_prices = ? WHERE id = ?', JSON.stringify(zonePrices), BOOK);
    for (const [code, price] of [
      ['kepsek', 36_000],
      ['zona2', 37_000],
      ['zona3', 38_000],
      ['zona4', 35_000],
      ['zona5a', 40_000],
      ['zona5b', 45_000],
    ] as const) {
      expect((await fillCart(await market.buyer(code), { [BOOK]: 1 })).total_price).toBe(price);
    }
  });

  test('refuses more than the stock, counting what it already holds', async () => {
    const school = await (await openMarket()).buyer();
    await school.write('/buyer/carts/add', { product_id: BOOK, quantity: 200 });
    expect((await school.post('/buyer/carts/add', { product_id: BOOK, quantity: 1 })).body.message).toBe(
      'Stok hanya tersisa 200',
    );
    for (const quantity of [0, -1, 1.5, 'dua', null]) {
      expect((await school.post('/buyer/carts/add', { product_id: PAPER, quantity })).status).toBe(422);
    }
    expect((await firstCart(school)).cart_items).toMatchObject([{ quantity: 200 }]);
  });

  test('goes when its last line does, and is closed to other schools', async () => {
    const market = await openMarket();
    const [school, other] = [await market.buyer(), await market.buyer('swasta')];
    const cart = await fillCart(school, { [PAPER]: 1 });
    const ids = { cart_id: cart.id, cart_item_id: cart.cart_items[0].id, carts: [cart.id] };
    for (const route of ['update-item', 'update-cart', 'pick-shipping', 'update-funding', 'checkout']) {
      const body = { ...ids, type: 'remove', service: 'shop', funding_source: 'BOSKIN2026' };
      expect((await other.post(`/buyer/carts/${route}`, body)).status, route).toBe(404);
    }
    expect(await (await market.buyer('bendahara')).read('/buyer/carts')).toEqual([cart]);
    await school.write('/buyer/carts/update-item', { ...ids, type: 'remove' });
    expect(await school.read('/buyer/carts')).toEqual([]);
  });

  test('takes all of a package or none of it', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const [{ id: package_id, items }] = await school.read('/public/products/merchant/1/packages');
    market.sql('UPDATE products SET stock = 20 WHERE id = ?', MARKER);
    await school.write('/buyer/carts/add-package', { package_id });
    expect(await school.refusal('/buyer/carts/add-package', { package_id })).toBe(
      '422 Spidol Papan Tulis Hitam: Stok hanya tersisa 20',
    );
    expect((await firstCart(school)).cart_items).toMatchObject(
      items.map(({ product, quantity }: Wire) => ({ product_id: product.id, quantity })),
    );
    expect(await school.refusal('/buyer/carts/add-package', { package_id: 99 })).toMatch(/^404/);
  });

  test('charges nothing to ship goods whose price covers it', async () => {
    const school = await (await openMarket()).buyer();
    const [chair] = (await school.read('/public/products?q=kursi siswa rangka')).data;
    expect(await fillCart(school, { [chair.id]: 30 }, 'shop')).toMatchObject({ shipping_cost: 0 });
  });
});

describe('checkout', () => {
  test('names what is missing, and refuses a total that has changed', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    await school.write('/buyer/carts/add', { product_id: BOOK, quantity: 1 });
    const cart_id = (await firstCart(school)).id;
    await school.write('/buyer/carts/update-cart', { cart_id, type: 'select', selected: false });
    expect(await checkoutMessage(school, cart_id)).toBe('Keranjang belum dipilih');
    await school.write('/buyer/carts/update-cart', { cart_id, type: 'select', selected: 1 });
    expect(await checkoutMessage(school, cart_id)).toBe('Pengiriman belum dipilih');
    await school.write('/buyer/carts/pick-shipping', { cart_id, service: 'jne-reguler' });
    expect(await checkoutMessage(school, cart_id)).toBe('Keranjang belum dimapping');
    await school.write('/buyer/carts/update-funding', { cart_id, funding_source: { code: 'BOSREG2026' } });
    expect(await checkoutMessage(school, cart_id)).toBe('Keranjang belum dimapping');
    await mapCart(school, cart_id);
    await school.write('/buyer/carts/add', { product_id: BOOK, quantity: 1 });
    expect(await checkoutMessage(school, cart_id)).toBe('Data keranjang tidak sama dengan data mapping');
    await mapCart(school, cart_id);
    expect(await checkoutMessage(school, { id: cart_id, grand_price: 78_499 })).toContain('Rp78.500');

    market.sql(`UPDATE schools SET principal_name = ''`);
    expect(await checkoutMessage(school, cart_id)).toBe('Nama Kepala Sekolah Masih Kosong');
    market.sql(`UPDATE schools SET npwp = NULL`);
    expect(await checkoutMessage(school, cart_id)).toBe('Data NPWP Tidak Valid');
  });

  test("refuses last year's funding source", async () => {
    const market = await openMarket();
    const cart = await fillCart(await market.buyer(), MIXED);
    market.pass(53 * DAY);
    expect(await checkoutMessage(await market.buyer(), cart.id)).toBe('Keranjang belum dimapping');
  });

  test('stops at 50.000.000, and so does an offer that would reach it', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const cart = await fillCart(school, { [BOOK]: 1 });
    market.sql('UPDATE products SET price = 50000000 - 8500 WHERE id = ?', BOOK);
    expect(await checkoutMessage(school, cart.id)).toContain('perbandingan');
    market.sql('UPDATE products SET price = 49999999 - 8500 WHERE id = ?', BOOK);
    const [{ id }] = (await school.write('/buyer/carts/checkout', { carts: [cart.id] })).data.orders;

    await (
      await market.seller()
    ).write(`/apiv1/customerorder/${id}/time-limit`, { time_limit: 14, shipping_cost: 8501 });
    expect(
      (await school.post(`/buyer/orders/${id}/process-merchant-offer`, { accept: true })).body.message,
    ).toContain('perbandingan');
  });

  test('orders the selected lines only, at prices that then stay fixed', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const cart = await fillCart(school, { [PAPER]: 1, [MARKER]: 2 });
    await school.write('/buyer/carts/update-item', {
      cart_item_id: cart.cart_items[0].id,
      type: 'select',
      selected: false,
    });
    await school.write('/buyer/carts/checkout', {
      carts: [{ id: cart.id, grand_price: 17_100 + 1882 + 8500 }],
    });
    market.sql('UPDATE products SET price = 1');
    expect((await school.read('/buyer/orders')).data).toMatchObject([
      { total_price: 17_100, time_limit: 14 },
    ]);
    expect((await firstCart(school)).cart_items).toMatchObject([{ product_id: PAPER }]);
  });

  test('makes no order when one of its carts is refused', async () => {
    const school = await (await openMarket()).buyer();
    const ready = await fillCart(school, MIXED);
    const [laptop] = (await school.read('/public/products?q=laptop')).data;
    const withoutCourier = await fillCart(school, { [laptop.id]: 1 }, null);
    expect(await checkoutMessage(school, ready.id, withoutCourier.id)).toBe('Pengiriman belum dipilih');
    expect((await school.read('/buyer/orders')).total).toBe(0);
    expect(await stockOf(school, PAPER)).toBe(500);
  });

  test('twice at once makes one order', async () => {
    const school = await (await openMarket()).buyer();
    const cart = await fillCart(school, MIXED);
    await Promise.all([1, 2].map(() => checkoutMessage(school, cart.id)));
    expect((await school.read('/buyer/orders')).total).toBe(1);
    expect(await stockOf(school, PAPER)).toBe(490);
  });

  test('gives the last unit to one of two schools', async () => {
    const market = await openMarket();
    const schools = [await market.buyer(), await market.buyer('swasta')];
    await placeOrder(await market.buyer('zona2'), { [BOOK]: 199 });
    const carts = await Promise.all(schools.map((school) => fillCart(school, { [BOOK]: 1 })));
    const messages = await Promise.all(
      schools.map((school, index) => checkoutMessage(school, carts[index].id)),
    );
    expect(messages.sort()).toEqual(['Buku Cerita Rakyat Nusantara: Stok habis', 'Pesanan berhasil dibuat']);
  });
});
