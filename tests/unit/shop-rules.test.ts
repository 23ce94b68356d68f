import { describe, expect, test } from 'vitest';
import { budgetProblem, spendingByActivity } from '@/shared/domain/buying/budget';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { checkoutProblem } from '@/shared/domain/buying/checkout';
import {
  cheapestTotal,
  comparisonProblem,
  isSameGoods,
  sellersRequired,
} from '@/shared/domain/buying/comparison';
import {
  cartOfferProblem,
  firstProposalProblem,
  sellerCounterProblem,
  singleOfferProblem,
} from '@/shared/domain/buying/negotiation';
import { maskThousands } from '@/shared/domain/money';
import { findDoubles } from '@/shared/domain/orders/double-orders';

describe('a comparison', () => {
  test.each([
    [49_999_999, 1],
    [50_000_000, 2],
    [199_999_999, 2],
    [200_000_000, 3],
  ])('of %i needs %i sellers', (total, sellers) => {
    expect(sellersRequired(total)).toBe(sellers);
  });

  test('takes its band from the chosen shop, and counts only complete ones', () => {
    const groups = [{ total: 200_000_000 }, { total: 199_999_999 }, { total: null }];
    expect(groups.map((chosen) => comparisonProblem(chosen, groups))).toEqual([
      'Belanja sebesar ini perlu 3 penyedia yang lengkap, baru ada 2',
      null,
      'Toko ini belum dapat memenuhi semua barang',
    ]);
    expect(cheapestTotal(groups)).toBe(199_999_999);
    expect(cheapestTotal([{ total: null }])).toBeNull();
  });

  test.each([
    [{ name: 'Kertas HVS A4 70 gsm' }, { name: 'HVS kertas, a4 (70gsm)' }, true],
    [{ name: 'Kertas HVS A4 70 gsm' }, { name: 'Kertas HVS A4 80 gsm' }, false],
    [{ name: 'Kertas HVS' }, { name: 'Kertas HVS Warna' }, false],
    [{ name: 'Atlas', isbn: '978-602-00-8894-5' }, { name: 'Atlas Dunia', isbn: '9786020088945' }, true],
    [{ name: 'Atlas', isbn: '9786020011417' }, { name: 'Atlas', isbn: '9786020088945' }, false],
    [{ name: 'Atlas', isbn: '9786020011417' }, { name: 'Atlas', isbn: null }, true],
  ])('%j and %j are the same goods: %s', (a, b, same) => {
    expect([isSameGoods(a, b), isSameGoods(b, a)]).toEqual([same, same]);
  });
});

describe('an offer', () => {
  const at = (price: number) => ({ name: 'Kertas', listed: 55_500, price });

  test.each([
    [99, 'Minimal nego Kertas harus diatas Rp100'],
    [100, null],
    [55_500, null],
    [55_501, 'Nominal nego Kertas harus dibawah harga produk'],
  ])('of %i in a cart gives %s', (price, problem) => {
    expect(cartOfferProblem(at(price))).toBe(problem);
  });

  test('must at first lower one line, and may leave a line under Rp100 as it is', () => {
    const cheap = { name: 'Klip', listed: 50, price: 50 };
    expect(firstProposalProblem([at(55_500), cheap])).toBe(
      'Untuk melanjutkan minimal ada 1 produk yang dinego dibawah harga satuan.',
    );
    expect(firstProposalProblem([at(55_499), cheap])).toBeNull();
  });

  test('for one item is anything above 0, up to the listed price', () => {
    expect([0, 1, 55_500, 55_501].filter((price) => singleOfferProblem(at(price)) === null)).toEqual([
      1, 55_500,
    ]);
  });

  test('is countered above the school’s price, up to the listed one', () => {
    const allowed = (price: number) => sellerCounterProblem(at(price), 50_000) === null;
    expect([50_000, 50_001, 55_500, 55_501].filter(allowed)).toEqual([50_001, 55_500]);
  });
});

describe('checkout', () => {
  const line = { name: 'Kertas', quantity: 5, mappedQuantity: 5, minOrder: 1, stock: 9, negotiating: false };
  const cart = {
    lines: [line],
    needsShipping: true,
    hasShipping: true,
    hasFunding: true,
    grandTotal: 20_000,
  };

  test.each([
    [[], 'Keranjang belum dipilih'],
    [[0, 0], 'Keranjang belum dimapping'],
    [[5, 0], 'Data keranjang tidak sama dengan data mapping'],
    [[4], 'Data keranjang tidak sama dengan data mapping'],
    [[5, 5], null],
    [[null], null],
  ])('of lines of 5 mapped as %j gives %s', (mapped, problem) => {
    const lines = mapped.map((mappedQuantity) => ({ ...line, mappedQuantity }));
    expect(checkoutProblem({ ...cart, lines })).toBe(problem);
  });

  test('is capped only when plain, and takes an open negotiation along only to negotiate', () => {
    const open = (changes: object) =>
      (['plain', 'negotiate', 'compared'] as const).filter(
        (way) => checkoutProblem({ ...cart, ...changes }, way) === null,
      );
    expect(open({ grandTotal: 49_999_999 })).toEqual(['plain', 'negotiate', 'compared']);
    expect(open({ grandTotal: 50_000_000 })).toEqual(['negotiate', 'compared']);
    expect(open({ lines: [{ ...line, negotiating: true }] })).toEqual(['negotiate']);
  });
});

describe('a budget', () => {
  const spending = spendingByActivity(
    [
      { activityId: 'atk', total: 499_500 },
      { activityId: 'buku', total: 140_000 },
      { activityId: 'atk', total: 500 },
    ],
    178_500,
  );

  test('pays shipping once, from each activity by its part of the goods', () => {
    expect(Object.fromEntries(spending)).toEqual({ atk: 639_453, buku: 179_047 });
  });

  test.each([
    [639_453, null],
    [639_452, 'Sisa anggaran ATK hanya Rp639.452, kurang Rp1'],
    [null, null],
  ])('with %s left gives %s', (remaining, problem) => {
    const untouched = { id: 'mebel', name: 'Mebel', remaining: -1 };
    expect(budgetProblem(spending, [untouched, { id: 'atk', name: 'ATK', remaining }])).toBe(problem);
  });
});

test.each([
  [{}, true],
  [{ orderedAt: '2026-03-01T00:00:00Z' }, true],
  [{ orderedAt: '2026-02-28T23:59:59Z' }, false],
  [{ orderedAt: null }, true],
  [{ status: 'bast_generated' }, true],
  [{ status: 'never_heard_of' }, true],
  [{ status: 'canceled' }, false],
  [{ status: 'payment_verified' }, false],
  [{ items: [{ productId: '9', productName: 'HVS kertas' }] }, true],
  [{ items: [{ productId: null, productName: 'Spidol' }] }, false],
])('on 31 March, an earlier order with %j is a double: %s', (changes, isDouble) => {
  const order = {
    status: 'ready',
    orderedAt: '2026-03-30T00:00:00Z',
    items: [{ productId: '1', productName: 'Nama lama' }],
    ...changes,
  };
  const goods = [
    { productId: '1', name: 'Kertas HVS' },
    { productId: null, name: 'Lem' },
  ];
  expect(findDoubles(goods, [order], new Date('2026-03-31T00:00:00Z'))).toHaveLength(Number(isDouble));
});

test.each([
  ['978-602-00-8894-5', '9786020088945'],
  ['ISBN-13: 978 602 00 8894 5', '9786020088945'],
  ['0–8044–2957–x', '080442957X'],
  ['978602008894', null],
  ['978602008894X', null],
  ['', null],
])('the ISBN %j reads as %s', (typed, isbn) => {
  expect(normaliseIsbn(typed)).toBe(isbn);
});

// `|` is the caret.
test.each([
  ['125', '1250|', '1.250|'],
  ['125.000', '125.0000|', '1.250.000|'],
  ['1.250', '1.25|', '125|'],
  ['125.000', '19|25.000', '1.9|25.000'],
  ['1.000', '|.000', '|000'],
  ['1.250,', '1.250,5|', '1.250,5|'],
  ['1.250.', '1.250.5|', '1.250.5|'],
  ['1.0', '1.00|', '1.00|'],
  ['Rp 100', 'Rp 1000|', 'Rp 1000|'],
])('the price %j, edited to %j, is masked as %j', (before, typed, masked) => {
  const { text, caret } = maskThousands(before, typed.replace('|', ''), typed.indexOf('|'));
  expect(`${text.slice(0, caret)}|${text.slice(caret)}`).toBe(masked);
});
