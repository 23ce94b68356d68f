// A bare array is one page. The end is an empty, shorter or repeated one.
import { describe, expect, test } from 'vitest';
import { readShop } from '@/main/spreadsheets/product-import/shop';
import { addPaidOrders, addProducts } from '../../backends/awkward-backend/builders';
import { SELLER } from '../../backends/awkward-backend/data';
import { failureOf, openApp } from './support/app';
import { awkwardSchool, awkwardVisitor, scriptedSchool, sent } from './support/backends';
import { idleTask } from './support/workbooks';

const ORDERS = 'GET /buyer/orders';
const paid = (id: number) => ({
  ...{ id, order_no: `A${id}`, purchase_status: 'payment_forwarded', payment_date: '2026-03-02' },
  ...{ total_price: id * 1000, tax_price: 0, shipping_cost: 0 },
});
const newestFirst = (count: number) => Array.from({ length: count }, (_, index) => paid(count - index));
const pageAsked = ({ query }) => Number(query.get('page') ?? 1);

const ENDINGS = {
  'an empty page': (rows, page) => ({ json: rows.slice((page - 1) * 20, page * 20) }),
  'its last page again': (rows, page) =>
    ENDINGS['an empty page'](rows, Math.min(page, Math.ceil(rows.length / 20))),
  'the whole list on every page': (rows) => ({ json: rows }),
  'pages in an envelope': (rows, page) => ({
    json: { code: 200, message: 'Sip', data: rows.slice((page - 1) * 20, page * 20) },
  }),
};

async function spending(app) {
  const { data } = await app.core.orderLists.overview(app.core.accounts.active, 'now');
  return { total: data.paid.reduce((sum, { total }) => sum + total, 0), partial: data.partial };
}

describe.each(Object.entries(ENDINGS))('a list that answers with %s', (_name, answer) => {
  test.each([0, 7, 20, 40, 47])('counts each of %i orders once, then and later', async (count) => {
    let rows = newestFirst(count);
    const { app } = await scriptedSchool({ [ORDERS]: (request) => answer(rows, pageAsked(request)) });
    // 1,000 + 2,000 + … + n × 1,000
    expect(await spending(app)).toEqual({ total: 500 * count * (count + 1), partial: null });
    rows = newestFirst(count + 3);
    expect(await spending(app)).toEqual({ total: 500 * (count + 3) * (count + 4), partial: null });
  });
});

test('a list sorted oldest first is seen to grow at its end', async () => {
  const rows = newestFirst(45).reverse();
  const { app } = await scriptedSchool({
    [ORDERS]: (request) => ENDINGS['an empty page'](rows, pageAsked(request)),
  });
  expect((await spending(app)).total).toBe(1_035_000);
  rows.push(paid(46));
  expect(await spending(app)).toEqual({ total: 1_081_000, partial: null });
});

test('the next page is looked at only until the page size is known', async () => {
  const { app, backend } = await awkwardVisitor();
  addProducts(backend.data, 70);
  const more = [];
  for (const page of [1, 2, 3, 1]) more.push((await app.read('catalogue.products', { page })).hasMore);
  expect(more).toEqual([true, true, false, true]);
  expect(sent(backend, 'GET /public/products').map(pageAsked)).toEqual([1, 2, 2, 3, 1]);
});

test('a list whose next page fails is not called whole', async () => {
  const { app } = await scriptedSchool({
    [ORDERS]: (request) => (pageAsked(request) === 1 ? { json: newestFirst(20) } : { status: 500, json: {} }),
  });
  expect(await app.read('orders.list')).toMatchObject({ hasMore: true });
  expect(await failureOf(spending(app))).toMatchObject({ status: 500 });
});

test('a list that the app does not page is joined from its pages, or refused', async () => {
  const banks = (current_page) => ({
    json: { data: [{ id: current_page, name: 'Bank' }], current_page, last_page: 3 },
  });
  const script = { 'GET /public/banks': (request) => banks(pageAsked(request)) };
  const { app } = await scriptedSchool(script);
  expect((await app.read('regions.banks')).map(({ id }) => id)).toEqual(['1', '2', '3']);
  script['GET /public/banks'] = () => banks(1);
  expect((await failureOf(app.read('regions.banks'))).message).toContain('hanya memberikan sebagian');
});

test('the archive lists every order of the independent backend', async () => {
  const { app, backend } = await awkwardSchool();
  backend.data.orders.length = 0;
  addPaidOrders(backend.data, 40);
  expect(await spending(app)).toEqual({ total: 40 * 126_000, partial: null });
  const { files, notes } = await app.core.spj.list(app.core.accounts.active);
  expect([files.length, notes]).toEqual([40, []]);
});

test('an import knows the products past the first page', async () => {
  const { backend } = await awkwardVisitor();
  addProducts(backend.data, 64);
  const shop = await openApp(backend.url, { settings: { sellerRoutes: 'reference' } });
  await shop.signIn(SELLER);
  const { products, isWhole } = await readShop(shop.core.accounts.active, idleTask());
  expect(products.map(({ id }) => id).sort()).toEqual(
    backend.data.products.map(({ id }) => String(id)).sort(),
  );
  expect(isWhole).toBe(true);
});
