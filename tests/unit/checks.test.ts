import { describe, expect, test } from 'vitest';
import { order as orderShape } from '@/shared/api/shapes/order';
import { findingsOf } from '@/shared/domain/books/checks';
import { changesSince } from '@/shared/domain/books/closing';
import { CONSUMABLE, DURABLE } from '@/shared/domain/books/durability';
import { findingsIn, isOpen } from '@/shared/domain/books/findings';
import { spendingIn } from '@/shared/domain/books/periods';
import { planBalances } from '@/shared/domain/books/plan-balance';
import { assemble } from '@/shared/domain/books/records';
import { DEFAULT_RULES } from '@/shared/domain/books/rules';
import { DEFAULT_CHECKLISTS } from '@/shared/domain/books/spending-kinds';
import { KINDS } from '@/shared/domain/buying/goods-vocabulary';

const GOODS = { activity: '06.05.08.', account: '5.1.02.01.01.0024' };
const CAPITAL = { account: '5.2.02.10.01.0002' };
const SOURCE = 'BOSP Reguler';
const papers = (...items) => items.map((item) => ({ item, title: item, file: `${item}.pdf` }));
const ALL_PAPERS = ['negotiation', 'po', 'bast', 'invoice', 'receipt', 'proof', 'photos'];
const without = (item) => ({ attachments: papers(...ALL_PAPERS.filter((each) => each !== item)) });

const purchase = (orderNo, order = {}, file = {}) => ({
  voucherNo: 'BNU01',
  papers: [],
  attachments: papers(...ALL_PAPERS),
  ...file,
  order: {
    serverId: 's',
    orderId: orderNo,
    orderNo,
    status: 'payment_verified',
    orderedAt: '2026-03-02T03:00:00Z',
    bastDate: '2026-03-09',
    paymentDate: '2026-03-10',
    funding: 'BOS Reguler 2026',
    merchantName: 'Toko A',
    total: 1_000_000,
    isCompared: false,
    offered: [],
    ...order,
  },
});
const voucher = (no, amount, row = {}, date = '2026-03-10') => ({
  no,
  date,
  total: amount,
  siplahVat: null,
  rows: [{ ...GOODS, text: 'Kertas', amount, ...row }],
});
const planOf = (lines, by = 'year', month = null) => ({
  by,
  month,
  part: null,
  funding: SOURCE,
  lines: lines.map((line) => ({ ...GOODS, text: 'Kertas', shares: {}, ...line })),
});
const named = (orderNo) => ({ serverId: 's', orderId: orderNo, orderNo });
const ref = (no) => ({ month: '2026-03', no, source: SOURCE });

/** By default one order and its voucher, with every paper. */
function recordsOf({
  files = [purchase('A')],
  vouchers = [voucher('BNU01', 1_000_000)],
  plans = [],
  year = 2026,
  voucherFiles = [],
  ...rest
} = {}) {
  const months = vouchers.length > 0 ? [{ month: 3, source: SOURCE, vouchers }] : [];
  return {
    ...assemble({ year, months, files, voucherFiles }, null),
    balances: planBalances(plans, months),
    checklists: DEFAULT_CHECKLISTS,
    rules: DEFAULT_RULES,
    sharedPhotos: [],
    unregistered: [],
    ...rest,
  };
}
const found = (given, explanations = []) => findingsOf(recordsOf(given), explanations);

const one = (order, file) => ({ files: [purchase('A', order, file)] });
const noBook = (...files) => ({ files, vouchers: [] });
const booked = (row, amount = 1_000_000) => ({
  ...one({ total: amount }),
  vouchers: [voucher('BNU01', amount, row)],
});
const two = (second, total = 25_000_000) =>
  noBook(purchase('A', { total }), purchase('B', { total: 25_000_000, ...second }, { voucherNo: 'BNU02' }));
const bare = (second) => ({
  files: [],
  vouchers: [voucher('BPU01', 49_000_000), voucher('BPU02', 49_000_000, second)],
  voucherFiles: ['BPU01', 'BPU02'].map((no) => ({ voucher: ref(no), attachments: papers('receipt') })),
});
const invoice = (total) =>
  purchase('a', { serverId: 'catatan', total }, { voucherNo: '', receipt: { orderNo: 'a' } });

test('sound records raise nothing', () => {
  expect(found({ plans: [planOf([{ total: 1_000_000 }])] })).toEqual([]);
});

// Each has a case that raises it alone, a part of its question, and a near miss that raises nothing.
describe.each([
  ['transfer', one({ transferred: 999_000 }), 'selisih Rp1.000', one({ transferred: 1_000_000 })],
  [
    'paidEarly',
    one({ bastDate: '2026-03-11' }),
    '10-03-2026, padahal BAST-nya baru 11-03-2026',
    one({ bastDate: '2026-03-10' }),
  ],
  [
    'sharedVoucher',
    { files: [purchase('A'), purchase('B')] },
    'BNU01 dipakai untuk A, B',
    { files: [purchase('A', { total: 400_000 }), purchase('B', { total: 600_000 })] },
  ],
  [
    'sharedVoucher',
    noBook(purchase('A'), purchase('B', {}, { voucherNo: 'bnu-1' })),
    'tertulis pada A, B',
    noBook(purchase('A'), purchase('B', { funding: 'BOS Kinerja 2026' })),
  ],
  [
    'noProof',
    one({}, without('proof')),
    'bukti transfer',
    one({}, { attachments: [...without('proof').attachments, ...papers('slip')] }),
  ],
  [
    'split',
    two({ orderedAt: '2026-04-01T03:00:00Z' }),
    '2 belanja di Toko A dalam 30 hari berjumlah Rp50.000.000',
    two({ orderedAt: '2026-04-02T03:00:00Z' }),
  ],
  ['split', two({}), 'tanpa perbandingan', two({}, 24_999_999)],
  ['split', two({ merchantName: 'TOKO A' }), 'Toko A', two({ merchantName: 'Toko B' })],
  [
    'split',
    bare({}),
    'rekening yang sama dalam 30 hari berjumlah Rp98.000.000',
    bare({ activity: '06.05.09.' }),
  ],
  [
    'missingPaper',
    one({}, without('bast')),
    'Belum ada: Berita Acara',
    one({ offered: [{ key: 'bast', item: 'bast' }] }, without('bast')),
  ],
  [
    'noVoucher',
    noBook(purchase('A', {}, { voucherNo: '' })),
    'Rp1.000.000 sudah dibayar',
    noBook(purchase('A', { status: 'bast_generated', paymentDate: null }, { voucherNo: '' })),
  ],
  [
    'noVoucher',
    { files: [purchase('A'), purchase('B', { total: 5 }, { voucherNo: 'BNU09' })] },
    'Rp5 sudah dibayar',
    { files: [purchase('A'), purchase('B', { paymentDate: '2026-04-01' }, { voucherNo: 'BNU09' })] },
  ],
  [
    'amounts',
    one({ total: 1_000_001 }),
    'Rp1.000.000, sedangkan belanjanya Rp1.000.001',
    { ...one({}, { voucherNo: 'BNU01, BNU02' }), vouchers: [voucher('BNU01', 1), voucher('BNU02', 999_999)] },
  ],
  [
    'amounts',
    one({}, { invoiceTotal: 1_100_000 }),
    'Fakturnya menulis Rp1.100.000',
    one({}, { invoiceTotal: 1_000_000 }),
  ],
  [
    'amounts',
    { files: [purchase('A'), invoice(900_000)] },
    'Fakturnya menulis Rp900.000',
    { files: [purchase('A'), invoice(1_000_000)] },
  ],
  [
    'unplanned',
    { plans: [planOf([{ text: 'Tinta', total: 5e6 }])] },
    'Kertas (Rp1.000.000) tidak ada di RKAS',
    { plans: [planOf([{ text: 'Tinta', total: 5e6 }], 'month', 3)] },
  ],
  [
    'overPlan',
    { plans: [planOf([{ total: 999_999 }])] },
    'sebesar Rp1.',
    { plans: [planOf([{ text: 'KER TAS', total: 1_000_000 }])] },
  ],
  ['wrongYear', one({ funding: 'BOS Reguler 2025' }), 'sisa dana 2025', one({ funding: 'BOS Reguler' })],
  [
    'wrongAccount',
    booked({ ...CAPITAL, text: 'Tinta printer-hitam' }),
    'Tinta printer-hitam tampaknya habis pakai',
    booked({ ...CAPITAL, text: 'Printer tangki tinta' }),
  ],
  [
    'wrongAccount',
    booked({ text: 'Kipas angin--' }, 300_001),
    'Kipas angin tampaknya barang modal',
    booked({ text: 'Kipas angin--' }, 300_000),
  ],
  [
    'wrongAccount',
    booked({ text: 'Komputer-PC' }),
    'barang modal',
    booked({ text: 'Bahan Komputer-Kabel HDMI' }),
  ],
  [
    'dearerShop',
    one({ dearerBy: 5000 }),
    'lebih mahal Rp5.000',
    one({ dearerBy: 5000 }, { remarks: { choice: 'Garansi' } }),
  ],
  [
    'samePhoto',
    { ...two({}, 1), sharedPhotos: [[named('A'), named('B')]] },
    'untuk A dan B',
    { sharedPhotos: [[named('A'), { voucher: ref('BNU01') }]] },
  ],
  [
    'unregistered',
    { unregistered: [{ holder: { voucher: ref('BNU01') }, name: 'Laptop-' }] },
    'Laptop dari BNU01',
    { ...noBook(purchase('A', { status: 'ready' })), unregistered: [{ holder: named('A'), name: 'Laptop' }] },
  ],
])('%s, case %#', (check, raising, question, nearMiss) => {
  test('is raised', () => {
    expect(found(raising)).toMatchObject([{ check, question: expect.stringMatching(/\?$/) }]);
    expect(found(raising)[0].question).toContain(question);
  });
  test('is not raised by a near miss', () => expect(found(nearMiss)).toEqual([]));
});

test('an explanation settles a finding until its figures change', () => {
  const [{ key, question, about }] = found(one({ transferred: 999_000 }));
  const explanations = [{ key, question, text: 'Dilunasi tunai' }];
  expect(about).toEqual([named('A'), { voucher: ref('BNU01') }]);
  expect(found(one({ transferred: 999_000 }), explanations).map(isOpen)).toEqual([false]);
  expect(found(one({ transferred: 900_000 }), explanations).map(isOpen)).toEqual([true]);
});

describe('an order of 2026 that is paid on 2 January', () => {
  const late = purchase('A', { orderedAt: '2026-12-10T03:00:00Z', paymentDate: '2027-01-02' });
  const period = (year, month) => ({ year, month, funding: null });

  test('stays unpaid at the end of 2026, also once 2027 has booked it', () => {
    for (const file of [late, { ...late, vouchers: [{ ...ref('BNU01'), month: '2027-01' }] }]) {
      const records = recordsOf(noBook(file));
      expect(spendingIn(records, period('2026', null))).toMatchObject({
        paid: [],
        unpaid: [{ order: { orderNo: 'A' } }],
        total: 0,
      });
      expect(spendingIn(records, period('2026', '11')).unpaid).toEqual([]);
    }
    expect(spendingIn(recordsOf({ ...noBook(late), year: 2027 }), period('2027', '01'))).toMatchObject({
      unpaid: [],
      total: 1_000_000,
    });
  });

  test('is asked about in both years, under one key', () => {
    const [before, after] = [2026, 2027].map((year) => found({ ...noBook(late), year }));
    expect([...before, ...after].map(({ check, month }) => `${check} ${month}`)).toEqual([
      'wrongYear 2026-12',
      'wrongYear 2027-01',
    ]);
    expect(before[0].key).toBe(after[0].key);
    expect([findingsIn(before, period('2026', '12')), findingsIn(before, period('2026', '11'))]).toEqual([
      before,
      [],
    ]);
  });
});

test.each([
  [
    'the cheapest complete rival',
    [
      [1, 2, 900],
      [0, 2, 800],
      [0, 2, 850],
      [0, 1, 100],
    ],
    100,
  ],
  [
    'nothing when it is the cheapest',
    [
      [1, 2, 700],
      [0, 2, 800],
    ],
    0,
  ],
  [
    'an unknown amount when every shop is marked',
    [
      [1, 2, 900],
      [1, 2, 800],
    ],
    null,
  ],
])('a chosen shop is dearer by %s', (_, offers, dearerBy) => {
  const compareGroups = offers.map(([status, items, totalPrice]) => ({
    status,
    compareItems: Array(items).fill({}),
    totalPrice,
    taxPrice: 10,
    shippingCost: 5,
  }));
  expect(orderShape.parse({ id: 1, compare: { compareGroups } }).dearerBy).toBe(dearerBy);
});

test('the durable and the consumable goods are kinds that the vocabulary has', () => {
  const known = new Set(KINDS.filter(({ parent }) => !parent).map(({ names }) => names[0]));
  expect([...DURABLE, ...CONSUMABLE].filter((name) => !known.has(name))).toEqual([]);
});

test('a closed month names each figure and paper that has changed', () => {
  const paper = (file, hash) => ({ holder: 'a', name: 'BPU01', file, hash });
  const spending = (name, total) => ({ key: name, name, total });
  const closed = {
    balances: [{ source: SOURCE, closing: 5 }],
    spendings: [spending('BPU01', 1), spending('BPU02', 2)],
    papers: [paper('a.pdf', '1'), paper('b.pdf', '2')],
  };
  const now = {
    balances: [{ source: SOURCE, closing: 4 }],
    spendings: [spending('BPU01', 3), spending('BPU03', 1)],
    papers: [paper('a.pdf', '9'), paper('c.pdf', '2')],
  };
  expect(changesSince(closed, closed)).toEqual([]);
  expect(changesSince(closed, now)).toEqual([
    'Saldo akhir BOSP Reguler berubah dari Rp5 menjadi Rp4.',
    'BPU01 berubah dari Rp1 menjadi Rp3.',
    'BPU02 (Rp2) tidak ada lagi.',
    'BPU03 (Rp1) ditambahkan.',
    'BPU01: isi a.pdf berubah.',
    'BPU01: b.pdf tidak ada lagi.',
    'BPU01: c.pdf ditambahkan.',
  ]);
});
