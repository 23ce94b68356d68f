import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchingOf, suggestionFor } from '@/shared/domain/books/matching';
import { withOrdered } from '@/shared/domain/books/ordered';
import { monthNames, periodName, plannedMonths, spendingIn } from '@/shared/domain/books/periods';
import { totalsOf } from '@/shared/domain/books/plan-balance';
import { parseQuantity, summaryOfReceipt } from '@/shared/domain/books/receipt';
import { assemble, linkTo, withTypedNumber } from '@/shared/domain/books/records';
import { DEFAULT_CHECKLISTS, kindOfRows } from '@/shared/domain/books/spending-kinds';
import { findItems, spentIn } from '@/shared/domain/books/spent-items';
import { checkVoucher, vouchersIn } from '@/shared/domain/books/vouchers';

const GOODS = { activity: '06.05.08.', account: '5.1.02.01.01.0024' };
const voucher = (no, date, total, text = 'Kertas', codes = GOODS) => ({
  no,
  date: `2026-${date}`,
  total,
  rows: [{ ...codes, text, amount: total }],
  siplahVat: null,
});
const month = (number, vouchers, source = 'BOSP Reguler') => ({
  month: number,
  source,
  opening: 0,
  closing: 0,
  spent: 0,
  vouchers,
});
const purchase = (orderNo, paid, total, more = {}, order = {}) => ({
  order: {
    serverId: 's',
    orderId: orderNo,
    orderNo,
    status: paid ? 'payment_verified' : 'processed',
    orderedAt: '2026-01-10T03:00:00.000Z',
    paymentDate: paid && `2026-${paid}`,
    funding: 'BOS Reguler 2026',
    merchantName: 'Toko Uji',
    goods: 'Barang',
    tax: 0,
    total,
    isCompared: false,
    offered: [],
    ...order,
  },
  voucherNo: '',
  papers: [],
  attachments: [],
  ...more,
});
const ref = (no, number = '02') => ({ month: `2026-${number}`, no, source: 'BOSP Reguler' });
const recordsOf = (months, files, days = 7) =>
  assemble({ year: 2026, months, files, voucherFiles: [] }, days);
const linksIn = (records) =>
  Object.fromEntries(
    vouchersIn(records).map(({ no, purchases }) => [no, purchases.map(({ order }) => order.orderNo).join()]),
  );
const YEAR = { year: '2026', month: null, funding: null };

describe('a link is made unasked', () => {
  const FEBRUARY = [month(2, [voucher('BNU01', '02-10', 500)])];

  test('when amount and date leave one candidate on each side, and it fills the number in', () => {
    const records = recordsOf(FEBRUARY, [
      purchase('A', '02-03', 500),
      purchase('B', '02-02', 500),
      purchase('C', '02-10', 501),
    ]);
    expect([linksIn(records), records.linked.map(({ voucherNo }) => voucherNo)]).toEqual([
      { BNU01: 'A' },
      ['BNU01'],
    ]);
  });

  test.each([
    ['two purchases fit', FEBRUARY, [purchase('A', '02-10', 500), purchase('B', '02-12', 500)]],
    [
      'two vouchers fit',
      [month(2, [voucher('BNU01', '02-10', 500), voucher('BPU01', '02-11', 500)])],
      [purchase('A', '02-10', 500)],
    ],
    ['it is not paid', FEBRUARY, [purchase('A', null, 500, {}, { orderedAt: '2026-02-10T03:00:00.000Z' })]],
    ['it was cancelled', FEBRUARY, [purchase('A', '02-10', 500, {}, { status: 'closed' })]],
    [
      'the user undid it',
      FEBRUARY,
      [purchase('A', '02-10', 500, withTypedNumber(linkTo([ref('BNU01')]), ''))],
    ],
    ['the user typed another number', FEBRUARY, [purchase('A', '02-10', 500, { voucherNo: 'BNU09' })]],
    ['the sources differ', FEBRUARY, [purchase('A', '02-10', 500, {}, { funding: 'BOS Kinerja 2026' })]],
    [
      'the voucher is an honorarium',
      [
        month(2, [
          voucher('BNU01', '02-10', 500, 'Guru', { activity: '07.12.01.', account: '5.1.02.02.01.0013' }),
        ]),
      ],
      [purchase('A', '02-10', 500)],
    ],
  ])('never when %s', (_, months, files) => {
    expect(recordsOf(months, files).files.filter(({ isBooked }) => isBooked)).toEqual([]);
  });

  test('not while some orders may be unknown', () => {
    expect(linksIn(recordsOf(FEBRUARY, [purchase('A', '02-10', 500)], null))).toEqual({ BNU01: '' });
  });
});

test('a typed number is a link however it is written, but does not reach into a month that counts afresh', () => {
  const months = [
    month(2, [
      voucher('BNU07', '02-10', 500),
      voucher('BPU008/99990001/02/2026', '02-11', 70),
      voucher('BNU09', '02-20', 5),
    ]),
  ];
  const files = [
    purchase('A', '02-09', 600, { voucherNo: 'bnu-7 dan BPU 8' }),
    purchase('B', '03-02', 9, { voucherNo: 'BNU09' }),
  ];
  const records = recordsOf(months, files);
  expect(Object.values(linksIn(records))).toEqual(['A', 'A', '']);
  expect(matchingOf(records).differing.map(({ difference }) => difference)).toEqual([-30]);
});

test('two vouchers that add up to an order are suggested, and two receipts may share a voucher', () => {
  const months = [
    month(2, [
      voucher('BNU01', '02-10', 300),
      voucher('BNU02', '02-10', 50),
      voucher('BNU03', '02-10', 200),
      voucher('BPU01', '02-12', 90),
    ]),
  ];
  const shared = linkTo([ref('BPU01')]);
  const records = recordsOf(months, [
    purchase('A', '02-10', 500),
    purchase('B', '02-12', 40, shared),
    purchase('C', '02-12', 50, shared),
  ]);
  const { unbooked, agreeing } = matchingOf(records);
  expect(suggestionFor(unbooked[0], vouchersIn(records), 7).map(({ no }) => no)).toEqual(['BNU01', 'BNU03']);
  expect(agreeing.map(({ files }) => files.length)).toEqual([2]);
});

test('unlinked purchases are listed by date, however they were filed', () => {
  const files = [purchase('A', '02-20', 1), purchase('C', '02-03', 2), purchase('B', '02-03', 3)];
  const { unbooked } = matchingOf(recordsOf([month(2, [])], files));
  expect(unbooked.map(({ order }) => order.orderNo)).toEqual(['B', 'C', 'A']);
});

test('a period goes by the cash book where there is one, and by payments elsewhere', () => {
  const months = [
    month(2, [voucher('BNU01', '02-10', 1000), voucher('BPU01', '02-11', 200)]),
    month(4, [voucher('BNU02', '04-01', 30)]),
  ];
  const records = recordsOf(months, [
    purchase('booked', '02-10', 1000),
    purchase('unbooked', '02-20', 7),
    purchase('booked in April', '03-31', 30),
    purchase('no book', '03-05', 4000),
    purchase('other source', '02-05', 50_000, {}, { funding: 'BOS Kinerja 2026' }),
    purchase('open', null, 9),
  ]);
  const totalOf = (period) => spendingIn(records, { ...YEAR, ...period }).total;
  expect(
    [{ month: '02' }, { month: '03' }, { part: 'TW1' }, { part: 'TW2' }, { part: 'T1' }, { part: 'T2' }].map(
      totalOf,
    ),
  ).toEqual([51_200, 4000, 55_200, 30, 55_230, 0]);
  expect(
    ['BOS Reguler 2026', 'BOSP Reguler', 'BOS Reguler 2025'].map((funding) =>
      totalOf({ month: '02', funding }),
    ),
  ).toEqual([1200, 1200, 0]);
  const { unbooked, unpaid } = spendingIn(records, { ...YEAR, month: '02' });
  expect([...unbooked, ...unpaid].map(({ order }) => order.orderNo)).toEqual([
    'unbooked',
    'open',
    'no book',
    'booked in April',
  ]);
  expect(periodName({ ...YEAR, part: 'TW3', funding: 'BOSP Reguler' })).toBe(
    'BOSP Reguler, Triwulan III 2026',
  );
});

test('whatever is linked, a month with a cash book totals that book, and each purchase stands in one place', () => {
  const entries = fc.array(fc.tuple(fc.integer({ min: 10, max: 28 }), fc.integer({ min: 1, max: 4 })), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(entries, entries, (booked, bought) => {
      const vouchers = booked.map(([day, total], index) => voucher(`BNU${index}`, `02-${day}`, total));
      const records = recordsOf(
        [month(2, vouchers)],
        bought.map(([day, total], index) => purchase(`P${index}`, `02-${day}`, total)),
      );
      const spending = spendingIn(records, YEAR);
      expect(spending.total).toBe(booked.reduce((all, [, total]) => all + total, 0));
      expect([...spending.vouchers.flatMap(({ purchases }) => purchases), ...spending.unbooked]).toHaveLength(
        bought.length,
      );
    }),
    { seed: 19, numRuns: 200 },
  );
});

test('an invoice that was recorded before its order was known counts once', () => {
  const recorded = purchase('po-1', '03-01', 500, { receipt: { orderNo: 'po-1' } }, { serverId: 'catatan' });
  expect(spendingIn(recordsOf([], [recorded]), YEAR).total).toBe(500);
  expect(spendingIn(recordsOf([], [recorded, purchase('PO-1', '03-01', 500)]), YEAR).total).toBe(500);
});

test.each([
  ['5.1.02.01.01.0024', '06.05.08.', 'goods'],
  ['5.1.02.01.01.0052', '06.05.08.', 'meals'],
  ['5.2.02.10.01.0002', '05.08.02.', 'capital'],
  ['5.1.02.02.01.0013', '07.12.01.', 'honor'],
  ['5.1.02.02.01.0003', '04.06.01.', 'honor'],
  ['5.1.02.02.01.0061', '06.07.01.', 'bill'],
  ['5.1.02.04.01.0003', '06.05.06.', 'travel'],
  ['5.1.02.03.03.0010', '05.08.01.', 'service'],
  ['5.1.02.02.01.0016', '05.08.01.', 'service', 'Upah tukang'],
  ['5.1.02.02.01.0037', '03.03.19.', 'service', 'Pendaftaran lomba'],
  ['5.1.02.02.01.0037', '03.03.19.', 'honor', 'Honor juri'],
  ['5.1.02.02.01.0041', '03.03.20.', 'service', 'Pemasangan listrik'],
  ['5.1.02.03.04.0076', '05.08.10.', 'bill', 'Retribusi air'],
])('account %s in %s is %s', (account, activity, kind, text = '') => {
  expect(
    kindOfRows([
      { ...GOODS, text: '', amount: 1 },
      { account, activity, text, amount: 2 },
    ]),
  ).toBe(kind);
});

test('a voucher of two purchases is whole only when each has its receipt, or the voucher has one for both', () => {
  const scan = { item: 'receipt', title: 'Nota', file: 'nota.pdf', savedAt: '' };
  const receipt = (orderNo, attachments) =>
    purchase(orderNo, '02-10', 1, { ...linkTo([ref('BPU01')]), receipt: { orderNo: '' }, attachments });
  const stateOf = (files, attachments = []) => {
    const stored = {
      year: 2026,
      months: [month(2, [voucher('BPU01', '02-10', 2)])],
      files,
      voucherFiles: [{ voucher: ref('BPU01'), total: 2, attachments }],
    };
    return checkVoucher(vouchersIn(assemble(stored, null))[0], DEFAULT_CHECKLISTS)[0].state;
  };
  expect(stateOf([receipt('A', [scan]), receipt('B', [])])).toBe('missing');
  expect(stateOf([receipt('A', [scan]), receipt('B', [scan])])).toBe('present');
  expect(stateOf([receipt('A', []), receipt('B', [])], [scan])).toBe('present');
});

test('what is ordered comes off its lines with its shipping, until it is booked', () => {
  const line = (text, planned) => ({ ...GOODS, text, planned, booked: 0, ordered: 0 });
  const plan = [
    {
      source: 'BOSP Reguler',
      plans: [{}],
      months: [],
      lines: [line('Kertas HVS-A4', 1000), line('Spidol--', 500)],
    },
  ];
  const item = (text, total, codes = { activity: '06.05.08', account: GOODS.account }) => ({
    text,
    total,
    quantity: 1,
    unit: null,
    ...codes,
  });
  const files = [
    purchase('A', null, 440, {}, { lines: [item('Kertas A4 70 gram', 300), item('Spidol hitam', 100)] }),
    purchase(
      'B',
      null,
      60,
      {},
      {
        lines: [
          item('Spidol merah', 25, { activity: null, account: null }),
          item('Kertas kado', 35, { activity: null, account: null }),
        ],
      },
    ),
    purchase('booked', '02-10', 7000, { isBooked: true }),
    purchase('cancelled', null, 7000, {}, { status: 'canceled' }),
    purchase('next year', null, 7000, {}, { funding: 'BOS Reguler 2027' }),
  ];
  const [{ lines }] = withOrdered(plan, { year: 2026, files }, {});
  expect(lines.map(({ text, ordered }) => [text, ordered])).toEqual([
    ['Kertas kado', 35],
    ['Kertas HVS-A4', 330],
    ['Spidol--', 135],
  ]);
  expect(totalsOf(lines).left).toBe(1000);
});

describe('a search', () => {
  const lines = [
    { text: 'Epson 003 Black', quantity: 4, unit: 'botol', total: 360_000, activity: null, account: null },
    { text: 'Tinta Stempel', quantity: 1, unit: null, total: 15_000, activity: null, account: null },
  ];
  const records = recordsOf(
    [
      month(2, [
        voucher('BNU01', '02-10', 375_000, 'Tinta printer-hitam'),
        voucher('BNU19', '02-12', 180_000, 'Tinta spidol--'),
        voucher('BPU02', '02-13', 70, 'Map'),
      ]),
    ],
    [
      purchase('PO0A1B2C', '02-10', 375_000, {}, { lines }),
      purchase('open', null, 9000, {}, { goods: 'Tinta cap', merchantName: 'CV Lain' }),
    ],
  );
  const groups = spentIn(records, [
    { lines: [{ ...GOODS, text: 'Tinta Spidol--', price: 18_000, unit: 'botol' }] },
  ]);

  test('gives one row for each item, counts a linked purchase once, and adds what is unpaid apart', () => {
    const { items, total, pending } = findItems(groups, 'TINTA');
    expect(items.map(({ text, quantity, price }) => [text, quantity, price])).toEqual([
      ['Tinta spidol', 10, 18_000],
      ['Tinta Stempel', 1, 15_000],
      ['Tinta cap', null, null],
    ]);
    expect([total, pending]).toEqual([195_000, 9000]);
    expect(findItems(groups, '').total).toBe(555_070);
  });

  test('adds up to what was spent, with shipping, added VAT and a discount', () => {
    const line = (text, price) => ({ text, quantity: 1, unit: '', price });
    const receipt = {
      date: '2026-03-02',
      seller: 'Toko Dekat',
      receiptNo: '',
      orderNo: '',
      funding: null,
      isPaid: true,
      lines: [line('Lem', 1005), line('Tali', 1005)],
      tax: 221,
      isTaxIncluded: false,
      discount: 31,
    };
    const files = [
      purchase('A', '03-01', 390_000, {}, { lines }),
      purchase('B', '03-02', 0, { receipt }, summaryOfReceipt('B', receipt)),
    ];
    const found = (query) => findItems(spentIn(recordsOf([], files), []), query);
    expect(found('dekat').items.map(({ total }) => total)).toEqual([1116, 1115, -31]);
    expect(['', 'ongkos', 'lem 1.005'].map((query) => found(query).total)).toEqual([392_200, 15_000, 1116]);
  });

  test('goes by the cash book where a purchase is only a part of its voucher', () => {
    const months = [month(2, [voucher('BPU01', '02-10', 900_000, 'Tinta printer')])];
    const part = purchase('A', '02-10', 375_000, linkTo([ref('BPU01')]), { lines });
    const spent = spentIn(recordsOf(months, [part]), []);
    expect(['', 'tinta', 'bpu1', 'epson'].map((query) => findItems(spent, query).total)).toEqual([
      900_000, 900_000, 900_000, 360_000,
    ]);
  });

  test.each([
    ['tinta printer', 375_000],
    ['Rp 90.000', 360_000],
    ['375000', 375_000],
    ['bnu 1', 375_000],
    ['BNU019', 180_000],
    ['70', 70],
    ['toko uji', 375_000],
    ['70000001/INV/PO0A1B2C/PROFORMA', 375_000],
    ['"(.*', 0],
  ])('for %s finds Rp%i', (query, total) => {
    expect(findItems(groups, query).total).toBe(total);
  });
});

test.each([
  [[{ by: 'year' }], 'Januari sampai Desember'],
  [[{ by: 'stage', part: 'II' }], 'Juli sampai Desember'],
  [[{ by: 'quarter', part: 'I dan IV' }], 'Januari sampai Maret, Oktober sampai Desember'],
  [[3, 2].map((number) => ({ by: 'month', month: number })), 'Februari, Maret'],
])('the plans %j cover %s', (plans, months) => {
  expect(monthNames(plannedMonths(plans))).toBe(months);
});

test('a quantity is read as Indonesians write it', () => {
  expect(['3', '2,5', '2.5', '1.000', '1.250,5', '0', '-1', 'dua', '', '1e3'].map(parseQuantity)).toEqual([
    3,
    2.5,
    2.5,
    1000,
    1250.5,
    null,
    null,
    null,
    null,
    null,
  ]);
});
