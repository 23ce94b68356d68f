// Generated from the client's declarations, so a new route fails here until access-cases.ts says whose it is.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CASES, OWNER, type Attempt, type World } from './support/access-cases';
import { allOrders } from './support/actions';
import { newSeller } from './support/back-office';
import type { Answer, Client } from './support/client';
import { DECLARED, requestLine, type Declared } from './support/declared';
import { pdfPages } from './support/files';
import { startMarket, type Market } from './support/market';
import { fillCart, MIXED } from './support/steps';

const PRIVATE = DECLARED.filter(({ access }) => access !== 'public');
/** The client reads these by the names in other answers, and so declares no route for them. */
const FILES: Declared[] = [
  { call: 'GET /static/{upload}', access: 'signed-in' },
  { call: 'GET /static/{document}', access: 'seller' },
];

let market: Market;
let world: World;
let visitor: Client;
let otherSchool: Client;
/** Puts back the data and everyone's cookies. */
let reset: () => Promise<void>;

beforeAll(async () => {
  market = await startMarket(true);
  const school = await market.buyer();
  [visitor, otherSchool] = [await market.visitor(), await market.buyer('zona2')];
  const shops = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((id) => market.seller(id)));
  shops.push(await newSeller(market));
  const orders = await allOrders(school);
  const cart = await fillCart(school, MIXED);
  await school.write('/buyer/carts/compare/add-group', { cart_id: cart.id, merchant_id: 2 });
  world = {
    ...{ school, cart },
    shop: (id) => shops[id - 1] as Client,
    orderIn: (status) => orders.find((order) => order.purchase_status === status),
    groups: (await school.read(`/buyer/carts/compare?cart_id=${cart.id}`)).compare_groups,
  };

  const snapshot = market.snapshot();
  const jars = [school, otherSchool, ...shops].map(({ cookies }) => ({ cookies, saved: new Map(cookies) }));
  reset = async () => {
    await market.restore(snapshot);
    for (const { cookies, saved } of jars) saved.forEach((value, name) => cookies.set(name, value));
  };
});
afterAll(() => market.dispose());

function send(client: Client, call: string, { id, query, body }: Attempt = {}): Promise<Answer> {
  const [method, route] = requestLine(call, id);
  if (method === 'POST') return client.post(route, body);
  if (method === 'PUT') return client.put(route, body ?? {});
  return client.send(method, query ? `${route}?${query}` : route, undefined);
}

const textOf = ({ bytes, headers }: Answer): string =>
  headers.get('content-type') === 'application/pdf' ? pdfPages(bytes).join(' ') : bytes.toString();

/** Whether the work stored anything at all. */
async function stores(work: () => Promise<void>): Promise<boolean> {
  const database = new DatabaseSync(path.join(market.dataDir, 'marketplace.sqlite'));
  const version = (): unknown => database.prepare('PRAGMA data_version').get()?.data_version;
  try {
    const before = version();
    await work();
    return version() !== before;
  } finally {
    database.close();
  }
}

test('every route that needs a sign-in has a case, and every case a route', () => {
  expect(Object.keys(CASES).sort()).toEqual([...PRIVATE, ...FILES].map(({ call }) => call).sort());
});

test.each(PRIVATE)('$call refuses a visitor and the wrong role', async ({ call, access }) => {
  expect((await send(visitor, call)).status).toBe(401);
  if (access === 'signed-in') return;
  expect((await send(access === 'buyer' ? world.shop(OWNER) : world.school, call)).status).toBe(403);
});

describe('a stranger', () => {
  async function check({ call, access }: Declared, attempt: Attempt): Promise<void> {
    const { shop = OWNER, refusal = 404, secret, shownBy } = attempt;
    const owner = access === 'buyer' ? world.school : world.shop(shop);
    // Of both roles where both may call, and a shop's documents are not even for its customers.
    const strangers = [
      ...(access === 'buyer' ? [] : [world.shop(shop === 1 ? 5 : 1)]),
      ...(access === 'seller' ? [] : [otherSchool]),
      ...(call.includes('/static/') ? [visitor] : []),
      ...(call.includes('{document}') ? [world.school] : []),
    ];
    const before = await shownBy?.(owner);
    const stored = await stores(async () => {
      for (const stranger of strangers) {
        const answer = await send(stranger, call, attempt);
        if (secret) expect([answer.status, textOf(answer).includes(secret)]).toEqual([200, false]);
        else if (!shownBy && stranger === visitor) expect([401, 404]).toContain(answer.status);
        else if (!shownBy) expect(answer.status, textOf(answer)).toBe(refusal);
      }
    });
    if (shownBy) expect(await shownBy(owner)).toEqual(before);
    else expect(stored).toBe(false);

    // The very same request works for the owner, so nothing but ownership stopped the others.
    const ownerStored = await stores(async () => {
      const answer = await send(owner, call, attempt);
      expect(answer.status, answer.body?.message).toBe(200);
      if (secret) expect(textOf(answer)).toContain(secret);
    });
    if (shownBy) expect(await shownBy(owner)).not.toEqual(before);
    if (refusal === 200) expect(ownerStored).toBe(true);
  }

  let isPristine = true;
  for (const declared of [...PRIVATE, ...FILES]) {
    const prepare = CASES[declared.call];
    if (typeof prepare !== 'function') continue;
    test(`gets nothing of another's through ${declared.call}`, async () => {
      if (!isPristine) await reset();
      isPristine = false;
      isPristine = !(await stores(async () => check(declared, await prepare(world))));
    });
  }
});
