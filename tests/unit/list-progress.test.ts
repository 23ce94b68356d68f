import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boughtFor, leftToBuy, takenBy } from '@/shared/domain/books/lists';
import { withOrdered } from '@/shared/domain/books/ordered';
import { planBalances } from '@/shared/domain/books/plan-balance';
import { periodsWithGoods, planPeriodName, spentElsewhere } from '@/shared/domain/books/plan-periods';
import { spread } from '@/shared/domain/money';

const CODES = { activity: '06.05.08.', account: '5.1.02.01.01.0024', text: 'Map-kertas' };
const pick = (more = {}) => ({
  row: 1,
  productId: '7',
  name: 'Stopmap Isi 50',
  quantity: 2,
  holds: 50,
  ...more,
});
const fill = (day, picks = [pick()], before = []) => ({
  at: `2026-03-${day}T03:00:00.000Z`,
  serverId: 's',
  before,
  picks,
});
const list = (id, fills, period?) => ({ id, lines: [{ row: 1, codes: CODES }, { row: 2 }], fills, period });
const line = (more = {}) => ({
  text: 'Stopmap Isi 50',
  productId: '7',
  quantity: 2,
  total: 100_000,
  activity: null,
  account: null,
  ...more,
});
const order = (orderId, day, more = {}) => ({
  order: {
    serverId: 's',
    orderId,
    orderNo: `N${orderId}`,
    status: 'ready',
    orderedAt: `2026-03-${day}T04:00:00.000Z`,
    paymentDate: null,
    funding: 'BOS Reguler 2026',
    total: 120_000,
    lines: [line()],
    ...more,
  },
});
const served = (lists, files) =>
  boughtFor(lists, files).map((each) => [each.list.id, each.row, each.order.orderId, each.units]);

describe('an order counts for a list', () => {
  test.each([
    ['that filled its cart', {}, 100],
    [
      'when another shop won the comparison',
      { lines: [line({ productId: '8', text: 'STOPMAP ISI 50' })] },
      100,
    ],
    ['by what is left after a cut or a short delivery', { lines: [line({ quantity: 1 })] }, 50],
    ['when the backend’s clock is some hours behind', { orderedAt: '2026-03-09T20:00:00.000Z' }, 100],
    ['not once it is cancelled', { status: 'canceled' }, 0],
    ['not on another server', { serverId: 't' }, 0],
    ['not when it is older than the filling', { orderedAt: '2026-03-08T04:00:00.000Z' }, 0],
    ['not when it was known before the filling', { orderId: 'known' }, 0],
    ['not for other goods', { lines: [line({ productId: '8', text: 'Ordner' })] }, 0],
  ])('%s', (_, changes, ordered) => {
    const bought = boughtFor([list('a', [fill(10, [pick()], ['known'])])], [order('1', 10, changes)]);
    expect(takenBy(bought, 0).ordered).toBe(ordered);
  });

  test('once, however often its cart was filled, and for the list that filled it last', () => {
    const lists = [list('a', [fill(10), fill(11)]), list('b', [fill(20)])];
    expect(served(lists, [order('3', 21), order('2', 15), order('1', 12)])).toEqual([
      ['a', 1, '1', 100],
      ['b', 1, '3', 100],
    ]);
  });

  test('for each of the lines that share its product, in turn', () => {
    const lists = [list('a', [fill(10, [pick(), pick({ row: 2, quantity: 3, holds: 1 })])])];
    const bought = boughtFor(lists, [order('1', 10, { lines: [line({ quantity: 3 })] })]);
    expect(bought).toMatchObject([
      { row: 1, units: 100, amount: 80_000 },
      { row: 2, units: 1, amount: 40_000 },
    ]);
  });

  test('as received once its BAST is confirmed', () => {
    const taken = (status) => takenBy(boughtFor([list('a', [fill(10)])], [order('1', 10, { status })]), 5);
    expect([taken('delivered').received, taken('received').received]).toEqual([0, 100]);
    expect([120, 90].map((quantity) => leftToBuy({ quantity, taken: taken('ready') }))).toEqual([15, 0]);
  });
});

describe('a plan’s period', () => {
  const planLine = (quantity, shares = {}, more = {}) => ({
    ...CODES,
    quantity,
    unit: 'lembar',
    price: 1500,
    total: quantity * 1500,
    shares,
    ...more,
  });
  const plan = (by, month, lines, part = null) => ({
    by,
    month,
    part,
    year: 2026,
    funding: 'BOS Reguler',
    lines,
  });
  const period = (from, to) => ({ year: 2026, source: 'BOSP Reguler', from, to });
  const booked = (month, amount) => ({
    month,
    source: 'BOSP Reguler',
    vouchers: [{ rows: [{ ...CODES, amount }] }],
  });
  const STAGES = plan('stage', null, [planLine(300, { 1: 150_000, 2: 300_000 })], 'I dan II');
  const MARCH = plan('month', 3, [planLine(100)]);
  function spent(plans, name, { months = [], lists = [], files = [], asked } = {}) {
    const periods = periodsWithGoods(plans);
    const bought = boughtFor(lists, files);
    const balances = withOrdered(planBalances(plans, months), { year: 2026, files }, {}, bought);
    const goods = periods.find((each) => planPeriodName(each.period) === name);
    return [...spentElsewhere(goods, asked, { periods, balances, months, bought }).values()];
  }

  test('has the goods and the capital of the newest plan, and no honoraria, bills, upkeep or travel', () => {
    const accounts = [
      '5.2.02.10.01.0002',
      '5.1.02.02.01.0013',
      '5.1.02.02.01.0061',
      '5.1.02.03.02.0121',
      '5.1.02.04.01.0003',
    ];
    const revised = plan('month', 3, [
      planLine(40),
      planLine(20),
      ...accounts.map((account) => planLine(1, {}, { account })),
    ]);
    const quarters = plan('quarter', null, [planLine(10, { 'Triwulan IV': 15_000 })]);
    const periods = periodsWithGoods([revised, MARCH, STAGES, quarters, plan('year', null, [planLine(9)])]);
    expect(
      periods.map((each) => [
        planPeriodName(each.period),
        ...[...each.goods.values()].map(({ quantity }) => quantity),
      ]),
    ).toEqual([
      ['Maret 2026', 60, 1],
      ['Triwulan IV 2026', 10],
      ['Tahap I 2026', 100],
      ['Tahap II 2026', 200],
    ]);
  });

  test('is spent by the cash book, after earlier periods have taken their part', () => {
    const months = [booked(2, 180_000)];
    expect([
      spent([STAGES], 'Tahap I 2026', { months }),
      spent([STAGES], 'Tahap II 2026', { months }),
    ]).toEqual([[100], [20]]);
    // February's plan is not known, so its spending is taken to have been planned there.
    expect(spent([MARCH], 'Maret 2026', { months })).toEqual([0]);
    expect(spent([MARCH], 'Maret 2026', { months: [...months, booked(3, 45_000)] })).toEqual([30]);
  });

  test('counts a list’s orders by their units, whatever they cost', () => {
    const march = list('a', [fill(10)], period(3, 3));
    const context = { lists: [march], files: [order('1', 10)] };
    expect(spent([MARCH, STAGES], 'Tahap I 2026', context)).toEqual([100]);
    expect(spent([MARCH, STAGES], 'Tahap II 2026', context)).toEqual([0]);
    expect(spent([MARCH, STAGES], 'Maret 2026', { ...context, asked: march })).toEqual([0]);
  });

  test('shows a list’s order on its own line, although the catalogue has other words for it', () => {
    const files = [order('1', 10)];
    const bought = boughtFor([list('a', [fill(10)])], files);
    const [{ lines }] = withOrdered(planBalances([MARCH], []), { year: 2026, files }, {}, bought);
    expect(lines).toMatchObject([{ text: 'Map-kertas', planned: 150_000, ordered: 120_000 }]);
  });
});

test('an amount is spread whole, and each share is within a rupiah of its part', () => {
  const amounts = fc.integer({ min: 0, max: 1e10 });
  const weights = fc.array(fc.integer({ min: 1, max: 1e10 }), { minLength: 1 });
  fc.assert(
    fc.property(amounts, weights, (amount, parts) => {
      const shares = spread(amount, parts);
      const whole = parts.reduce((all, part) => all + part);
      expect(shares.reduce((all, share) => all + share)).toBe(amount);
      for (const [at, share] of shares.entries())
        expect(Math.abs(share - (amount * parts[at]) / whole)).toBeLessThan(1.001);
    }),
    { seed: 20 },
  );
});
