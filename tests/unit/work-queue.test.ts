import { describe, expect, test } from 'vitest';
import { deliveryDue, suggestedFine } from '@/shared/domain/orders/deadlines';
import { bandProblem } from '@/shared/domain/orders/order-changes';
import { STATUS_GROUPS } from '@/shared/domain/orders/order-progress';
import { spendingIn } from '@/shared/domain/orders/spending';
import { workQueue } from '@/shared/domain/orders/work-queue';

const JUNE_20 = new Date('2026-06-20T03:00:00Z');
const at = (day: string) => `2026-${day}T03:00:00.000Z`;

function order(id: string, status: string, since = '06-19', more = {}) {
  const items = [{ productId: id, productName: `Barang ${id}` }];
  return {
    id,
    orderNo: `NO-${id}`,
    status,
    orderedAt: at(since),
    statusUpdatedAt: at(since),
    timeLimit: null,
    payment: null,
    items,
    ...more,
  };
}

const queue = (orders: ReturnType<typeof order>[], now = JUNE_20, replied = new Map()) =>
  workQueue(orders, replied, now).map(({ order: { id }, kind, deadline }) => `${id} ${kind} ${deadline}`);

describe('the work queue', () => {
  test('puts the earliest deadline first, and a payment problem first within a day', () => {
    expect(
      queue([
        order('a', 'bast_generated'),
        order('b', 'delivered', '06-17'),
        order('c', 'payment_problem'),
        order('d', 'proposed', '06-10'),
      ]),
    ).toEqual([
      'd offer 2026-06-12',
      'c paymentProblem 2026-06-20',
      'b bast 2026-06-20',
      'a unpaid 2026-06-26',
    ]);
  });

  test('leaves out what waits on others, has ended, or has a status it does not know', () => {
    expect(
      queue(
        ['ready', 'processed', 'paid', 'closing', 'canceled', 'order_rated', 'on_hold', 'complained'].map(
          (status) => order(status, status),
        ),
      ),
    ).toEqual([]);
  });

  test('goods are overdue the day after the agreed time, or after 14 days', () => {
    expect(
      queue([
        order('a', 'delivery', '06-06'),
        order('b', 'delivery', '06-05'),
        order('c', 'processed', '06-16', { timeLimit: 3 }),
      ]),
    ).toEqual(['b overdue 2026-06-19', 'c overdue 2026-06-19']);
  });

  test('an unpaid bill is due when its account expires, if that is sooner', () => {
    expect(queue([order('a', 'bast_generated', '06-19', { payment: { expired: at('06-22') } })])).toEqual([
      'a unpaid 2026-06-22',
    ]);
  });

  test('lists a complaint only once the seller has replied, and a cancellation after seven silent days', () => {
    const orders = [
      order('a', 'complained'),
      order('b', 'canceling', '06-13'),
      order('c', 'canceling', '06-14'),
    ];
    expect(queue(orders, JUNE_20, new Map([['a', at('06-18')]]))).toEqual([
      'b silentCancellation 2026-06-20',
      'a complaint 2026-06-21',
    ]);
  });

  test('flags the later of two orders for the same goods', () => {
    const items = [{ productId: '9', productName: 'Kursi Siswa' }];
    const tasks = workQueue(
      [order('b', 'ready', '06-19', { items }), order('a', 'processed', '06-18', { items })],
      new Map(),
      JUNE_20,
    );
    expect(tasks.map(({ order: { id }, kind, twin }) => [id, kind, twin])).toEqual([['b', 'double', 'NO-a']]);
  });

  test('from December every open order is due by the end of the year, and stays overdue after it', () => {
    const paid = [order('a', 'paid', '11-25')];
    expect(queue(paid, new Date(at('11-30')))).toEqual([]);
    expect(queue(paid, new Date(at('12-01')))).toEqual(['a yearEnd 2026-12-31']);
    expect(queue(paid, new Date('2027-01-05T03:00:00Z'))).toEqual(['a yearEnd 2026-12-31']);
    expect(queue([order('b', 'bast_generated', '12-29')], new Date(at('12-29')))).toEqual([
      'b unpaid 2026-12-31',
    ]);
  });
});

test('spending goes by month of payment, with unpaid orders apart', () => {
  const bill = { totalPrice: 100_000, taxPrice: 11_000, shippingCost: 9000, bast: null };
  const paid = [
    { month: '2026-02', funding: 'BOS', total: 184_000, count: 2 },
    { month: '2026-12', funding: 'BOSDA', total: 120_000, count: 1 },
    { month: '2025-12', funding: 'BOS', total: 120_000, count: 1 },
    { month: '2026-03', funding: 'BOS', total: null, count: 2 },
    { month: null, funding: 'BOS', total: 5000, count: 1 },
  ];
  const open = [
    { ...bill, status: 'paid' },
    { ...bill, status: 'payment_problem' },
    { ...bill, status: 'ready', totalPrice: null },
  ];
  expect(spendingIn('2026', paid, open)).toEqual({
    sources: [
      { name: 'BOS', total: 184_000, byMonth: [0, 184_000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
      { name: 'BOSDA', total: 120_000, byMonth: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 120_000] },
    ],
    total: 304_000,
    unpaid: { count: 1, total: 120_000 },
    uncounted: 4,
  });
});

test.each([
  [1, 49_999_999, true],
  [49_999_999, 50_000_000, false],
  [50_000_000, 199_999_999, true],
  [50_000_000, 49_999_999, false],
  [199_999_999, 200_000_000, false],
  [200_000_000, 900_000_000, true],
])('a change from %i to %i stays in its band: %s', (before, after, allowed) => {
  expect(bandProblem(before, after) === null).toBe(allowed);
});

test('the due day counts from the order date at UTC+7, and the fine is one per mille a day', () => {
  expect(deliveryDue({ orderedAt: '2026-12-31T23:30:00.000Z', timeLimit: null })).toBe('2027-01-15');
  expect([suggestedFine(1_234_500, 1), suggestedFine(384_000, 7), suggestedFine(384_000, -2)]).toEqual([
    1235, 2688, 0,
  ]);
});

test('the status groups hold each of the 28 statuses once', () => {
  const statuses = STATUS_GROUPS.flatMap((group) => group.statuses);
  expect([statuses.length, new Set(statuses).size]).toEqual([28, 28]);
});
