import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ListCopy } from '@/main/data/reads/list-copy';
import { ListSync } from '@/main/data/reads/list-sync';
import { openCacheDatabase } from '@/main/storage/cache-database';
import { order as orderShape } from '@/shared/api/shapes/order';
import { failureOf, NOW, type AppOptions } from './support/app';
import { scriptedSchool, sent } from './support/backends';

const LIST = 'GET /buyer/orders';
const PER_PAGE = 5;

const row = (id: number, status = 'order_rated', more = {}) => ({
  id,
  order_no: `PO-${id}`,
  order_date: '2026-01-05',
  purchase_status: status,
  total_price: 1000,
  tax_price: 110,
  shipping_cost: 90,
  funding_source: 'BOS',
  payment_date: '2026-02-01',
  ...more,
});

/** A school with orders numbered from 1, newest first. `open` gives the unfinished ones their statuses. */
async function schoolWith(count: number, open: Record<number, string> = {}, options?: AppOptions) {
  const server = {
    rows: Array.from({ length: count }, (_, index) => row(count - index, open[count - index])),
    /** Answers in place of the list when it returns something. */
    instead: (() => undefined) as (page: number) => unknown,
  };
  const { app, backend } = await scriptedSchool(
    {
      [LIST]: ({ query }) => {
        const page = Number(query.get('page'));
        const instead = server.instead(page);
        const data = server.rows.slice((page - 1) * PER_PAGE, page * PER_PAGE);
        return (
          instead ?? { json: { data, current_page: page, per_page: PER_PAGE, total: server.rows.length } }
        );
      },
      'POST /buyer/orders/100/arrived': { json: {} },
      'GET /buyer/orders/3/details': 'drop',
    },
    options,
  );
  const overview = (freshness = 'now', { core } = app) =>
    core.orderLists.overview(core.accounts.active, freshness);
  return {
    app,
    server,
    overview,
    order: (id: number) => server.rows.find((each) => each.id === id),
    async whole() {
      while ((await overview()).data.partial);
      backend.requests.length = 0;
    },
    /** The pages asked for since the last call. */
    pages: () =>
      sent({ requests: backend.requests.splice(0) }, LIST)
        .map(({ query }) => Number(query.get('page')))
        .sort((a, b) => a - b),
  };
}

const paidCount = ({ data }) => data.paid.reduce((count, payments) => count + payments.count, 0);
const openOf = ({ data }) => data.open.map(({ id, status }) => `${id} ${status}`);

test('a long list says that it is partial, goes on after a restart, and ends with every order counted', async () => {
  const { app, overview, pages } = await schoolWith(150, { 2: 'delivered' });
  const first = await overview();
  expect(first.data.partial).toEqual({ read: 105, total: 150 });
  expect(pages()).toHaveLength(21);

  const { data } = await overview('now', await app.restart());
  expect(pages()).toEqual([1, 22, 23, 24, 25, 26, 27, 28, 29, 30]);
  expect(data).toMatchObject({
    partial: null,
    unreadable: 0,
    open: [{ id: '2' }],
    paid: [{ month: '2026-02', funding: 'BOS', total: 149 * 1200, count: 149 }],
  });
});

test('a later check reads only the new orders and the pages that hold an unfinished one', async () => {
  const { server, overview, order, whole, pages } = await schoolWith(100, { 100: 'ready', 12: 'paid' });
  await whole();
  await overview();
  expect(pages()).toEqual([1, 18]);

  server.rows.unshift(...[107, 106, 105, 104, 103, 102, 101].map((id) => row(id, 'canceled')));
  order(100).purchase_status = 'processed';
  order(12).purchase_status = 'payment_problem';
  const moved = await overview();
  expect(pages()).toEqual([1, 2, 20]);
  expect(openOf(moved)).toEqual(['100 processed', '12 payment_problem']);
  expect(paidCount(moved)).toBe(98);
});

test('payments go by final bill and payment date, and leave out cancelled orders', async () => {
  const { server, overview } = await schoolWith(0);
  expect((await overview()).data.isEmpty).toBe(true);
  server.rows = [
    row(7, 'paid', { details: { totalPrice: 500, taxPrice: 55, lateCharge: 5 } }),
    row(6, 'payment_forwarded'),
    row(5, 'payment_verified', { payment_date: '2025-12-31', funding_source: 'BOSDA' }),
    row(4, 'order_rated', { total_price: null }),
    row(3, 'payment_problem'),
    row(2, 'closed'),
    { note: 'tanpa id' },
  ];
  const { data } = await overview();
  expect(data.paid).toEqual([
    { month: '2025-12', funding: 'BOSDA', total: 1200, count: 1 },
    { month: '2026-02', funding: 'BOS', total: 640 + 1200, count: 2 },
    { month: '2026-02', funding: 'BOS', total: null, count: 1 },
  ]);
  expect(data).toMatchObject({ unreadable: 1, open: [{ id: '7' }, { id: '3' }] });
});

test('an order that is made while the list is read is neither missed nor counted twice', async () => {
  const { server, overview } = await schoolWith(60);
  server.instead = (page) => {
    if (page === 7 && server.rows.length === 60) server.rows.unshift(row(61));
  };
  const fetched = await overview();
  expect(paidCount(fetched)).toBe(61);
  expect(fetched.data).toMatchObject({ partial: null, unreadable: 0 });
});

test('pages of uneven size are all read', async () => {
  const { server, overview } = await schoolWith(0);
  const pages = [[row(9), row(8), row(7)], [row(6)], [row(5, 'ready'), row(4)], [row(3)]];
  server.instead = (page) => ({ json: { data: pages[page - 1], current_page: page, last_page: 4 } });
  expect(paidCount(await overview())).toBe(6);
  pages[2][0] = row(5, 'processed');
  const fetched = await overview();
  expect([paidCount(fetched), openOf(fetched), fetched.data.partial]).toEqual([6, ['5 processed'], null]);
});

test('a correction to a finished order is found once its page is a week old', async () => {
  let now = new Date(NOW);
  const { overview, order, whole } = await schoolWith(25, {}, { clock: () => now });
  await whole();
  order(1).purchase_status = 'closed';
  now = new Date(now.getTime() + 8 * 86_400_000);
  expect(paidCount(await overview())).toBe(24);
});

test('a group is paged and searched over the whole list, and shows a review made elsewhere', async () => {
  const statuses = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [3 * index + 1, 'rejected']));
  const { app, order, whole, pages } = await schoolWith(100, { ...statuses, 2: 'payment_forwarded' });
  await whole();
  const group = async (search) =>
    (await app.core.orderLists.group(app.core.accounts.active, { q: '', page: 1, ...search }, 'recent')).data;
  const second = await group({ statuses: ['canceled', 'rejected'], page: 2 });
  expect(second).toMatchObject({ total: 20, lastPage: 2, hasMore: false });
  expect(second.rows.map(({ id }) => id)).toEqual(['13', '10', '7', '4', '1']);
  expect((await group({ statuses: ['rejected'], q: 'po-5' })).rows.map(({ id }) => id)).toEqual([
    '58',
    '55',
    '52',
  ]);
  expect(pages()).toEqual([]);

  order(2).purchase_status = 'order_rated';
  const done = await group({ statuses: ['payment_forwarded', 'order_rated'], page: 6 });
  expect(done.rows.at(-1)).toMatchObject({ id: '2', status: 'order_rated' });
});

test('the copy opens a screen until a write makes it wrong, and stands in for the backend only in an outage', async () => {
  const { app, server, overview, whole, pages } = await schoolWith(100, { 100: 'delivery' });
  expect(await overview('copy')).toBeNull();
  await whole();
  expect(await overview('copy')).toMatchObject({ isSaved: true, data: { open: [{ id: '100' }] } });
  expect(pages()).toEqual([]);
  await app.write('orders.markArrived', { orderId: '100' });
  expect(await overview('copy')).toBeNull();

  server.instead = () => ({ status: 500, json: {} });
  expect(await failureOf(overview())).toMatchObject({ kind: 'server' });
  server.instead = () => 'drop';
  expect(await overview()).toMatchObject({ isSaved: true, fetchedAt: NOW });
  const found = await app.core.operations.show(app.id, 'orders.list', { q: 'po-3' });
  expect(found.data.total).toBe(11);
  expect((await app.core.operations.show(app.id, 'orders.details', { orderId: '3' })).data.orderNo).toBe(
    'PO-3',
  );
});

test('a backend that throttles is left alone, and the list stays marked as partial', async () => {
  const { server, overview, pages } = await schoolWith(100);
  server.instead = (page) =>
    page > 5 ? { status: 429, headers: { 'retry-after': '600' }, json: {} } : undefined;
  expect((await overview()).data.partial).toEqual({ read: 25, total: 100 });
  expect((await overview()).data.partial).toEqual({ read: 25, total: 100 });
  expect(pages().filter((page) => page === 6)).toHaveLength(1);
});

test('signing out erases the list, and a cache that cannot be written still gives the figures', async () => {
  const logged = [];
  const { app, overview, whole } = await schoolWith(12, {}, { onError: (error) => logged.push(error) });
  await whole();
  await app.core.signOut(app.id);
  using cache = new DatabaseSync(path.join(app.dataDir, 'cache.db'));
  expect(cache.prepare('SELECT 1 FROM listed_orders UNION SELECT 1 FROM order_lists').all()).toEqual([]);

  cache.exec("CREATE TRIGGER full BEFORE INSERT ON listed_orders BEGIN SELECT RAISE(FAIL, 'disk full'); END");
  await app.signIn();
  expect(paidCount(await overview())).toBe(12);
  expect(logged.map(String)).toEqual([expect.stringContaining('disk full')]);
});

test.each([
  ['in code', () => Promise.reject(new TypeError('A bug.'))],
  ['in a query', async () => new DatabaseSync(':memory:').exec('SELECT nothing')],
])('a bug %s is not taken for a full disk', async (_, bug) => {
  const { app, overview, whole } = await schoolWith(12);
  await whole();
  const broken = vi.spyOn(ListCopy.prototype, 'payments').mockImplementation(bug);
  await expect(overview()).rejects.toThrow();
  broken.mockRestore();
  await app.core.orderLists.markOutdated(app.id);
  using cache = new DatabaseSync(path.join(app.dataDir, 'cache.db'));
  expect(cache.prepare('SELECT outdated FROM order_lists').all()).toEqual([{ outdated: 1 }]);
  expect(paidCount(await overview())).toBe(12);
});

test('whatever is added, moved, raised to the top or removed between checks, the copy ends as the list is', async () => {
  const change = fc.tuple(fc.constantFrom('add', 'finish', 'raise', 'remove', 'check'), fc.nat(40));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.boolean(), { maxLength: 30, size: 'max' }),
      fc.array(change, { maxLength: 25, size: 'max' }),
      async (start, changes) => {
        await using database = openCacheDatabase(':memory:');
        const copy = new ListCopy(database, 'a');
        let made = 0;
        const make = (isOpen) => ({ id: String(++made), purchaseStatus: isOpen ? 'ready' : 'canceled' });
        const list = start.map(make);
        const readPage = async (page) => ({
          rows: list.slice(page * 3 - 3, page * 3).map((raw) => ({ raw, order: orderShape.parse(raw) })),
          total: list.length,
          hasMore: page * 3 < list.length,
        });
        for (const [kind, number] of [['check', 0], ...changes, ['check', 0]]) {
          const open = list.filter(({ purchaseStatus }) => purchaseStatus === 'ready');
          const picked = open[number % open.length];
          if (kind === 'add')
            list.unshift(...Array.from({ length: number % 8 }, (_, at) => make(at % 2 === 0)));
          if (kind === 'remove') list.splice(number % list.length, 1);
          if (picked && kind === 'raise') list.unshift(...list.splice(list.indexOf(picked), 1));
          if (picked && (kind === 'finish' || kind === 'raise')) picked.purchaseStatus = 'canceled';
          if (kind !== 'check') continue;
          await (await ListSync.check({ copy, readPage, clock: () => new Date(NOW) })).readOlder(1000);
          expect(
            (await copy.find({ q: '' })).map(({ id, status }) => ({ id, purchaseStatus: status })),
          ).toEqual(list);
        }
      },
    ),
    { seed: 11, numRuns: 60 },
  );
});

test('the archive lists a long history whole, and on the next visit asks only for what can have changed', async () => {
  const { app, order, pages } = await schoolWith(150, { 12: 'paid' });
  const visit = () => app.core.spj.list(app.core.accounts.active);
  const first = await visit();
  expect([first.files.length, first.notes, pages().length]).toEqual([150, [], 30]);

  order(12).purchase_status = 'payment_verified';
  const { files } = await visit();
  expect(pages()).toEqual([1, 28]);
  expect(files).toHaveLength(150);
  expect(files.find((file) => file.order.orderNo === 'PO-12').order.status).toBe('payment_verified');
});

test('rows that an earlier release saved are found by their waybill, NPSN and invoice number too', async () => {
  const database = openCacheDatabase(':memory:');
  const raws = [1, 2].map((id) => ({
    id,
    orderNo: `PO-${id}`,
    purchaseStatus: 'onroad',
    courierReceipt: `JNE00${id}9`,
    school: { id, npsn: `2030000${id}` },
  }));
  const rows = raws.map((raw, rank) => ({ rank, raw, order: orderShape.parse(raw) }));
  await new ListCopy(database, 'a').save({ top: 1, size: 2, total: 2, isWhole: true, checkedAt: NOW }, rows, {
    seenAt: NOW,
    afresh: true,
  });
  await database.updateTable('listed_orders').set({ words: 'po' }).execute();
  const found = async (q) => (await new ListCopy(database, 'a').find({ q })).map(({ id }) => id);
  expect([
    await found('jne0019'),
    await found('20300002'),
    await found('2/INV/PO-2'),
    await found('po'),
  ]).toEqual([['1'], ['2'], ['2'], ['2', '1']]);
});
