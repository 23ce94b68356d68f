import { randomUUID } from 'node:crypto';
import { cpSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import readXlsxFile from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { bookHandlers } from '@/main/books/handlers';
import { ownPaperHandlers } from '@/main/books/own-papers/handlers';
import { saveStationery } from '@/main/papers/archive/stationery-record';
import { nextNumber } from '@/shared/domain/books/payees';
import { checkVoucher, vouchersIn } from '@/shared/domain/books/vouchers';
import { cashBookPdf, cashBookSheet, FEBRUARY, monthFrom, PLAN, planPdf } from '../../support/arkas-files';
import { pdfPages } from '../server/support/files';
import { failureOf, openApp } from './support/app';
import { NOVEMBER, order, school, TASK } from './support/archived-school';
import { schoolWithOrder } from './support/practice-school';
import { exported, type App } from './support/workbooks';

const MONTH = { year: '2026', month: '02', funding: null };
const voucher = (no) => ({ voucher: { month: '2026-02', no, source: 'BOSP Reguler' } });
const FROM = { bank: 'Bank Daerah', branch: '', account: '0011223344' };
const letter = (number, transfers) => ({
  kind: 'instruction',
  number,
  date: '2026-02-20',
  from: FROM,
  transfers,
});

function papersOf(app: App) {
  const { core } = app;
  const caller = core.accounts.active;
  const handlers = { ...bookHandlers(core), ...ownPaperHandlers(core) };
  const call = (channel, input = {}) => handlers[channel]({ accountId: caller.id, ...input });
  async function make(what, size = 'A4') {
    const made = await call('ownPapers.make', { taskId: randomUUID(), size, what });
    const bytes = Buffer.from((await core.papers.documents.content(caller.id, made.handle)).bytes);
    return { ...made, bytes, text: pdfPages(bytes) };
  }
  async function makeAll(kind, of, more = {}) {
    const { spendings, terms } = await call('ownPapers.list', { of });
    return make({ kind, of, keys: spendings.map(({ key }) => key), terms, date: null, ...more });
  }
  return { app, core, caller, call, make, makeAll };
}

async function visitor(entries = FEBRUARY) {
  const papers = papersOf(await openApp(null));
  const { core, caller } = papers;
  const open = async (...files) => core.books.import(caller, await Promise.all(files), TASK);
  await open(cashBookPdf(2, entries, { rowsPerPage: 20 }), planPdf('stage', PLAN));
  const stationery = (month = '2026-02') => core.issuing.stationery(caller, {}, month);
  return { ...papers, open, stationery, archive: await core.papers.archive.chosen(caller, undefined) };
}

describe('signers', () => {
  test('are those of each month’s cash book until they are corrected', async () => {
    const { open, stationery, archive } = await visitor();
    await open(cashBookPdf(4, monthFrom('04', 6_725_000), { head: 'Kepala Baru' }));
    expect(await stationery()).toMatchObject({
      letterhead: { address: 'Jl. Fiktif 1, Kec. Contoh, Kab. Contoh', place: 'Kec. Contoh' },
      signers: {
        head: { name: 'Kepala Fiktif, M.Pd.', id: '197001012000011001' },
        treasurer: { name: 'Bendahara Fiktif', id: '' },
      },
    });
    const headIn = async (month) => (await stationery(month)).signers.head.name;
    expect([await headIn('2026-03'), await headIn('2027-01')]).toEqual([
      'Kepala Fiktif, M.Pd.',
      'Kepala Baru',
    ]);
    await saveStationery(archive, { letterhead: {}, signers: { head: { name: 'Plt. Kepala', id: '' } } });
    expect((await stationery()).signers.head).toEqual({ name: 'Plt. Kepala', id: '' });
    await saveStationery(archive, { letterhead: {}, signers: { head: null } });
    expect(await headIn('2026-02')).toBe('Kepala Fiktif, M.Pd.');
  });

  test('are read from the year’s sheet', async () => {
    const { core, caller } = papersOf(await openApp(null));
    await core.books.import(caller, [cashBookSheet(FEBRUARY)], TASK);
    expect((await core.issuing.stationery(caller, {}, '2026-02')).signers).toEqual({
      head: { name: 'Kepala Fiktif', id: '197001012000011001' },
      treasurer: { name: 'Bendahara Fiktif', id: '198001012005012002' },
    });
  });

  test('are added to a book that was stored without them, which is no revision', async () => {
    const { open, stationery, archive } = await visitor();
    const [file] = globSync('Pembukuan/2026/Buku Kas*.json', { cwd: archive.folder }).map((name) =>
      path.join(archive.folder, name),
    );
    const stored = JSON.parse(readFileSync(file, 'utf8'));
    delete stored.report.issuer;
    writeFileSync(file, JSON.stringify(stored));
    expect((await stationery()).signers.head.name).toBe('');
    expect(await open(cashBookPdf(2, FEBRUARY))).toMatchObject([{ outcome: 'unchanged' }]);
    expect((await stationery()).signers.head.name).toBe('Kepala Fiktif, M.Pd.');
    expect(readdirSync(path.dirname(file))).toHaveLength(4);
  });
});

describe('a bukti pembayaran', () => {
  test('is made for each of a month’s vouchers, and remembers its payee', async () => {
    const { call, makeAll } = await visitor();
    const { spendings } = await call('ownPapers.list', { of: MONTH });
    await call('ownPapers.setPayee', { key: spendings[1].key, name: 'Toko <Éka> & =1+1' });
    const { text, fileName } = await makeAll('payment', MONTH);
    expect([fileName, text.length]).toEqual(['Bukti Pembayaran Februari 2026.pdf', 3]);
    expect(text[0]).toMatch(/Nomor: BNU01.*kepada : Guru Fiktif.*Rp1.000.000, nontunai.*Satu juta rupiah/);
    expect(text[1]).toMatch(
      /^ ?SD NEGERI FIKTIF 1 Jl. Fiktif 1.*BPU01.*06.05.08. Bahan Habis Pakai.*5.1.02.01.01.0025.*Toko <Éka> & =1\+1.*Rp675.000, tunai.*Enam ratus tujuh puluh lima ribu rupiah.*Gunting Rp75.000.*Kec. Contoh, 6 Februari 2026.*Kepala Fiktif, M.Pd. Bendahara Fiktif Toko.*NIP 197001012000011001.*Halaman 1 dari 1/,
    );
    expect(text.join('')).not.toMatch(/Meterai|LATIHAN/);
    expect((await call('ownPapers.list', { of: MONTH })).payees).toMatchObject([
      { name: 'Toko <Éka> & =1+1' },
    ]);
  });

  test('is on A4 or F4, has a place for a stamp above Rp5.000.000, and is never signed on a page without rows', async () => {
    const rows = (no, count, out) =>
      Array.from({ length: count }, (_, at) => ({
        ...FEBRUARY[6],
        voucher: no,
        text: `Barang ${at + 1}`,
        out,
      }));
    const entries = [
      { ...FEBRUARY[0], in: 50_000_000 },
      ...rows('BPU01', 25, 200_000),
      ...rows('BPU02', 53, 100_000),
    ];
    const { makeAll, make, call } = await visitor(entries);
    const { text, bytes } = await makeAll('payment', MONTH);
    expect(text[0]).toMatch(/Barang 23 Rp200.000 Bukti Pembayaran BPU01 Halaman 1 dari 2/);
    expect(text[1]).toMatch(/Uraian.*24 Barang 24.*Barang 25.*Jumlah Rp5.000.000.*Kepala Sekolah/);
    expect(text.map((page) => page.includes('Meterai'))).toEqual([false, false, false, true]);
    expect(
      text
        .slice(2)
        .join('')
        .match(/Barang \d+ Rp100.000/g),
    ).toHaveLength(53);

    const [{ key }] = (await call('ownPapers.list', { of: voucher('BPU02') })).spendings;
    const onF4 = await make({ kind: 'payment', of: voucher('BPU02'), keys: [key] }, 'F4');
    const millimetres = async (pdf) =>
      Object.values((await PDFDocument.load(pdf)).getPage(0).getSize()).map((side) =>
        Math.round((side * 25.4) / 72),
      );
    expect([await millimetres(bytes), await millimetres(onF4.bytes)]).toEqual([
      [210, 297],
      [215, 330],
    ]);
  });

  test('counts for no checklist until it is signed', async () => {
    const { makeAll, archive, call } = await visitor();
    const state = async () => {
      const books = await call('books.year', { year: 2026 });
      return checkVoucher(vouchersIn(books)[1], books.checklists).find(({ id }) => id === 'proof').state;
    };
    const { bytes } = await makeAll('payment', voucher('BPU01'));
    const attach = (file) => archive.vouchers.attach(voucher('BPU01').voucher, 'proof', 'bukti', file);
    expect((await failureOf(attach(bytes))).message).toContain('belum ditandatangani');
    expect(await state()).toBe('notNeeded');
    // An electronic signature is added at the end of the file.
    await attach(Buffer.concat([bytes, Buffer.from('1 0 obj\n<</Type/Sig>>\nendobj\n%%EOF\n')]));
    expect(await state()).toBe('present');
  });

  test('is refused for a voucher that a revision has changed, whose payee is not passed on', async () => {
    const { call, make, open } = await visitor();
    const { key } = (await call('ownPapers.list', { of: MONTH })).spendings[1];
    await call('ownPapers.setPayee', { key, name: 'Toko Lama' });
    await open(
      cashBookPdf(
        2,
        FEBRUARY.filter(({ text }) => text !== 'Gunting--'),
      ),
    );
    expect((await failureOf(make({ kind: 'payment', of: MONTH, keys: [key] }))).message).toContain('berubah');
    expect((await call('ownPapers.list', { of: MONTH })).spendings[1]).toMatchObject({
      total: 600_000,
      payee: '',
    });
  });
});

test('a planning document takes its quantities from the plan, and its terms are remembered', async () => {
  const { makeAll, call } = await visitor();
  const terms = { time: 'Seminggu', place: 'Gudang', requirements: 'Punya NPWP\n\nDekat' };
  const { text } = await makeAll('planning', voucher('BNU02'), { terms, date: '2026-02-01' });
  expect(text).toEqual([
    expect.stringMatching(
      /anggaran : Rp1.110.000.*Seminggu.*Gudang.*Buku Cerita 20 eksemplar Rp55.500 Rp1.110.000.*1. Punya NPWP 2. Dekat.*1 Februari 2026/,
    ),
  ]);
  expect((await call('ownPapers.list', { of: MONTH })).terms).toEqual(terms);
});

describe('a Standing Instruction', () => {
  test('pays a practice order’s virtual account once, and does not remember it as the seller’s', async () => {
    const { app, orderId, relay } = await schoolWithOrder('bast_generated');
    const { call, make, makeAll } = papersOf(app);
    await app.write('payments.createAccount', { orderId, pm: 2, other: null, renews: null });
    const { payment, school: own, orderNo } = await app.read('orders.details', { orderId });
    const { bills, nextNumber: number } = await call('ownPapers.bills', { of: MONTH });
    expect(bills).toMatchObject([{ account: payment.va, amount: payment.amount, isDue: true }]);
    const { text, fileName } = await make(letter(number, bills));
    expect(fileName).toBe('LATIHAN Standing Instruction 001-SI-2026.pdf');
    for (const part of [
      payment.va,
      orderNo,
      own.principalName,
      'Yth. Pimpinan Bank Daerah',
      'Dokumen LATIHAN',
    ])
      expect(text[0]).toContain(part);
    expect(globSync('**/Standing Instruction/2026/*.pdf', { cwd: app.dataDir })).toHaveLength(1);
    expect((await call('ownPapers.list', { of: MONTH })).payees).toEqual([]);

    relay.state = 'down';
    expect(await call('ownPapers.bills', { of: MONTH })).toMatchObject({
      from: FROM,
      nextNumber: '002/SI/2026',
      bills: [{ isDue: false, note: expect.stringContaining('Sudah masuk surat 001/SI/2026') }],
    });
    // An order that is not paid yet has no date of payment to print.
    expect((await makeAll('payment', { orderNo })).text[0]).toMatch(/, \.{32}/);
  });

  test('leaves out a virtual account that has expired', async () => {
    const payments = { pm2: { va: '8800123456', amount: 5000, expired: '2026-11-11 10:00:00' } };
    const due = { purchase_status: 'bast_generated', payment_date: null, payment_method_id: 2, payments };
    const { call } = papersOf((await school([order(1, 'A1', due), order(2, 'A2')])).app);
    expect((await call('ownPapers.bills', { of: NOVEMBER })).bills).toMatchObject([
      { account: '', isDue: false, note: expect.stringContaining('kedaluwarsa') },
    ]);
  });

  test('remembers a shop’s account, can be corrected, and never gives its number to another letter', async () => {
    const { call, make } = await visitor();
    const record = (receiptNo) =>
      call('books.savePurchase', {
        id: randomUUID(),
        scans: [],
        receipt: {
          date: '2026-01-15',
          seller: 'Toko Dekat',
          receiptNo,
          orderNo: '',
          funding: null,
          isPaid: false,
          lines: [{ text: 'Sapu', quantity: 3, unit: 'buah', price: 25_000 }],
          tax: null,
          isTaxIncluded: true,
          discount: 0,
        },
      });
    await record('N1');
    const { bills } = await call('ownPapers.bills', { of: MONTH });
    expect(bills.map(({ amount, isDue }) => [amount, isDue])).toEqual([
      [75_000, true],
      [1_000_000, false],
      [1_110_000, false],
    ]);
    const shop = { ...bills[0], bank: 'Bank Toko', account: '007700' };
    const wage = {
      key: null,
      name: 'Tukang',
      bank: 'Bank Lain',
      account: '123456',
      amount: 300_000,
      purpose: 'Upah',
    };
    await make(letter('7/SI', [shop]));
    const { text } = await make(letter('7/SI', [shop, wage]));
    expect(text[0]).toMatch(
      /Toko Dekat Bank Toko 007700 N1, Sapu Rp75.000.*Tukang.*Jumlah Rp375.000 \(tiga ratus tujuh puluh lima ribu rupiah\)/,
    );

    await record('N2');
    const next = (await call('ownPapers.bills', { of: MONTH })).bills.filter(({ isDue }) => isDue);
    expect(next).toMatchObject([{ purpose: 'N2, Sapu', bank: 'Bank Toko', account: '007700' }]);
    expect((await failureOf(make(letter('7/si', next)))).message).toBe(
      'Nomor 7/SI sudah dipakai surat tanggal 20-02-2026, sebesar Rp375.000. Pakai nomor lain.',
    );
    await call('ownPapers.forgetPayee', { name: 'tukang' });
    expect((await call('ownPapers.list', { of: MONTH })).payees).toEqual([
      { name: 'Toko Dekat', bank: 'Bank Toko', account: '007700' },
    ]);
  });

  test.each([
    ['009/SI/2026', '2026-03-01', '010/SI/2026'],
    ['900/12/SD/III/2026', '2026-03-01', '900/13/SD/III/2026'],
    ['SI-A', '2026-03-01', ''],
    ['044/SI/2025', '2025-12-30', '001/SI/2026'],
  ])('after %s of %s is numbered “%s”', (number, date, next) => {
    expect(nextNumber({ number, date, total: 1, keys: [] }, '2026-04-01')).toBe(next);
  });
});

describe('a report', () => {
  const asked = (report, period = MONTH) => ({ kind: 'report', report, period, date: '2026-03-02' }) as const;
  const wage = { activity: '07.12.01.', account: '5.1.02.02.01.0013' };
  const TAXED = [
    ...FEBRUARY,
    { day: '05-02', ...wage, text: 'Terima PPh 21 Honor', in: 50_000 },
    { day: '27-02', ...wage, text: 'Setor PPh 21 Honor', out: 20_000 },
    { day: '27-02', text: 'Setor Tunai', out: 9000 },
    { day: '28-02', text: 'Pajak Bunga', out: 700 },
  ];

  test.each([
    [
      'activity',
      /Perpustakaan Rp0 Rp1.110.000 Rp1.110.000.*Pakai Rp675.000 Rp0 Rp675.000.*Jumlah Rp1.675.000 Rp1.110.000 Rp2.785.000/,
      ['Jumlah', 1_675_000, 1_110_000, 2_785_000],
    ],
    [
      'account',
      /5.1.02.01.01.0025 .*Rp675.000.*0013 Honorarium Rp1.000.000.*Jumlah Rp2.785.000/,
      ['Jumlah', 2_785_000],
    ],
    [
      'capital',
      /barang dan jasa\) Rp1.675.000 60,1 Belanja modal Rp1.110.000 39,9.*BNU02 5.2.05.01.01.0001 Buku Cerita/,
      ['Jumlah', 2_785_000, 100],
    ],
    [
      'tax',
      /PPh 21 Sekolah Rp50.000 Rp20.000 Rp30.000 PPN Mitra SIPLah Rp110.000 Rp110.000 Rp0.*05-02-2026 BNU01 Honor.*09-02-2026 BNU02 Buku/,
      ['Jumlah', 160_000, 130_000, 30_000],
    ],
  ])(
    'by %s equals the cash book and can be signed, as a PDF and as a workbook',
    async (report, says, total) => {
      const { app, make, archive } = await visitor(TAXED);
      await saveStationery(archive, { letterhead: {}, signers: { treasurer: { name: '=1+1', id: 'Y7' } } });
      const { text } = await make(asked(report));
      expect(text[0]).toMatch(says);
      expect(text[0]).toMatch(
        /Kec. Contoh, 2 Maret 2026.*Kepala Fiktif, M.Pd. =1\+1 NIP 197001012000011001 No. identitas Y7/,
      );

      const [{ data }] = await readXlsxFile((await exported(app, asked(report))).file);
      const rows = data.map((row) => row.filter((cell) => cell !== null));
      expect(rows).toContainEqual(total);
      expect(rows.slice(-2)).toEqual([
        ['Kepala Fiktif, M.Pd.', '=1+1'],
        ['NIP 197001012000011001', 'No. identitas Y7'],
      ]);
    },
  );

  test('goes by the final bills where there is no cash book, and is refused for an empty period', async () => {
    const { make } = papersOf((await school()).app);
    // 900.000 + 99.000 + 15.000 − 4.000
    expect((await make(asked('activity', NOVEMBER))).text[0]).toMatch(
      /buku kas belum dibuka.*Tanpa kegiatan Rp0 Rp0 Rp1.010.000 Rp1.010.000.*Kepala Uji/,
    );
    expect((await make(asked('tax', NOVEMBER))).text[0]).toContain('Jumlah Rp99.000 Rp99.000 Rp0');
    expect((await failureOf(make(asked('account')))).message).toContain('Belum ada buku kas');
  });
});

test('the recap has the method, the transfer, the invoice’s number and the unit prices', async () => {
  const { app } = await school([
    order(1, 'A1', { payment_method_id: 1, payments: { pm1: { transferred: 1_000_000 } } }),
  ]);
  const { sheets } = await exported(app, { kind: 'purchaseRecap', period: NOVEMBER });
  expect(sheets[0].rows).toMatchObject([
    {
      Jumlah: 1_010_000,
      'Cara Bayar': 'Transfer manual',
      'Jumlah Ditransfer': 1_000_000,
      'No. Faktur': '1/INV/A1',
    },
  ]);
  expect(sheets.at(-1).rows[0]).toMatchObject({ Volume: 9, 'Harga Satuan': 100_000, Jumlah: 900_000 });
  expect(sheets.at(-1).total).toMatchObject({ 'Harga Satuan': null, Jumlah: 1_010_000 });
});

test('the samples of a letterhead and of what the papers remember open', async () => {
  const { archive, call, makeAll } = await visitor();
  for (const name of ['kop', 'surat'])
    cpSync(`tests/fixtures/books/${name}.v1.json`, path.join(archive.folder, `${name}.json`));
  expect((await makeAll('payment', voucher('BPU01'))).text[0]).toMatch(
    /PEMERINTAH KABUPATEN FIKTIF DINAS PENDIDIKAN SD.*Toko Dekat.*Fiktif, 6 Februari.*Kepala Pengganti Bendahara Fiktif/,
  );
  expect(await call('ownPapers.bills', { of: voucher('BNU01') })).toMatchObject({
    nextNumber: '421.2/010/SD/2026',
    from: { account: '0099887766' },
    bills: [{ note: 'Sudah masuk surat 421.2/009/SD/2026, 04-02-2026.' }],
  });
});
