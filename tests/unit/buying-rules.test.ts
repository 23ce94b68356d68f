import { describe, expect, test } from 'vitest';
import { isTreasurer, normalisePhone, schoolDataProblems } from '@/shared/domain/account/school';
import { checkoutProblem } from '@/shared/domain/buying/checkout';
import { COURIER_NAMES } from '@/shared/domain/orders/couriers';
import { hasNumberedRoutes, isVerifiedAutomatically, paymentChoices } from '@/shared/domain/orders/payment';

describe('checkout', () => {
  const line = { name: 'Kertas', quantity: 5, mappedQuantity: 5, minOrder: 5, stock: 5 };
  const cart = {
    lines: [line],
    needsShipping: true,
    hasShipping: true,
    hasFunding: true,
    grandTotal: 49_999_999,
  };

  test.each([{}, { needsShipping: false, hasShipping: false }, { lines: [{ ...line, stock: null }] }])(
    'is allowed with %j',
    (changes) => {
      expect(checkoutProblem({ ...cart, ...changes })).toBeNull();
    },
  );

  test.each([
    [{ lines: [] }, /^Keranjang belum dipilih$/],
    [{ hasFunding: false }, /^Keranjang belum dimapping$/],
    [{ grandTotal: 50_000_000 }, /Rp50\.000\.000/],
    [{ grandTotal: null }, /belum diketahui/],
    [{ hasShipping: false }, /Pengiriman/],
    [{ lines: [{ ...line, quantity: 4 }] }, /Kertas.*minimal 5/],
    [{ lines: [{ ...line, quantity: 6 }] }, /Kertas.*tersisa 5/],
    [{ lines: [{ ...line, stock: 0 }] }, /Kertas.*habis/],
  ])('is stopped by %j', (changes, message) => {
    expect(checkoutProblem({ ...cart, ...changes })).toMatch(message);
  });
});

describe('payment methods', () => {
  const method = (number, more = {}) => ({
    method: number,
    name: 'M',
    other: null,
    regions: [],
    banks: [],
    ...more,
  });

  test('1 to 5 have numbered routes, and 3 to 10 verify themselves', () => {
    const numbers = [1, 2, 3, 5, 6, 10, 11, 17];
    expect(numbers.filter(hasNumberedRoutes)).toEqual([1, 2, 3, 5]);
    expect(numbers.filter(isVerifiedAutomatically)).toEqual([3, 5, 6, 10]);
  });

  test('manual transfer is listed per bank that has a number', () => {
    const banks = [
      { id: '7', accountNo: '1' },
      { id: '8', accountNo: '2' },
      { id: '9', accountNo: null },
    ];
    expect(paymentChoices([method(1)], null)).toEqual([]);
    expect(paymentChoices([method(1, { banks })], null).map(({ id }) => id)).toEqual(['17', '18']);
  });

  test('a regional one shows only in its province', () => {
    const methods = [
      method(2),
      method(5, { regions: [{ provinceId: '02', name: 'Bank Daerah', other: 'bd' }] }),
    ];
    expect(paymentChoices(methods, '02')).toMatchObject([
      { id: '2' },
      { id: '5', name: 'Bank Daerah', other: 'bd' },
    ]);
    expect(paymentChoices(methods, '03')).toMatchObject([{ id: '2' }]);
  });
});

describe('the school', () => {
  test('a treasurer’s position starts with Bendahara, and no profile counts as one', () => {
    const positions = ['Bendahara BOS', 'Kepala Sekolah', 'Staf Bendahara', null];
    expect(positions.map((position) => isTreasurer({ position }))).toEqual([true, false, false, false]);
    expect(isTreasurer(null)).toBe(true);
  });

  test('needs an NPWP of 15 digits or more, and a principal', () => {
    expect(schoolDataProblems({ npwp: '00.000.000.1-999.000', principalName: 'Kepala Sekolah Uji' })).toEqual(
      [],
    );
    expect(schoolDataProblems({ npwp: '0000000019990001', principalName: 'Kepala Sekolah Uji' })).toEqual([]);
    expect(schoolDataProblems({ npwp: '00.000.000.1-999.00', principalName: ' ' })).toEqual([
      'Data NPWP Tidak Valid',
      'Nama Kepala Sekolah Masih Kosong',
    ]);
  });

  test.each([
    ['0812-0000-0001', '081200000001'],
    ['+62 812 0000 0001', '081200000001'],
    ['0812', null],
    ['021 555 0001', null],
  ])('the phone number %s is stored as %s', (typed, digits) => {
    expect(normalisePhone(typed)).toBe(digits);
  });
});

test('the 24 couriers are known', () => {
  expect(Object.keys(COURIER_NAMES).join(' ')).toBe(
    'jne pos tiki jnt sicepat ninja pcp esl rpx pandu wahana pahala sap jet slis dse first ncs star lion idl rex fajar shop',
  );
});
