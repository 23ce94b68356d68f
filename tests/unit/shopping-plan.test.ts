import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillStep } from '@/shared/domain/buying/cart-fill';
import { bestSplit, singleShopPlans, type Offer, type Shipping } from '@/shared/domain/buying/shopping-plan';
import { sum } from '@/shared/domain/money';
import { estimateShipping, shippingEstimator } from '@/shared/domain/selling/shipping-estimate';

const SHOPS = ['a', 'b', 'c', 'd'];
const offer = fc.record({
  shopId: fc.constantFrom(...SHOPS),
  price: fc.integer({ min: 1000, max: 60_000 }),
  tax: fc.nat(6000),
  grams: fc.oneof(fc.constant(0), fc.nat(20_000)),
});
const tariffs = fc.array(fc.record({ light: fc.nat(40_000), heavy: fc.nat(500_000) }), { maxLength: 2 });
const shipping = fc
  .tuple(...SHOPS.map(() => tariffs))
  .map((all) => shippingEstimator(new Map(all.map((each, at) => [SHOPS[at], each]))));

function bruteForce(needs: Offer[][], shippingOf: Shipping, picks: Offer[] = []): number {
  const [offers, ...rest] = needs.filter((each) => each.length > 0);
  if (offers) return Math.min(...offers.map((next) => bruteForce(rest, shippingOf, [...picks, next])));
  const weightAt = (shop: string) => sum(picks.map(({ shopId, grams }) => (shopId === shop ? grams : 0)));
  return sum([
    ...picks.map(({ price, tax }) => price + tax),
    ...SHOPS.map((shop) => shippingOf(shop, weightAt(shop)) ?? 0),
  ]);
}

it('finds what trying every combination finds', () => {
  const lists = fc.array(fc.array(offer, { maxLength: 4 }), { maxLength: 7 });
  const property = fc.property(lists, shipping, (needs, shippingOf) => {
    const singles = singleShopPlans(needs, shippingOf);
    expect(bestSplit(needs, singles, shippingOf)).toMatchObject({
      total: bruteForce(needs, shippingOf),
      filled: needs.filter((offers) => offers.length > 0).length,
      proven: true,
    });
    const expected = SHOPS.map((shop) =>
      needs.map((offers) => offers.filter(({ shopId }) => shopId === shop)),
    )
      .map((own) => ({
        filled: own.filter((offers) => offers.length > 0).length,
        total: bruteForce(own, shippingOf),
      }))
      .filter(({ filled }) => filled > 0)
      .sort((a, b) => b.filled - a.filled || a.total - b.total);
    expect(singles).toMatchObject(expected);
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

it('splits the longest list for no more than one shop would cost', () => {
  const offers = fc.sample(offer, { seed: 7, numRuns: 4000 });
  const needs = Array.from({ length: 1000 }, (_, line) =>
    SHOPS.map((shopId, at) => ({ ...offers[4 * line + at], shopId })),
  );
  const shippingOf = shippingEstimator(new Map([['a', [{ light: 9000, heavy: 450_000 }]]]));
  const singles = singleShopPlans(needs, shippingOf);
  const split = bestSplit(needs, singles, shippingOf);
  expect(split).toMatchObject({ filled: 1000, proven: false });
  expect(split.total).toBeLessThan(singles[0].total);
});

it('estimates shipping by the cheapest service, and never takes unknown for free', () => {
  const services = [
    { light: 8000, heavy: 400_000 },
    { light: 25_000, heavy: 125_000 },
  ];
  expect([0, 1001, 5000, 20_000].map((grams) => estimateShipping(services, grams))).toEqual([
    0, 16_000, 25_000, 50_000,
  ]);
  expect(shippingEstimator(new Map([['a', services]]))('b', 1)).toBe(8000);
  expect(shippingEstimator(new Map())('b', 1)).toBeNull();
});

it('tops a cart up, and neither lowers a line nor buys it at a second shop', () => {
  const actionWith = (productId: string, quantity: number) =>
    fillStep({ productId: '1', quantity: 10, alternatives: ['2'] }, [
      { id: '9', productId, quantity, selected: true, shopName: 'Toko' },
    ]).action;
  expect([
    actionWith('3', 1),
    actionWith('1', 4),
    actionWith('1', 10),
    actionWith('1', 12),
    actionWith('2', 10),
  ]).toEqual(['add', 'raise', 'keep', 'keep', 'leave']);
});
