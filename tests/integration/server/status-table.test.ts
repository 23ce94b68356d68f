// The example orders supply one order in each status.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ACTIONS, allOrders, detailsOf, type Parties } from './support/actions';
import type { Client, Wire } from './support/client';
import { Market } from './support/market';
import { ACTION_NAMES, ALLOWED, STATUSES, statusAfter, VISIBLE_IN, type ActionName } from './support/spec';

const TABLES =
  'orders order_items order_events uploads notifications negotiations complaints complaint_messages wallet_entries';
const OUTSIDE: Partial<Record<ActionName, [party: string, label: string]>> = {
  collect: ['Kurir', 'Jemput paket'],
  scan: ['Kurir', 'Pindai paket'],
  confirmShippingCost: ['Operator', 'Konfirmasi ongkos kirim'],
  reportPaid: ['Bank', 'Laporkan sudah dibayar'],
  verifyPayment: ['Operator', 'Verifikasi pembayaran'],
  disputePayment: ['Operator', 'Temukan masalah'],
  forwardPayment: ['Operator', 'Teruskan dana'],
  approveClosing: ['Operator', 'Setujui penutupan'],
  declineClosing: ['Operator', 'Tolak penutupan'],
};
const BEFORE: Record<string, string> = { returning: 'delivered', closing: 'bast_generated' };

const market = new Market(true);
const examples = new Map<string, Parties>();
let seeded: Buffer;

beforeAll(async () => {
  const school = await (await market.start()).buyer();
  const shops = new Map<number, Client>();
  for (const order of await allOrders(school)) {
    if (examples.has(order.purchase_status)) continue;
    const shop = shops.get(order.merchant_id) ?? (await market.seller(order.merchant_id));
    shops.set(order.merchant_id, shop);
    examples.set(order.purchase_status, { school, shop, order });
  }
  // An open negotiation would hold up the order in `nego` for a reason other than its status.
  const { school: head, order } = exampleAt('nego');
  await head.write('/buyer/negotiations/accept', {
    negotiation_id: order.customer_order_items[0].negotiation_id,
  });
  seeded = market.snapshot();
});
afterAll(() => market.dispose());

function exampleAt(status: string): Parties {
  const example = examples.get(status);
  if (!example) throw new Error(`No example order in ${status}`);
  return example;
}

function everything(): string {
  const whole = TABLES.split(' ').map((table) =>
    market.sql(`SELECT ${table === 'uploads' ? 'resource' : '*'} FROM ${table}`),
  );
  return JSON.stringify([
    whole,
    market.sql('SELECT sum(stock * id), sum(sold * id) FROM products'),
    market.sql('SELECT count(*), max(id) FROM reviews'),
  ]);
}

const allowedIn = (status: string): ActionName[] =>
  ACTION_NAMES.filter((name) => ALLOWED[name].from.includes(status));

test.each(STATUSES)('in %s, every other action is refused and changes nothing', async (status) => {
  const example = exampleAt(status);
  const before = everything();
  for (const name of ACTION_NAMES.filter((each) => !allowedIn(status).includes(each))) {
    const hasNoThread = /reply|endComplaint/i.test(name) && status !== 'complaint_closed';
    expect((await ACTIONS[name](example)).status, name).toBe(hasNoThread ? 404 : 409);
  }
  expect(everything()).toBe(before);
});

test.each(STATUSES)("in %s, exactly the table's documents and outside moves are offered", async (status) => {
  const { school, shop, order } = exampleAt(status);
  const visibleIn = { ...VISIBLE_IN, compare: order.compare_id === null ? [] : STATUSES };
  for (const [name, statuses] of Object.entries(visibleIn)) {
    const { status: code, bytes } = await school.get(`/document/${order.order_no}/${name}?user=buyer`);
    expect(code, name).toBe(statuses.includes(status) ? 200 : 404);
    if (code === 200) expect(bytes.subarray(0, 5).toString()).toBe('%PDF-');
  }
  const offered = await shop.read(`/practice/orders/${order.id}/moves`);
  expect(offered.map(({ name, party, label }: Wire) => [name, party, label])).toEqual(
    allowedIn(status).flatMap((name) => (OUTSIDE[name] ? [[name, ...OUTSIDE[name]]] : [])),
  );
});

test('another school and another shop find nothing, whatever the status', async () => {
  const strangers = { school: await market.buyer('swasta'), shop: await market.seller(1) };
  const before = everything();
  for (const name of ACTION_NAMES) {
    const { order } = exampleAt(ALLOWED[name].from[0] ?? '');
    expect((await ACTIONS[name]({ ...strangers, order })).status, name).toBe(404);
  }
  const { school, order } = exampleAt('complained');
  const thread = (await school.read(`/buyer/complains/${order.id}/details`)).data.id;
  for (const action of ['reply', 'close']) {
    expect(
      await strangers.school.refusal(`/buyer/complains/${thread}/${action}`, { message: 'x' }),
    ).toContain('404');
    expect(await strangers.shop.refusal(`/seller/complains/${thread}/${action}`, { message: 'x' })).toContain(
      '404',
    );
  }
  const reads = [
    ...['tracking', 'product-review', 'merchant-review'].map((name) => `/buyer/orders/${order.id}/${name}`),
    `/buyer/complains/${order.id}/details`,
    `/practice/orders/${order.id}/moves`,
    `/static/${exampleAt('closing').order.closing_file}`,
  ];
  for (const path of reads) expect((await strangers.school.get(path)).status, path).toBe(404);
  for (const path of ['/buyer/complains', '/buyer/activities'])
    expect((await strangers.school.read(path)).total).toBe(0);
  expect(everything()).toBe(before);
});

// The examples are separate orders, so one round can try an action in every status before the data is put back.
test("every allowed action leads to the table's status", async () => {
  const rounds = Math.max(...STATUSES.map((status) => allowedIn(status).length));
  for (let round = 0; round < rounds; round++) {
    for (const status of STATUSES) {
      const name = allowedIn(status)[round];
      if (!name) continue;
      const example = exampleAt(status);
      const answer = await ACTIONS[name](example);
      expect(answer.status, `${name} in ${status}: ${answer.bytes.toString()}`).toBe(200);
      expect(
        (await detailsOf(example.school, example.order.id)).purchase_status,
        `${name} in ${status}`,
      ).toBe(statusAfter(name, status, BEFORE[status] ?? ''));
    }
    await market.restore(seeded);
  }
});
