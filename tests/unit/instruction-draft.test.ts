import { expect, test } from 'vitest';
import { draftOf, withDraft } from '@/renderer/features/books/own-papers/instruction-draft';
import { rowOf } from '@/renderer/features/books/own-papers/instruction-values';
import type { Bill } from '@/shared/bridge/own-papers';

const BILL: Bill = {
  key: 'a',
  name: 'Toko Fiktif',
  bank: '',
  account: '',
  amount: 50_000,
  purpose: 'Kertas',
  isDue: false,
  note: null,
};
const proposing = (bills: Bill[], number = '001/SI/2026', date = '2026-02-05') => ({
  number,
  date,
  from: { bank: '', branch: '', account: '' },
  rows: bills.map(rowOf),
});
const proposed = proposing([BILL]);
const draft = draftOf(proposed, {
  ...proposed,
  from: { ...proposed.from, bank: 'Bank Daerah' },
  rows: [
    { ...proposed.rows[0], isTicked: true, account: '12345' },
    { ...rowOf(null), name: 'Tukang Fiktif' },
    { ...rowOf(null), name: 'Tidak jadi', isTicked: false },
  ],
});

test('an untouched form leaves no draft', () => {
  expect(draftOf(proposed, proposing([BILL]))).toBeNull();
});

test('what was typed comes back, and the number, the date and the other bills are those of today', () => {
  expect(
    withDraft(proposing([BILL, { ...BILL, key: 'b' }], '002/SI/2026', '2026-02-09'), draft),
  ).toMatchObject({
    number: '002/SI/2026',
    date: '2026-02-09',
    from: { bank: 'Bank Daerah' },
    rows: [{ isTicked: true, account: '12345' }, { name: 'Tukang Fiktif' }, { isTicked: false, account: '' }],
  });
});

test.each([{ note: 'Sudah masuk surat 001/SI/2026.' }, { account: '99999' }, { amount: 40_000 }])(
  'a bill that now has %o starts afresh',
  (change) => {
    expect(withDraft(proposing([{ ...BILL, ...change }]), draft).rows.at(-1)).toMatchObject({
      isTicked: false,
      account: change.account ?? '',
    });
  },
);

test('a bill that is gone is not paid', () => {
  expect(withDraft(proposing([]), draft).rows).toMatchObject([{ name: 'Tukang Fiktif' }]);
});
