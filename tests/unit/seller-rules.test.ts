import { expect, test } from 'vitest';
import { wholesaleProblem } from '@/shared/domain/buying/product-rules';
import { payoutOf } from '@/shared/domain/selling/payout';
import { byAge, debtsIn } from '@/shared/domain/selling/receivables';
import { byShopUrgency, orderTask, taskSince } from '@/shared/domain/selling/shop-queue';
import { isDomain, normaliseNpwp, suggestDomain } from '@/shared/domain/selling/shop-rules';

const NOW = new Date('2026-11-20T03:00:00Z');
const order = (status, more = {}) => ({
  status,
  orderedAt: '2026-11-09T18:00:00Z',
  statusUpdatedAt: '2026-11-17T18:00:00Z',
  timeLimit: 7,
  totalPrice: 100_000,
  taxPrice: 11_000,
  shippingCost: 9000,
  bast: null,
  ...more,
});

test('a payout is the invoice less the fine, VAT and PPh 22, and never negative', () => {
  expect(payoutOf({ goods: 1_000_100, tax: 110_011, shipping: 40_000, fine: 3000 })).toEqual({
    invoice: 1_150_111,
    fine: 3000,
    vat: 110_011,
    incomeTax: 5201,
    received: 1_031_899,
  });
  expect(payoutOf({ goods: 100_000, tax: 11_000, shipping: 0, fine: 105_000 })).toMatchObject({
    vat: 6000,
    incomeTax: 0,
    received: 0,
  });
});

test('an order is confirmed before its fifth day and shipped by its time limit, by the calendar at UTC+7', () => {
  expect(orderTask(order('ready'), NOW)).toEqual({ kind: 'confirm', deadline: '2026-11-22' });
  expect(orderTask(order('processed'), NOW)).toEqual({ kind: 'ship', deadline: '2026-11-17' });
  expect(['delivery', 'proposed', 'on_hold'].map((status) => orderTask(order(status), NOW))).toEqual([
    null,
    null,
    null,
  ]);
  const tasks = [
    taskSince('question', null, NOW),
    orderTask(order('ready'), NOW),
    orderTask(order('processed'), NOW),
  ];
  expect(tasks.sort(byShopUrgency).map(({ kind }) => kind)).toEqual(['ship', 'confirm', 'question']);
});

test('what schools owe is aged from the BAST, at its amounts', () => {
  const billed = (documentDate) =>
    order('bast_generated', { bast: { documentDate, totalPrice: 50_000, taxPrice: 5500, lateCharge: 500 } });
  const orders = [
    order('delivered'),
    billed('2026-11-13'),
    billed('2026-11-12'),
    billed('2026-09-20'),
    order('delivery'),
    order('paid'),
    order('received', { totalPrice: null }),
  ];
  expect(byAge(debtsIn(orders, NOW)).map(({ count, total }) => [count, total])).toEqual([
    [3, 184_000],
    [1, 64_000],
    [0, 0],
    [1, 64_000],
  ]);
});

test('wholesale tiers ask for more goods at a lower price', () => {
  const tier = (quantity, price) => ({ quantity, price });
  expect(wholesaleProblem(100, [tier(2, 99), tier(3, 98)])).toBeNull();
  expect(wholesaleProblem(100, [tier(1, 99)])).toMatchObject({ index: 0, field: 'quantity' });
  expect(wholesaleProblem(100, [tier(5, 90), tier(9, 90)])).toMatchObject({ index: 1, field: 'price' });
});

test('an NPWP is taken with or without punctuation, and a name gives a domain', () => {
  expect(
    ['01.234.567.8-901.000', '0012 3456 7890 1000', '01234567890100', '0123456789010A0'].map(normaliseNpwp),
  ).toEqual(['012345678901000', '0012345678901000', null, null]);
  expect(suggestDomain(' CV. Café & Putra ')).toBe('cv-cafe-putra');
  expect(['toko-1', 'Toko', 'a--b', 'ab', '../x'].map(isDomain)).toEqual([true, false, false, false, false]);
});
