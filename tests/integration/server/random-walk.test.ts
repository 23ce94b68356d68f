import { expect, test } from 'vitest';
import { ACTIONS, detailsOf } from './support/actions';
import type { Wire } from './support/client';
import { openMarket } from './support/market';
import { ACTION_NAMES, ALLOWED, STATUSES, statusAfter, UNFULFILLED, type ActionName } from './support/spec';
import { bastBody, BOOK, fillCart, MARKER, PAPER } from './support/steps';

const SEED = 20_261_109;
const MAX_STEPS = 900;
const MIN_STEPS = 250;
const STOCK = { [PAPER]: 500, [BOOK]: 200, [MARKER]: 300 };
/** The order of `ALLOWED` gives no hint which moves lead on, and a blind walk would rarely get far. */
const ONWARD =
  /^(sendOn|accept|acceptOffer|ship|arrive|saveBast|receive|generateBast|sendProof|verifyPayment)$/;

function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

const total = <Item>(items: Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);
const isLive = (order: Wire): boolean => !UNFULFILLED.includes(order.purchase_status);

function billOf(order: Wire): number {
  const shipping = order.previous_terms?.shipping_cost ?? order.shipping_cost;
  const { details } = order;
  return (
    shipping +
    (details
      ? details.totalPrice + details.taxPrice - details.lateCharge
      : order.total_price + order.tax_price)
  );
}

function heldBy(order: Wire, product: number): number {
  const item = order.customer_order_items.find((each: Wire) => each.product_id === product);
  return order.payment_method_id === null ? item.quantity : item.bast.quantity;
}

function payoutOf(order: Wire): object {
  const [bill, vat, income_tax] = [
    billOf(order),
    order.details.taxPrice,
    Math.round((order.details.totalPrice + order.shipping_cost) / 200),
  ];
  return { order_id: order.id, merchant_id: 1, bill, vat, income_tax, amount: bill - vat - income_tax };
}

test('a random walk reaches all 28 statuses and keeps stock, totals, budgets and wallets consistent', async () => {
  const market = await openMarket();
  const [school, shop] = await Promise.all([market.buyer(), market.seller()]);
  const random = randomFrom(SEED);
  const orders = new Map<number, Wire>();
  const reached = new Set<string>();

  async function place(): Promise<Wire> {
    const wanted = { [PAPER]: 2 + random(4), [BOOK]: 2 + random(2), [MARKER]: 2 + random(4) };
    const cart = await fillCart(school, wanted, random(4) === 0 ? 'shop' : 'pos-kargo');
    const way = random(3) === 0 ? 'negotiations' : 'carts';
    return (await school.write(`/buyer/${way}/checkout`, { carts: [cart.id] })).data.orders[0];
  }

  function choose(order: Wire, before: string): ActionName | undefined {
    const status = order.purchase_status;
    const impossible = [
      order.courier_detail.code === 'shop' && 'bookPickup',
      !order.payments.pm2 && 'reportPaid',
    ];
    const weight = (name: ActionName): number => {
      const next = statusAfter(name, status, before);
      if (!reached.has(next)) return 24;
      return ONWARD.test(name) ? 8 : UNFULFILLED.includes(next) ? 1 : 2;
    };
    const tickets = ACTION_NAMES.filter(
      (name) => ALLOWED[name].from.includes(status) && !impossible.includes(name),
    ).flatMap((name) => Array<ActionName>(weight(name)).fill(name));
    return status === 'order_rated' || tickets.length === 0 ? undefined : tickets[random(tickets.length)];
  }

  /** Answers the status that the order must have now. */
  async function take(name: ActionName, order: Wire, before: string): Promise<string> {
    if (name === 'ship' && order.courier_detail.code === 'shop') {
      await shop.write(`/apiv1/customerorder/${order.id}/courier`);
      return 'delivery_cost';
    }
    if (name === 'saveBast') {
      const counts = order.customer_order_items.map((item: Wire) => 1 + random(item.quantity));
      await school.write(
        `/buyer/orders/${order.id}/create-bast`,
        bastBody(order, { late_charge: random(5000) }, counts),
      );
    } else {
      const { status, bytes } = await ACTIONS[name]({ school, shop, order });
      expect(status, `${name}: ${bytes.toString()}`).toBe(200);
    }
    return statusAfter(name, order.purchase_status, before);
  }

  async function audit(order: Wire): Promise<void> {
    orders.set(order.id, order);
    reached.add(order.purchase_status);
    const items: Wire[] = order.customer_order_items;
    expect(order.total_price).toBe(total(items, (item) => item.price * item.quantity));
    expect(order.tax_price).toBe(
      total(items, (item) =>
        item.product_id === BOOK ? 0 : Math.round((item.price * 11) / 100) * item.quantity,
      ),
    );
    expect(
      items.every((item) => (item.requested_quantity !== null) === (order.purchase_status === 'updating')),
    ).toBe(true);
    if (order.payments.pm2) expect(order.payments.pm2.amount).toBe(billOf(order));

    const live = [...orders.values()].filter(isLive);
    expect(market.sql('SELECT stock FROM products WHERE id <= 3 ORDER BY id')).toEqual(
      Object.entries(STOCK).map(([id, stock]) => ({
        stock: stock - total(live, (each) => heldBy(each, Number(id))),
      })),
    );
    const activities: Wire[] = await school.read('/buyer/rkas/activities');
    expect(total(activities, ({ budget, remaining }) => budget - remaining)).toBe(total(live, billOf));
    expect(
      market.sql(
        'SELECT order_id, merchant_id, bill, vat, income_tax, amount FROM wallet_entries ORDER BY order_id',
      ),
    ).toEqual(
      live
        .filter((each) => ['payment_forwarded', 'order_rated'].includes(each.purchase_status))
        .map(payoutOf),
    );
  }

  let order = await place();
  let before = '';
  for (let step = 0; step < MAX_STEPS && (step < MIN_STEPS || reached.size < STATUSES.length); step++) {
    await audit(order);
    const name = choose(order, before);
    if (!name) {
      order = await place();
      continue;
    }
    const expected = await take(name, order, before);
    if (expected !== order.purchase_status) before = order.purchase_status;
    order = await detailsOf(school, order.id);
    expect(order.purchase_status, name).toBe(expected);
  }
  expect(reached).toEqual(new Set(STATUSES));
}, 90_000);
