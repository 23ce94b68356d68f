import { expect, test } from 'vitest';
import { categoriesOf, filtered } from '@/renderer/features/selling/products/product-filters';
import { BLANK_PRODUCT } from '@/shared/api/product-details';
import { ownProduct } from '@/shared/api/shapes/product';
import { priceWithin } from '@/shared/domain/orders/tax';
import { priceDoubts } from '@/shared/domain/selling/price-doubts';
import { repriced } from '@/shared/domain/selling/reprice';

const priced = (price: number, { zones = {}, tiers = [], taxed = true } = {}) => ({
  price,
  taxed,
  zonePrices: { ...BLANK_PRODUCT.zonePrices, ...zones },
  wholesales: tiers.map((tier, index) => ({ quantity: 10 * (index + 1), price: tier })),
});
const doubted = (before, after, ceiling = null) =>
  priceDoubts(before, after, { taxPercent: 11, ceiling }).map(({ field }) => field);

test('a price before tax is the highest whose total stays within the amount', () => {
  const totalOf = (price: number) => price + Math.round((price * 11) / 100);
  const wrong = Array.from({ length: 20_000 }, (_, at) => at + 1).filter((gross) => {
    const price = priceWithin(gross, 11);
    return totalOf(price) > gross || totalOf(price + 1) <= gross;
  });
  expect(wrong).toEqual([]);
  expect([priceWithin(1000, 11), priceWithin(111_000, 11), priceWithin(500, 0)]).toEqual([901, 100_000, 500]);
});

test.each([
  [39_750, 39, ['price']],
  [39_750, 397_500, ['price']],
  [40_000, 20_000, ['price']],
  [40_000, 20_001, []],
  [40_000, 79_999, []],
  [0, 39, ['price']],
  [0, 250, []],
  [39, 39, []],
])('a price of %i that becomes %i raises %j', (from, to, fields) => {
  expect(doubted(priced(from), priced(to))).toEqual(fields);
});

test('a zone or a tier is doubted only when it changes', () => {
  const odd = priced(5000, { zones: { 2: 52 }, tiers: [48] });
  expect(doubted(priced(5000, { tiers: [4800] }), odd)).toEqual(['zone2', 'wholesales']);
  expect(doubted(odd, { ...odd, price: 5100 })).toEqual([]);
});

test('a book is doubted when its price or its tax takes it above its ceiling', () => {
  const untaxed = priced(35_000, { taxed: false });
  expect(doubted(untaxed, priced(35_000), 35_000)).toEqual(['taxed']);
  expect(doubted(untaxed, { ...untaxed, price: 35_001 }, 35_000)).toEqual(['price']);
  expect(doubted(priced(0), priced(31_532), 35_001)).toEqual([]);
  expect(doubted(priced(40_000), priced(39_000), 35_000)).toEqual([]);
});

test.each([
  ['percent', 7.5, 1, [53_750, 55_900, 51_600, 51_493]],
  // Both tiers would round to 51.500.
  ['percent', 7.5, 500, [54_000, 56_000, 51_500, 51_493]],
  ['rupiah', -1500, 1, [48_500, 50_500, 46_500, 46_400]],
  // Rounding would undo the change.
  ['rupiah', 100, 1000, [50_100, 52_100, 48_100, 48_000]],
])('a change in %s of %d, rounded to %i, moves every price', (unit, by, step, [price, zone, ...tiers]) => {
  const before = priced(50_000, { zones: { 3: 52_000 }, tiers: [48_000, 47_900] });
  expect({ taxed: true, ...repriced(before, { unit, by, step }) }).toEqual(
    priced(price, { zones: { 3: zone }, tiers }),
  );
});

test('a cut that leaves a tier without a price is refused', () => {
  expect(repriced(priced(1000, { tiers: [900] }), { unit: 'rupiah', by: -900, step: 1 })).toBeNull();
});

test('products are filtered and sorted, with unknown figures last', () => {
  const products = [
    { id: 1, name: 'Map 10', price: 900, qtyAvailable: 10, productCategoryId: 2, categoryName: 'Map' },
    { id: 2, name: 'map 9', qtyAvailable: 11, productCategoryId: 2, categoryName: 'Map' },
    { id: 3, name: 'Lem', price: 4000, productCategoryId: 5, categoryName: 'Lem' },
  ].map((row) => ownProduct.parse(row));
  const ids = (filters) =>
    filtered(products, filters)
      .map(({ id }) => id)
      .join('');
  expect([{ category: '2' }, { stock: '10' }, { stock: '0' }].map(ids)).toEqual(['12', '1', '']);
  expect(['nama', 'termurah', 'termahal', 'stok'].map((sort) => ids({ sort }))).toEqual([
    '321',
    '132',
    '312',
    '123',
  ]);
  expect(categoriesOf(products).map(({ label }) => label)).toEqual(['Lem (1)', 'Map (2)']);
});
