import { expect, test } from 'vitest';
import { bestPair, singleShopPlans } from '@/shared/domain/buying/shopping-plan';
import { remindersFor } from '@/shared/domain/orders/checkout-reminders';

const NOW = new Date('2026-12-17T03:00:00Z');
const CART = {
  merchantId: '1',
  shopName: 'Toko A',
  grandPrice: 20_000_000,
  timeLimit: 14,
  fundingYear: 2026,
  isCompared: false,
};
const EARLIER = {
  orderNo: 'A1',
  status: 'processed',
  orderedAt: '2026-12-01T03:00:00Z',
  compareId: null,
  merchant: { id: '1' },
  totalPrice: 27_000_000,
  taxPrice: 2_970_000,
  shippingCost: 30_000,
  bast: null,
};

test.each([
  [{}, {}, ['menjadi Rp50.000.000 tanpa perbandingan']],
  [{ grandPrice: 19_999_999 }, {}, []],
  [{ isCompared: true }, {}, []],
  [{}, { compareId: '5' }, []],
  [{}, { status: 'canceled' }, []],
  [{}, { merchant: { id: '2' } }, []],
  [{}, { orderedAt: '2026-11-01T03:00:00Z' }, []],
  [{ timeLimit: 15, grandPrice: 1 }, {}, ['01-01-2027, setelah tahun anggaran 2026']],
  [{ timeLimit: 15, grandPrice: 1, fundingYear: 2027 }, {}, []],
])('a cart with %j, after an order with %j, is reminded of %j', (cart, earlier, reminders) => {
  expect(remindersFor([{ ...CART, ...cart }], [{ ...EARLIER, ...earlier }], NOW)).toEqual(
    reminders.map((text) => expect.stringContaining(text)),
  );
});

test('two shops are chosen for having the most of a list, and then for their price with shipping', () => {
  const offers = (prices) =>
    Object.entries(prices).map(([shopId, price]) => ({ shopId, price, tax: 0, grams: 1 }));
  const needs = [{ a: 10, b: 12, c: 1 }, { a: 10, b: 5, c: 9 }, { a: 9, b: 9 }, { d: 50 }].map(offers);
  const shipping = (shopId, grams) => (grams === 0 ? 0 : shopId === 'b' ? 9 : 2);
  const pair = bestPair(needs, singleShopPlans(needs, shipping), shipping);
  // Shop a has the three at 29 + 2, and shop b at 26 + 9.
  expect(pair).toMatchObject({ filled: 4, total: 83, parcels: [{ shopId: 'a' }, { shopId: 'd' }] });
});
