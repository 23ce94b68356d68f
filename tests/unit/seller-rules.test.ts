import { expect, test } from 'vitest';
import { wholesaleProblem } from '@/shared/domain/buying/product-rules';
import { matchesWords, searchWordsOf } from '@/shared/domain/orders/order-search';
import { offerTotals } from '@/shared/domain/selling/offers';
import { payoutOf } from '@/shared/domain/selling/payout';
import { arrivalOf, byAge, debtsIn, longShipped } from '@/shared/domain/selling/receivables';
import { byShopUrgency, inQueueOrder, orderTask, taskSince } from '@/shared/domain/selling/shop-queue';
import { isDomain, normaliseNpwp, suggestDomain } from '@/shared/domain/selling/shop-rules';
import { placeWaybills, waybillDoubt } from '@/shared/domain/selling/waybills';

const NOW = new Date('2026-11-20T03:00:00Z');
const order = (status, more = {}) => ({
  status,
  orderedAt: '2026-11-09T18:00:00Z',
  statusUpdatedAt: '2026-11-17T18:00:00Z',
  timeLimit: 7,
  totalPrice: 100_000,
  taxPrice: 11_000,
  shippingCost: 9000,
  bast: null,
  ...more,
});

test('a payout is the invoice less the fine, VAT and PPh 22, and never negative', () => {
  expect(payoutOf({ goods: 1_000_100, tax: 110_011, shipping: 40_000, fine: 3000 })).toEqual({
    invoice: 1_150_111,
    fine: 3000,
    vat: 110_011,
    incomeTax: 5201,
    received: 1_031_899,
  });
  expect(payoutOf({ goods: 100_000, tax: 11_000, shipping: 0, fine: 105_000 })).toMatchObject({
    vat: 6000,
    incomeTax: 0,
    received: 0,
  });
});

test('an order is confirmed before its fifth day and shipped by its time limit, by the calendar at UTC+7', () => {
  expect(orderTask(order('ready'), NOW)).toEqual({ kind: 'confirm', deadline: '2026-11-22' });
  expect(orderTask(order('processed'), NOW)).toEqual({ kind: 'ship', deadline: '2026-11-17' });
  expect(['delivery', 'proposed', 'on_hold'].map((status) => orderTask(order(status), NOW))).toEqual([
    null,
    null,
    null,
  ]);
  const tasks = [
    taskSince('question', null, NOW),
    orderTask(order('ready'), NOW),
    orderTask(order('processed'), NOW),
  ];
  expect(tasks.sort(byShopUrgency).map(({ kind }) => kind)).toEqual(['ship', 'confirm', 'question']);
});

test('what schools owe is aged from the BAST, at its amounts', () => {
  const billed = (documentDate) =>
    order('bast_generated', { bast: { documentDate, totalPrice: 50_000, taxPrice: 5500, lateCharge: 500 } });
  const orders = [
    order('delivered'),
    billed('2026-11-13'),
    billed('2026-11-12'),
    billed('2026-09-20'),
    order('delivery'),
    order('paid'),
    order('received', { totalPrice: null }),
  ];
  expect(byAge(debtsIn(orders, NOW)).map(({ count, total }) => [count, total])).toEqual([
    [3, 184_000],
    [1, 64_000],
    [0, 0],
    [1, 64_000],
  ]);
});

test('wholesale tiers ask for more goods at a lower price', () => {
  const tier = (quantity, price) => ({ quantity, price });
  expect(wholesaleProblem(100, [tier(2, 99), tier(3, 98)])).toBeNull();
  expect(wholesaleProblem(100, [tier(1, 99)])).toMatchObject({ index: 0, field: 'quantity' });
  expect(wholesaleProblem(100, [tier(5, 90), tier(9, 90)])).toMatchObject({ index: 1, field: 'price' });
});

test('an NPWP is taken with or without punctuation, and a name gives a domain', () => {
  expect(
    ['01.234.567.8-901.000', '0012 3456 7890 1000', '01234567890100', '0123456789010A0'].map(normaliseNpwp),
  ).toEqual(['012345678901000', '0012345678901000', null, null]);
  expect(suggestDomain(' CV. Café & Putra ')).toBe('cv-cafe-putra');
  expect(['toko-1', 'Toko', 'a--b', 'ab', '../x'].map(isDomain)).toEqual([true, false, false, false, false]);
});

test('neither a complaint nor a late BAST makes a debt younger', () => {
  const entry = (description, day, event = null) => ({
    description,
    event,
    createdAt: `2026-${day}T03:00:00Z`,
  });
  const shipped = entry('Dikirim, perkiraan tiba 3 hari', '09-01');
  const late = order('bast_created', { id: '1', bast: { documentDate: '2026-11-18' } });
  expect(
    arrivalOf(late, [shipped, entry('Barang tiba di sekolah', '09-05'), entry('Komplain', '10-01')], NOW),
  ).toBe('2026-09-05');
  expect(arrivalOf(late, [shipped, entry('updated', '09-06', 'delivered')], NOW)).toBe('2026-09-06');
  expect(arrivalOf(late, [shipped], NOW)).toBe('2026-11-18');
  expect(
    debtsIn([late, order('complained', { id: '2' })], NOW, { 1: '2026-09-05', 2: '2026-11-01' }).map(
      ({ days }) => days,
    ),
  ).toEqual([76, 19]);
});

test('an order is listed apart once it has been on its way for more than two weeks', () => {
  const since = (day, status = 'onroad') => order(status, { statusUpdatedAt: `2026-11-${day}T03:00:00Z` });
  expect(longShipped([since('06'), since('05'), since('01', 'processed')], NOW)).toMatchObject([
    { since: '2026-11-05', days: 15 },
  ]);
});

test('a pile of offers hides no complaint or return', () => {
  const task = (kind, day) => ({ kind, deadline: `2026-11-${day}` });
  const tasks = [
    task('return', 25),
    ...[10, 11, 12].map((day) => task('negotiation', day)),
    task('complaint', 24),
  ];
  expect(inQueueOrder(tasks).map(({ kind }) => kind)).toEqual([
    'negotiation',
    'complaint',
    'return',
    'negotiation',
    'negotiation',
  ]);
});

test('offers come to a discount, and to what is left after VAT and PPh 22', () => {
  const lines = [
    { quantity: 10, listed: 55_500, price: 49_950, taxPercent: 11 },
    { quantity: 2, listed: 35_000, price: 30_000, taxPercent: 0 },
  ];
  // 450.000 and 60.000 before VAT, less 0,5%.
  expect(offerTotals(lines)).toEqual({ listed: 625_000, total: 559_500, discount: 65_500, net: 507_450 });
});

test.each([
  ['SD Negeri 1 Latihan', 'sd negeri 1 latihan', true],
  ['SD Negeri 1 Latihan', 'sd negeri 5 latihan', false],
  ['negeri 1', 'sd negeri 15 latihan', false],
  ['sdn 1', 'sdn 01 contoh', true],
  ['kertas 70 latihan', 'sd negeri 5 latihan', true],
  ['0001', 'sd negeri 5 latihan', true],
])('searching %s finds an order of %s: %s', (q, school, isFound) => {
  expect(
    matchesWords(['lth-20261101-0001', school, 'kertas hvs a4 70 gsm', 'spidol isi 1'], searchWordsOf(q)),
  ).toBe(isFound);
});

test.each([
  ['JNE0012345678', null],
  ['0123 4567 8901', null],
  ['', null],
  ['JNE001234 JNE001235 JNE001236', 'Tampaknya lebih dari satu resi'],
  ['po 100', 'Ini nomor pesanan, bukan resi'],
  ['PO-200', 'Ini nomor pesanan, bukan resi'],
  ['jne-777777', 'Sama dengan resi PO-200'],
  ['1,23457E+14', 'Excel telah menyingkat angkanya'],
  ['menyusul', 'Tidak seperti nomor resi'],
])('the waybill "%s" is doubted: %s', (waybill, doubt) => {
  const own = { orderNo: 'PO-100', waybill };
  expect(waybillDoubt(own, [own, { orderNo: 'PO-200', waybill: 'JNE777777' }])).toBe(doubt);
});

test.each([
  ['a column, from the row that it is pasted in', 'W1\r\nW2\r\n', { B: 'W1', C: 'W2' }, 0],
  ['a column with its heading and a gap', 'No. Resi\n\nW2', { C: 'W2' }, 0],
  ['more rows than orders', 'W1\nW2\nW3', { B: 'W1', C: 'W2' }, 1],
  ['a row of cells', 'W1\tW2', { B: 'W1', C: 'W2' }, 0],
  ['rows that name their orders', 'Pesanan\tResi\nC\tW3\nW1\ta\nZ\tW9', { C: 'W3', A: 'W1' }, 1],
  ['rows with other cells too', 'A\tSD Uji\tJNE00123456\nB\t20300001\tJNE00123457', { A: 'JNE00123456' }, 1],
])('pasting %s', (_, text, placed, unplaced) => {
  expect(placeWaybills(text, ['A', 'B', 'C'], 1)).toEqual({
    placed: new Map(Object.entries(placed)),
    unplaced,
  });
});
