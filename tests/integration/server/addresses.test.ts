import { expect, test } from 'vitest';
import { ADDRESS } from './support/account';
import type { Client, Wire } from './support/client';
import { pdfPages } from './support/files';
import { openMarket } from './support/market';
import { cartOf, fillCart, MIXED } from './support/steps';

const BOOK = '/buyer/addresses';
const MAIN = { ...ADDRESS, label: 'Gudang', address: 'Jl. Gudang No. 1', is_main_address: true };

const add = async (school: Client, address: object): Promise<number> =>
  (await school.write(BOOK, address)).data.id;
const pickCourier = (school: Client, cart_id: number): Promise<unknown> =>
  school.write('/buyer/carts/pick-shipping', { cart_id, service: 'jne-reguler' });

test('the book has at most one main address, which comes first, and refuses what is wrong by field', async () => {
  const school = await (await openMarket()).buyer();
  await add(school, { ...MAIN, label: 'Lama' });
  await add(school, MAIN);
  expect(await school.read(BOOK)).toMatchObject([
    {
      label: 'Gudang',
      is_main_address: 1,
      phone: '081234567890',
      city: { name: 'Kota Makassar' },
      postal_code: null,
    },
    { label: 'Lama', is_main_address: 0 },
  ]);
  for (const wrong of [
    { label: 'A/B' },
    { phone: '123' },
    { postal_code: '12' },
    { city_id: '3374' },
    { name: ' ' },
  ])
    expect(Object.keys((await school.post(BOOK, { ...ADDRESS, ...wrong })).body.errors)).toEqual(
      Object.keys(wrong),
    );
});

test('a cart goes to its pick, else the main address, else the school, and a move drops its courier', async () => {
  const market = await openMarket();
  const school = await market.buyer();
  const { id: cart_id, shipping_cost: nearby, customer_address } = await fillCart(school, MIXED);
  expect(customer_address).toBeNull();
  /** Where the cart goes after the change, and whether it kept its courier and quotes. */
  const after = async (change: Promise<unknown>): Promise<unknown[]> => {
    await change;
    const cart = await cartOf(school, cart_id);
    expect(cart.shipping_list.length > 0).toBe(cart.shipping !== null);
    await pickCourier(school, cart_id);
    return [cart.customer_address?.label, cart.shipping !== null];
  };
  const pick = (address_id: number): Promise<Wire> =>
    school.post('/buyer/carts/pick-address', { cart_id, address_id });

  const branch = await add(school, ADDRESS);
  expect(await after(add(school, MAIN))).toEqual(['Gudang', false]);
  expect((await cartOf(school, cart_id)).shipping_cost).toBeGreaterThan(nearby);
  expect(await after(pick(branch))).toEqual(['Kelas Jauh', false]);
  expect(await after(school.put(`${BOOK}/${branch}`, { ...ADDRESS, label: 'Cabang' }))).toEqual([
    'Cabang',
    true,
  ]);
  expect(await after(school.put(`${BOOK}/${branch}`, { ...ADDRESS, address: 'Jl. Lain' }))).toEqual([
    'Kelas Jauh',
    false,
  ]);
  expect(await after(school.delete(`${BOOK}/${branch}`))).toEqual(['Gudang', false]);
  expect(await after(school.delete(`${BOOK}/${(await school.read(BOOK))[0].id}`))).toEqual([
    undefined,
    false,
  ]);
  expect((await pick(await add(await market.buyer('zona2'), ADDRESS))).status).toBe(404);
});

test("a comparison is quoted to the destination, and a seller's confirmation holds for that alone", async () => {
  const market = await openMarket();
  const school = await market.buyer();
  const { id: cart_id } = await fillCart(school, MIXED);
  await school.write('/buyer/carts/compare/add-group', { cart_id, merchant_id: 2 });
  const groups = async (): Promise<Wire[]> =>
    (await school.read(`/buyer/carts/compare?cart_id=${cart_id}`)).compare_groups;
  const [own, rival] = await groups();
  await (await market.seller(2)).write(`/seller/${rival.id}/confirm`, { time_limit: 7, shipping_cost: 1000 });

  await add(school, MAIN);
  const [, moved] = await groups();
  expect(moved.confirmed).toBe(0);
  expect(moved.shipping_cost).toBeGreaterThan(rival.shipping_cost);
  const { orders } = (await school.write('/buyer/carts/compare/checkout', { cart_id, group_id: own.id }))
    .data;
  expect(orders[0].customer_address.label).toBe('Gudang');
});

test('an order and its PO keep the address of their checkout', async () => {
  const market = await openMarket();
  const [school, shop] = [await market.buyer(), await market.seller()];
  const id = await add(school, MAIN);
  const cart = await fillCart(school, MIXED);
  const [order] = (await school.write('/buyer/carts/checkout', { carts: [cart.id] })).data.orders;
  expect(order).toMatchObject({ customer_address: cart.customer_address, shipping_cost: cart.shipping_cost });
  expect(order.courier_detail.address).toContain('Kota Makassar');

  await school.put(`${BOOK}/${id}`, ADDRESS);
  await school.delete(`${BOOK}/${id}`);
  expect(await school.read(`/buyer/orders/${order.id}/details`)).toEqual(order);
  await shop.write(`/apiv1/customerorder/${order.id}/time-limit`, { time_limit: 14 });
  const po = pdfPages((await school.get(`/document/${order.order_no}/po?user=buyer`)).bytes).join(' ');
  expect(po).toContain('Jl. Gudang No. 1');
  expect(po).toContain('Guru Penerima, 081234567890');
});
