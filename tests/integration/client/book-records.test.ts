import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bookHandlers } from '@/main/books/handlers';
import { matchingOf } from '@/shared/domain/books/matching';
import { checkVoucher, vouchersIn } from '@/shared/domain/books/vouchers';
import { cashBookPdf, FEBRUARY, monthFrom } from '../../support/arkas-files';
import { failureOf, openApp } from './support/app';
import { order, pdfSaying, school, TASK } from './support/archived-school';
import { exported } from './support/workbooks';

const OWN = { npsn: '20300001', name: 'SD NEGERI UJI' };
const MONTH = { year: '2026', month: '02', funding: null };
const ref = (no) => ({ month: '2026-02', no, source: 'BOSP Reguler' });
/** It is billed Rp1.110.000, as BNU02 is. */
const BOOKS = order(1, 'A1', {
  order_date: '2026-02-02',
  payment_date: '2026-02-08',
  details: null,
  shipping_cost: 0,
});
const RECEIPT = {
  date: '2026-02-06',
  seller: 'Toko Dekat',
  receiptNo: 'N/7',
  orderNo: '',
  funding: null,
  isPaid: true,
  lines: [{ text: 'Kertas', quantity: 10, unit: 'rim', price: 60_000 }],
  tax: 66_000,
  isTaxIncluded: false,
  discount: 1000,
};

async function withBooks(orders = [BOOKS]) {
  const filed = await school(orders);
  const { core, caller } = filed;
  const open = async (entries) =>
    core.books.import(caller, [await cashBookPdf(2, entries, { school: OWN })], TASK);
  await open(FEBRUARY);
  const call = (channel, input = {}) =>
    bookHandlers(core)[`books.${channel}`]({ accountId: caller.id, ...input });
  await call('readOrders');
  return { ...filed, open, call, year: () => call('year', { year: 2026 }) };
}

test('a certain link is kept in the order’s record, shows without the account, and stays undone', async () => {
  const { archiveFolder, folder, call, year } = await withBooks();
  await year();
  expect(JSON.parse(readFileSync(path.join(folder, 'arsip.json'), 'utf8'))).toMatchObject({
    version: 1,
    voucherNo: 'BNU02',
  });
  const { core } = await openApp(null, { settings: { archiveFolder } });
  const asVisitor = async () => matchingOf(await core.books.year(core.accounts.active, { year: 2026 }));
  expect((await asVisitor()).agreeing).toHaveLength(1);

  await call('link', { orderNo: 'A1', vouchers: [] });
  for (const matching of [matchingOf(await year()), await asVisitor()])
    expect(matching).toMatchObject({
      unbooked: [{ voucherNo: '' }],
      unordered: [{ no: 'BNU02' }],
      agreeing: [],
    });
});

test('the bundle and the recap equal the cash book, and a split order’s papers are bound once', async () => {
  const late = { ...BOOKS, id: 2, order_no: 'B2', payment_date: '2026-02-27', total_price: 2_000_000 };
  const { app, call, bundle } = await withBooks([BOOKS, late]);
  await call('link', { orderNo: 'A1', vouchers: [ref('BPU01'), ref('BNU02')] });
  const { text } = await bundle(MONTH);
  expect(text[0]).toMatch(/Bukti belanja : ?3 Jumlah : Rp2.785.000/);
  expect(text[1]).toMatch(/BPU01 A1.*BNU02 A1.*Total dibayar Rp2.785.000.*Belum dibukukan.*B2.*Rp2.110.000/);
  const [first, second] = [...text[2].matchAll(/Faktur Ada (\d+)/g)].map(([, page]) => Number(page));
  expect([second, text[first - 1], text.filter((page) => page.startsWith('invoice'))]).toEqual([
    first,
    `invoice A1 hal 1 BPU01 · A1 · Faktur ${first} dari ${text.length} `,
    [text[first - 1]],
  ]);

  const { sheets, warnings } = await exported(app, {
    kind: 'purchaseRecap',
    period: { ...MONTH, month: null, part: 'TW1' },
  });
  expect(sheets[0].rows.map((row) => [row['No. Bukti'], row.Jumlah])).toEqual([
    ['BNU01', 500_000],
    ['BNU01', 500_000],
    ['BPU01', 600_000],
    ['BPU01', 75_000],
    ['BNU02', 1_110_000],
  ]);
  expect([sheets[0].total.Jumlah, sheets[2].total.Jumlah]).toEqual([2_785_000, 2_110_000]);
  expect(warnings).toEqual([
    expect.stringContaining('Buku kas Januari, Maret belum dibuka'),
    expect.stringContaining('BPU01, BNU02 berselisih Rp675.000'),
  ]);
});

test('a bundle’s cover names the months that it lacks, and says nothing of other months', async () => {
  const { core, caller, bundle } = await withBooks([]);
  await core.books.import(caller, [await cashBookPdf(4, monthFrom('04', 6_225_000), { school: OWN })], TASK);
  expect((await bundle(MONTH)).text[0]).not.toContain('belum dibuka');
  const [cover] = (await bundle({ ...MONTH, month: null })).text;
  expect(cover).toMatch(/Buku kas Maret belum dibuka.*Buku kas Januari, Mei sampai Desember belum dibuka/);
});

test('a revision keeps papers, kinds and links, and papers whose voucher is gone can be moved', async () => {
  const { archive, open, call, year } = await withBooks();
  await archive.vouchers.attach(ref('BNU01'), 'payroll', 'daftar', await pdfSaying('daftar honor'));
  await archive.vouchers.attach(ref('BPU01'), 'receipt', 'nota', await pdfSaying('nota toko'));
  await call('setKind', { voucher: ref('BNU01'), kind: 'travel' });
  await year();
  await open(FEBRUARY.map((entry) => (entry.voucher === 'BPU01' ? { ...entry, voucher: 'BPU02' } : entry)));
  const revised = await year();
  expect(
    vouchersIn(revised).map(({ no, file, purchases }) => [
      no,
      file?.kind,
      file?.attachments.length,
      purchases.length,
    ]),
  ).toEqual([
    ['BNU01', 'travel', 1, 0],
    ['BPU02', undefined, undefined, 0],
    ['BNU02', undefined, undefined, 1],
  ]);
  expect(revised.strays).toMatchObject([{ voucher: ref('BPU01'), total: 675_000 }]);

  await call('movePapers', { voucher: ref('BPU01'), to: ref('BPU02') });
  const moved = await year();
  expect(moved.strays).toEqual([]);
  expect(checkVoucher(vouchersIn(moved)[1], moved.checklists)[0]).toMatchObject({
    state: 'present',
    attachments: [{ file: 'nota.pdf' }],
  });
});

test('a purchase that is saved twice is one purchase with one scan, and deleting it leaves nothing', async () => {
  const { core, caller, root, call, year } = await withBooks();
  const { handle } = await core.files.hold(caller.id, 'nota.pdf', await pdfSaying('nota'), 'attachment');
  const recording = { id: randomUUID(), receipt: RECEIPT, scans: [{ handle, item: 'receipt' }] };
  await call('savePurchase', recording);
  const named = await call('savePurchase', { ...recording, receipt: { ...RECEIPT, seller: 'Toko Jauh' } });
  const recorded = async () => (await year()).files.filter(({ receipt }) => receipt);
  // 10 × 60.000 + 66.000 − 1.000.
  expect(await recorded()).toMatchObject([
    { order: { merchantName: 'Toko Jauh', total: 665_000 }, attachments: [{ file: 'nota.pdf' }] },
  ]);
  expect((await call('find', { q: 'n/7', page: 1 })).pending).toBe(665_000);

  await call('deletePurchase', named);
  expect([await recorded(), readdirSync(path.join(root, '2026/Tanpa sumber dana'))]).toEqual([[], []]);
  expect((await call('find', { q: 'n/7', page: 1 })).count).toBe(0);
});

test('a purchase whose date is corrected takes its scan to that year, and loses only a link that was made unasked', async () => {
  const { core, caller, root, call, year } = await withBooks([]);
  const { handle } = await core.files.hold(caller.id, 'nota.pdf', await pdfSaying('nota'), 'attachment');
  const id = randomUUID();
  const save = (date, scans = []) =>
    call('savePurchase', { id, receipt: { ...RECEIPT, receiptNo: 'N7', tax: 76_000, date }, scans });
  const linked = async () => vouchersIn(await year()).flatMap(({ no, purchases }) => purchases.map(() => no));
  const named = await save('2026-02-06', [{ handle, item: 'receipt' }]);
  expect(await linked()).toEqual(['BPU01']);

  await save('2025-02-06');
  expect(await linked()).toEqual([]);
  expect(readdirSync(path.join(root, '2025/Tanpa sumber dana/N7'))).toEqual(['belanja.json', 'nota.pdf']);
  expect(existsSync(path.join(root, '2026'))).toBe(false);

  await call('link', { ...named, vouchers: [ref('BPU01')] });
  await save('2026-01-02');
  expect(await linked()).toEqual(['BPU01']);
});

test('an order cannot be recorded again as a purchase, or deleted as one', async () => {
  const { call, year, folder } = await withBooks();
  await year();
  const again = call('savePurchase', { id: randomUUID(), receipt: { ...RECEIPT, orderNo: 'a1' }, scans: [] });
  expect((await failureOf(again)).message).toContain('sudah ada di arsip');
  expect((await failureOf(call('deletePurchase', { orderNo: 'A1' }))).kind).toBe('rejected');
  expect(existsSync(path.join(folder, 'arsip.json'))).toBe(true);
});

test('the books open while the backend is down, and say what may be missing', async () => {
  const { state, call, year } = await withBooks();
  state.online = false;
  expect(vouchersIn(await year())).toHaveLength(3);
  expect(await call('readOrders')).toEqual([expect.stringContaining('Hanya yang sudah tersimpan')]);
});

test('the samples of a recorded purchase, a voucher’s papers and a school’s rules open', async () => {
  const { root, year } = await withBooks([]);
  const places = { belanja: '2026/BOSP Reguler/N-7', bukti: 'Pembukuan/2026/02 Februari/BPU01', aturan: '' };
  for (const [name, place] of Object.entries(places))
    cpSync(`tests/fixtures/books/${name}.v1.json`, path.join(root, place, `${name}.json`));
  const books = await year();
  expect(books).toMatchObject({
    notes: [],
    rules: { honor: 40, buku: 10 },
    checklists: { bill: [{ label: 'Struk' }] },
  });
  expect(vouchersIn(books)[1]).toMatchObject({
    file: { kind: 'meals', attachments: [{ file: 'hadir.pdf', isLost: true }] },
    purchases: [{ receipt: RECEIPT }],
  });
});
