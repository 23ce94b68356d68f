import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listedPrice, zonePrice } from '@/shared/domain/buying/pricing';
import { formatRupiah, parseRupiah, sumKnown } from '@/shared/domain/money';
import { amountToPay, billOf } from '@/shared/domain/orders/bill';
import { addTax, applicableTaxPercent, splitTax } from '@/shared/domain/orders/tax';

const SEEDED = { seed: 20261109, numRuns: 300 };
const amounts = fc.integer({ min: 0, max: 1_000_000_000_000 });
const percents = fc.integer({ min: 0, max: 100 });

describe('rupiah', () => {
  test.each([
    [0, 'Rp0'],
    [999, 'Rp999'],
    [1_250_000, 'Rp1.250.000'],
    [-1000, '-Rp1.000'],
    [null, '—'],
  ])('%s is shown as %s', (amount, text) => {
    expect(formatRupiah(amount)).toBe(text);
  });

  test.each([
    ['1250000', 1_250_000, false],
    ['Rp. 1.250.000,-', 1_250_000, false],
    ['1.250', 1250, false],
    ['1.250,00', 1250, false],
    ['1.250,49', 1250, true],
    ['1.250,5', 1251, true],
    ['1,250,000.50', 1_250_001, true],
    ['150000.00', 150_000, false],
  ])('"%s" is read as %i', (typed, amount, rounded) => {
    expect(parseRupiah(typed)).toEqual({ ok: true, amount, rounded });
  });

  test.each(['', '-5', '(5)', '1,250', '1.25.000', '1e6', 'seribu', '1000000000001'])(
    '"%s" is refused',
    (typed) => {
      expect(parseRupiah(typed).ok).toBe(false);
    },
  );

  test('what is shown can be typed back', () => {
    const roundTrip = fc.property(amounts, (amount) => {
      expect(parseRupiah(formatRupiah(amount))).toEqual({ ok: true, amount, rounded: false });
    });
    fc.assert(roundTrip, SEEDED);
  });

  test('a sum with an unknown part is unknown', () => {
    expect([sumKnown([]), sumKnown([1, 2]), sumKnown([1, null, 2])]).toEqual([0, 3, null]);
  });
});

describe('tax', () => {
  test('is due only when both product and school are taxed', () => {
    expect(applicableTaxPercent(11, true, true)).toBe(11);
    expect(applicableTaxPercent(11, false, true)).toBe(0);
    expect(applicableTaxPercent(11, true, false)).toBe(0);
  });

  test('rounds half up', () => {
    expect([49, 50, 4, 5, 100_000].map((price) => addTax(price, 11).tax)).toEqual([5, 6, 0, 1, 11_000]);
  });

  test('is split from an offer in integers', () => {
    expect(splitTax(111_000, 11)).toEqual({ price: 100_000, tax: 11_000 });
    expect(splitTax(100_000, 11)).toEqual({ price: 90_090, tax: 9910 });
    expect(splitTax(100_000, 0)).toEqual({ price: 100_000, tax: 0 });
  });

  test('stays exact up to the largest amount', () => {
    const exact = fc.property(amounts, percents, (amount, percent) => {
      const price = Number((100n * BigInt(amount)) / BigInt(100 + percent));
      expect(splitTax(amount, percent)).toEqual({ price, tax: amount - price });
      const error = BigInt(addTax(amount, percent).tax) * 100n - BigInt(amount) * BigInt(percent);
      expect(error > -50n && error <= 50n).toBe(true);
    });
    fc.assert(exact, SEEDED);
  });
});

describe('which price', () => {
  const prices = {
    price: 1000,
    zonePrices: { 1: 0, 2: 1100, 3: null, 5: 1500, '5b': 1600 },
    wholesales: [
      { quantity: 50, price: 950 },
      { quantity: 10, price: 900 },
    ],
    flashPrice: null,
  };

  test.each([
    [null, 1000],
    ['1', 1000],
    ['2', 1100],
    ['3', 1000],
    ['4', 1000],
    ['5a', 1500],
    ['5b', 1600],
  ] as const)('zone %s pays %i', (zone, price) => {
    expect(zonePrice(prices, zone)).toBe(price);
  });

  test('wholesale is the largest tier reached, not the cheapest', () => {
    expect([9, 10, 49, 50].map((quantity) => listedPrice(prices, '2', quantity))).toEqual([
      1100, 900, 900, 950,
    ]);
  });

  test('a flash sale counts only when it is the lowest', () => {
    const onSale = { ...prices, flashPrice: 920 };
    expect([listedPrice(onSale, '2', 1), listedPrice(onSale, '2', 10)]).toEqual([920, 900]);
  });
});

describe('the bill', () => {
  const ordered = { totalPrice: 150_000, taxPrice: 16_500, shippingCost: 20_000, bast: null };

  test('is goods + tax + shipping − fine, with the BAST’s figures once there is one', () => {
    expect(billOf(ordered).total).toBe(186_500);
    const bast = { totalPrice: 100_000, taxPrice: 11_000, lateCharge: 900 };
    expect(billOf({ ...ordered, bast })).toEqual({
      goods: 100_000,
      tax: 11_000,
      shipping: 20_000,
      fine: 900,
      total: 130_100,
    });
  });

  test('does not fall back to the ordered figures when the BAST lacks its own', () => {
    expect(
      billOf({ ...ordered, bast: { totalPrice: null, taxPrice: null, lateCharge: 0 } }).total,
    ).toBeNull();
  });

  test('gives way to the backend’s amount, with a warning when they differ', () => {
    expect([null, 186_500, 190_000].map((asked) => amountToPay(billOf(ordered), asked))).toEqual([
      { amount: 186_500, disagrees: false },
      { amount: 186_500, disagrees: false },
      { amount: 190_000, disagrees: true },
    ]);
  });
});
