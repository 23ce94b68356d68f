import { describe, expect, test } from 'vitest';
import { countedBill } from '@/shared/domain/orders/handover';

const paper = { quantity: 10, price: 48_000, taxPrice: 52_800 };
const marker = { quantity: 3, price: 8_550, taxPrice: 2_823 };
const book = { quantity: 2, price: 35_000, taxPrice: 0 };

describe('the bill for what was counted', () => {
  test('follows the counts, keeps all the shipping and takes off the fine', () => {
    const lines = [
      { line: paper, count: 10 },
      { line: marker, count: 2 },
      { line: book, count: 0 },
    ];
    expect(countedBill(lines, 195_500, 5_000)).toEqual({
      goods: 497_100,
      tax: 54_682,
      shipping: 195_500,
      fine: 5_000,
      total: 742_282,
    });
  });

  test('stays in whole rupiah when the tax does not divide by the quantity', () => {
    const line = { quantity: 3, price: 1_000, taxPrice: 331 };
    expect([1, 2, 3].map((count) => countedBill([{ line, count }], 0, 0).tax)).toEqual([110, 221, 331]);
  });

  test('takes off no more than it comes to, which is how the form finds a fine too large', () => {
    expect(countedBill([{ line: book, count: 1 }], 0, 35_001)).toMatchObject({ fine: 35_000, total: 0 });
  });

  test.each([
    ['price', { ...paper, price: null }, 0],
    ['tax', { ...paper, taxPrice: null }, 0],
    ['ordered quantity', { ...paper, quantity: null }, 0],
    ['tax per unit', { ...paper, quantity: 0 }, 0],
    ['shipping cost', paper, null],
  ])('has no total without the %s', (_missing, line, shipping) => {
    expect(countedBill([{ line, count: 1 }], shipping, 0).total).toBeNull();
  });
});
