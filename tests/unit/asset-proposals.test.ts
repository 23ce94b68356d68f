import { expect, test } from 'vitest';
import { capitalPricesIn, unregisteredAssets } from '@/shared/domain/books/assets';
import { assemble, linkTo } from '@/shared/domain/books/records';
import { DEFAULT_RULES } from '@/shared/domain/books/rules';

const [EQUIPMENT, GOODS] = ['5.2.02.10.01.0002', '5.1.02.01.01.0024'];
const row = (text, amount, account = EQUIPMENT) => ({ activity: '05.08.02.', account, text, amount });
const voucher = (no, ...rows) => ({
  no,
  date: '2026-02-10',
  total: rows.reduce((all, { amount }) => all + amount, 0),
  rows,
  siplahVat: null,
});
const line = (text, quantity, total, account = EQUIPMENT) => ({
  text,
  quantity,
  unit: 'unit',
  total,
  account,
});
const purchase = (total, lines, more = {}, order = {}) => ({
  order: {
    serverId: 's',
    orderId: '1',
    orderNo: 'PO-1',
    status: 'payment_verified',
    paymentDate: '2026-02-09',
    funding: 'BOS Reguler 2026',
    total,
    lines,
    ...order,
  },
  voucherNo: '',
  attachments: [],
  ...more,
});
const linked = (...numbers) =>
  linkTo(numbers.map((no) => ({ month: '2026-02', no, source: 'BOSP Reguler' })));

function proposed(vouchers, files = [], registered = [], planned = []) {
  const months = [{ month: 2, source: 'BOSP Reguler', vouchers }];
  return unregisteredAssets({
    ...assemble({ year: 2026, months, files, voucherFiles: [] }, null),
    assets: registered.map((source) => ({ source })),
    notAssets: [],
    capitalPrices: capitalPricesIn([{ lines: planned }]),
    rules: DEFAULT_RULES,
  });
}
const told = (proposals) =>
  proposals.map((each) => [each.text, each.quantity, each.amount, each.voucher?.no, each.purchase?.orderNo]);

// Rp100.000 of shipping falls 9 to 1 on the laptops and the paper.
const MIXED = [line('Laptop 14 inci', 2, 9_000_000), line('Kertas', 20, 1_000_000, GOODS)];
const BOOKED = voucher('BNU01', row('Komputer jinjing--', 9_090_000), row('Kertas', 1_010_000, GOODS));

test('a paid order proposes its capital lines, with their share of the shipping', () => {
  expect(told(proposed([], [purchase(10_100_000, MIXED)]))).toEqual([
    ['Laptop 14 inci', 2, 9_090_000, undefined, 'PO-1'],
  ]);
  for (const order of [
    { status: 'delivered', paymentDate: null },
    { status: 'closed' },
    { paymentDate: '2025-12-30' },
  ])
    expect(proposed([], [purchase(10_100_000, MIXED, {}, order)])).toEqual([]);
});

test('an order and its voucher propose once, whether they are linked or only plainly the same', () => {
  for (const link of [linked('BNU01'), {}])
    expect(told(proposed([BOOKED], [purchase(10_100_000, MIXED, link)]))).toEqual([
      ['Laptop 14 inci', 2, 9_090_000, 'BNU01', 'PO-1'],
    ]);
  expect(proposed([BOOKED], [purchase(10_100_000, MIXED, linked())])).toHaveLength(2);
});

test('what was registered from either side stays registered once they are linked', () => {
  const lines = [line('Laptop', 2, 9_000_000), line('Printer', 1, 3_000_000)];
  const booked = voucher('BNU01', row('Alat Penunjang Aplikasi--', 12_000_000));
  const after = (registered) =>
    told(proposed([booked], [purchase(12_000_000, lines, linked('BNU01'))], registered));
  const [laptop, printer] = proposed([], [purchase(12_000_000, lines)]);
  expect(after(proposed([booked]))).toEqual([]);
  expect(after([laptop, printer])).toEqual([]);
  expect(after([laptop])).toEqual([['Printer', 1, 3_000_000, 'BNU01', 'PO-1']]);
});

test('a recorded purchase takes the account of its voucher, and one that is only a part of it hides nothing', () => {
  const nota = purchase(500_000, [line('Kipas angin', 1, 500_000, null)], linked('BPU01'));
  expect(proposed([voucher('BPU01', row('Kipas', 500_000))], [nota])).toMatchObject([
    { text: 'Kipas angin', account: EQUIPMENT, quantity: 1 },
  ]);
  expect(told(proposed([voucher('BPU01', row('Kipas', 500_000), row('Lemari', 2_000_000))], [nota]))).toEqual(
    [
      ['Kipas', 1, 500_000, 'BPU01', 'PO-1'],
      ['Lemari', null, 2_000_000, 'BPU01', 'PO-1'],
    ],
  );
});

test('a row takes its quantity from the plan only where the price divides it', () => {
  const planned = [{ ...row('Infocus--', 0), price: 8_984_000, unit: 'unit' }];
  const vouchers = [
    voucher('BNU01', row('INFOCUS--', 35_936_000)),
    voucher('BNU02', row('Infocus--', 9_000_000)),
  ];
  expect(proposed(vouchers, [], [], planned).map(({ quantity }) => quantity)).toEqual([4, null]);
});

test('rows that repeat each need an entry, and a voucher that a revision renumbers keeps its own', () => {
  const twice = [
    voucher('BNU01', row('Atlas', 90_000), row('Atlas', 90_000)),
    voucher('BNU02', row('Atlas', 90_000)),
  ];
  const [first, , third] = proposed(twice);
  expect(proposed(twice, [], [first, third]).map(({ voucher: { no } }) => no)).toEqual(['BNU01']);
  const revised = [voucher('BNU02', row('Globe', 400_000)), voucher('BNU03', row('Atlas', 90_000))];
  expect(told(proposed(revised, [], [third]))).toEqual([['Globe', null, 400_000, 'BNU02', undefined]]);
});
