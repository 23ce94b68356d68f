import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { openDocument, papersForOrders } from '@/main/documents/opener';
import { checkOrder } from '@/shared/domain/spj';
import { poppler } from '../../support/poppler';
import { pdfPages, png } from '../server/support/files';
import { failureOf, openApp, tempDir } from './support/app';
import { callOf, serve } from './support/backends';

const TASK = { signal: new AbortController().signal, report: () => undefined };
const NOVEMBER = { year: '2026', month: '11', funding: null };
const SCHOOL = {
  id: 's1',
  name: 'SD Négeri: Uji?',
  npsn: '20300001',
  npwp: '012345678901000',
  person: { nama_kepsek: 'Kepala Uji', nip_kepsek: '197001012000011001' },
};
const SCHOOL_FOLDER = 'SD Négeri- Uji- (20300001)';

/** Made anew for each download, as a backend's are. */
let downloads = 0;
async function pdfSaying(text: string, pages = 1) {
  const document = await PDFDocument.create();
  document.setCreationDate(new Date(2026, 0, 1, 0, 0, downloads++));
  for (let page = 1; page <= pages; page++) document.addPage().drawText(`${text} hal ${page}`);
  return Buffer.from(await document.save({ useObjectStreams: false }));
}

const order = (id, order_no, more = {}) => ({
  id,
  order_no,
  order_date: '2026-11-02',
  status_updated_at: '2026-11-10',
  purchase_status: 'payment_verified',
  payment_date: '2026-11-09',
  funding_source: 'BOS/Reguler',
  total_price: 1_000_000,
  tax_price: 110_000,
  shipping_cost: 15_000,
  merchant: { id: 7, name: 'Toko Éka & <Putra>' },
  school: SCHOOL,
  details: {
    signName: 'Kepala Uji',
    totalPrice: 900_000,
    taxPrice: 99_000,
    lateCharge: 4000,
    images: ['foto.png'],
  },
  customer_order_items: [
    {
      id: 1,
      product_name: 'Kertas',
      quantity: 10,
      price: 100_000,
      bast: { quantity: 9, totalPrice: 900_000 },
    },
  ],
  ...more,
});

async function school(orders = [order(1, 'A1')], archiveFolder = tempDir(), userId = 1) {
  const state = { orders, online: true, edition: '', bodies: {} };
  const server = await serve(async (request) => {
    const { path: route } = request;
    const [, orderNo, kind] = /^\/document\/([^/]+)\/(.+)$/.exec(route) ?? [];
    const byId = state.orders.find(({ id }) =>
      new RegExp(`^/(buyer|seller)/orders/${id}(/details)?$`).test(route),
    );
    if (!state.online) return 'drop';
    if (route === '/buyer/profile') return { json: { id: userId, school: SCHOOL } };
    if (route === '/apiv1/selleraccount/profile') return { json: { id: 7, name: 'Toko' } };
    if (route === '/buyer/orders') return { json: state.orders };
    if (byId) return { json: byId };
    if (route.startsWith('/static/')) return { body: png() };
    if (kind)
      return (
        state.bodies[kind] ?? {
          body: await pdfSaying(
            `${kind}${state.edition} ${decodeURIComponent(orderNo)}`,
            kind === 'po' ? 2 : 1,
          ),
        }
      );
    return route.startsWith('/apiv1') ? { status: 404, json: {} } : { json: 0 };
  });
  const app = await openApp(server.url, { settings: { archiveFolder } });
  await app.signIn();
  const { core } = app;
  const caller = core.accounts.active;
  const root = path.join(archiveFolder, SCHOOL_FOLDER);
  return {
    ...{ app, core, caller, server, state, archiveFolder, root },
    folder: path.join(root, '2026', 'BOS-Reguler', 'A1'),
    archive: await core.papers.archive.of(caller),
    async fetchAll() {
      const { files } = await core.spj.list(caller);
      return core.spj.fetch(
        caller,
        files.map((file) => file.order.orderNo),
        TASK,
      );
    },
    async bundle(of) {
      const made = await core.spj.bundle(caller, of, TASK);
      const { bytes } = await core.papers.documents.content(caller.id, made.handle);
      return { ...made, bytes, text: pdfPages(Buffer.from(bytes)) };
    },
  };
}

describe('the archive', () => {
  test('files by school, year, funding source and order, under names that Windows accepts', async () => {
    const numbers = ['12/INV/PO-3', '12-INV-PO-3', 'CON', 'a:b?', 'akhir.', '..'];
    const { fetchAll, root } = await school(numbers.map((number, index) => order(index + 1, number)));
    await fetchAll();
    const folders = readdirSync(path.join(root, '2026', 'BOS-Reguler'));
    expect(folders.map((name) => name.replace(/ [\da-f]{6}$/, ' #')).sort()).toEqual([
      '12-INV-PO-3',
      '12-INV-PO-3 #',
      '_CON #',
      'a-b- #',
      'akhir #',
      'berkas #',
    ]);
    expect(readdirSync(path.join(root, '2026', 'BOS-Reguler', '12-INV-PO-3')).sort()).toEqual([
      'Berita Acara Serah Terima.pdf',
      'Dokumen Negosiasi.pdf',
      'Faktur Proforma.pdf',
      'Faktur.pdf',
      'Foto Barang 1.png',
      'Hasil Pemeriksaan.pdf',
      'Kuitansi.pdf',
      'Surat Pesanan.pdf',
      'arsip.json',
    ]);
  });

  test('keeps a changed document beside the earlier one, and an unchanged one once', async () => {
    const { fetchAll, folder, state, server } = await school();
    const invoices = () => readdirSync(folder).filter((name) => /^Faktur( \(|\.)/.test(name));
    await fetchAll();
    const first = readFileSync(path.join(folder, 'Faktur.pdf'));
    server.requests.length = 0;
    await fetchAll();
    expect(server.requests.map(callOf)).toEqual(['GET /buyer/orders']);
    state.orders[0].payment_date = '2026-11-10';
    await fetchAll();
    expect(invoices()).toEqual(['Faktur.pdf']);
    Object.assign(state, { edition: ' revisi' }).orders[0].payment_date = '2026-11-11';
    await fetchAll();
    expect(invoices()).toEqual(['Faktur (2).pdf', 'Faktur.pdf']);
    expect(readFileSync(path.join(folder, 'Faktur.pdf'))).toEqual(first);
  });

  test('fetches unasked only what has moved since it began', async () => {
    const { core, caller, root } = await school([
      order(1, 'A1'),
      order(2, 'A2', { status_updated_at: '2026-11-12T03:00:01Z' }),
    ]);
    core.watcher.notice(caller.id);
    await core.watcher.catchUp();
    expect(readdirSync(path.join(root, '2026', 'BOS-Reguler'))).toEqual(['A2']);
  });

  test('opens offline after a restart, and on another PC for another user', async () => {
    const first = await school();
    await first.fetchAll();
    await first.archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
    await first.archive.attach('A1', 'slip', 'slip', await pdfSaying('slip teller'));
    await first.archive.changeSchool(() => ({ checklist: [{ id: 'slip', label: 'Slip', use: 'required' }] }));
    first.state.online = false;
    const { core } = await first.app.restart();
    const opened = await openDocument(core.papers, core.accounts.active, {
      orderId: '1',
      orderNo: 'A1',
      kind: 'invoice',
    });
    expect(pdfPages(Buffer.from(opened.bytes))).toEqual(['invoice A1 hal 1 ']);
    expect(opened.archivedAt).toBe('2026-11-12T03:00:00.000Z');
    expect((await core.spj.list(core.accounts.active)).notes).toEqual([
      expect.stringContaining('Hanya yang sudah tersimpan'),
    ]);

    const copy = tempDir();
    cpSync(first.root, path.join(copy, 'Nama Lain'), { recursive: true });
    const other = await school([], copy, 2);
    expect(await other.core.spj.list(other.caller)).toMatchObject({
      files: [{ voucherNo: 'BNU-07' }],
      checklist: [{ label: 'Slip' }],
    });
    expect((await other.bundle(NOVEMBER)).text.at(-1)).toBe('slip teller hal 1 ');
  });

  test.each([
    ['damaged', '\0\0\0', 'tidak dapat dibaca'],
    ['newer', '{"version":2}', 'versi yang lebih baru'],
  ])('names a %s record and leaves it alone', async (_kind, content, message) => {
    const { fetchAll, folder, core, caller, archive } = await school();
    await fetchAll();
    writeFileSync(path.join(folder, 'arsip.json'), content);
    expect((await core.spj.list(caller)).notes).toEqual([expect.stringContaining(message)]);
    expect((await failureOf(archive.change('A1', () => ({ voucherNo: '1' })))).message).toContain(message);
    expect(readFileSync(path.join(folder, 'arsip.json'), 'utf8')).toBe(content);
  });

  test("follows the school's folder when it is renamed while the app runs", async () => {
    const { fetchAll, archive, archiveFolder, root, core, caller } = await school();
    await fetchAll();
    await archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
    renameSync(root, path.join(archiveFolder, 'SD kami'));
    expect((await core.spj.order(caller, 'A1')).files).toMatchObject([{ voucherNo: 'BNU-07' }]);
    await fetchAll();
    expect(readdirSync(archiveFolder)).toEqual(['SD kami']);
  });

  test('fills a deleted folder again, which then opens offline', async () => {
    const { fetchAll, root, state, app } = await school();
    await fetchAll();
    rmSync(root, { recursive: true });
    await fetchAll();
    state.online = false;
    const { core } = await app.restart();
    expect((await core.spj.list(core.accounts.active)).files).toHaveLength(1);
  });

  test('does not count a deleted file as there', async () => {
    const { fetchAll, archive, folder, core, caller, bundle } = await school();
    await fetchAll();
    await archive.attach('A1', 'slip', 'slip', await pdfSaying('slip teller'));
    for (const file of ['Faktur.pdf', 'slip.pdf']) rmSync(path.join(folder, file));
    for (const { files, checklist } of [await core.spj.list(caller), await core.spj.order(caller, 'A1')]) {
      const states = Object.fromEntries(checkOrder(files[0], checklist).map(({ id, state }) => [id, state]));
      expect(states).toMatchObject({ po: 'present', invoice: 'unfetched', slip: 'missing' });
    }
    expect((await bundle({ orderNo: 'A1' })).gaps).toMatchObject([{ title: 'Slip Teller: slip' }]);
  });

  test('gives out only the files that a record lists', async () => {
    const { fetchAll, root, archive } = await school();
    await fetchAll();
    writeFileSync(path.join(root, 'lain.pdf'), await pdfSaying('lain'));
    expect(await failureOf(archive.read('A1', '../../../lain.pdf'))).toMatchObject({ kind: 'not-found' });
  });

  test.runIf(existsSync('/dev/full'))('a full disk is named, and leaves no half-written file', async () => {
    const { fetchAll, bundle, folder } = await school();
    await fetchAll();
    const before = readdirSync(folder);
    // Every write to this device fails as on a full disk.
    symlinkSync('/dev/full', path.join(folder, 'SPJ A1.pdf.sebagian'));
    expect((await failureOf(bundle({ orderNo: 'A1' }))).message).toMatch(/^Disk penuh/);
    expect(readdirSync(folder)).toEqual(before);
  });

  test.runIf(process.seteuid)('a read-only folder is refused, and the earlier one stays', async () => {
    const { core, archiveFolder } = await school();
    const folder = path.join(tempDir(), 'terkunci');
    mkdirSync(folder, 0o555);
    chmodSync(path.dirname(folder), 0o755);
    const user = process.geteuid();
    // Root may write anywhere.
    if (user === 0) process.seteuid(65_534);
    const failure = await failureOf(core.useArchiveFolder(folder)).finally(() => process.seteuid(user));
    expect(failure.message).toBe('Folder itu tidak dapat ditulisi. Pilih folder lain.');
    expect([readdirSync(folder), core.state().archiveFolder]).toEqual([[], archiveFolder]);
  });
});

describe('a bundle', () => {
  test('of a month has a recap by payment date, contents with true page numbers, and bookmarks', async () => {
    const { bundle, archive, core, caller } = await school([
      order(1, 'A1'),
      order(2, 'A2', { payment_date: '2026-11-03', funding_source: 'BOS Kinerja', details: null }),
      order(3, 'OKT', { payment_date: '2026-10-31' }),
      order(4, 'BELUM', { purchase_status: 'bast_generated', payment_date: null }),
      order(5, 'BATAL', { purchase_status: 'closed' }),
    ]);
    await core.spj.list(caller);
    await archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
    const { text, bytes, gaps, fileName } = await bundle(NOVEMBER);
    // A1 by its BAST: 900.000 + 99.000 + 15.000 − 4.000. A2 as ordered: 1.125.000.
    expect(text[0]).toMatch(
      /November 2026.*SD Négeri: Uji\?.*Rp2.135.000.*Dua juta seratus tiga puluh lima ribu rupiah.*1 berkas belum lengkap/,
    );
    expect(text[1]).toMatch(
      /03-11-2026 A2, Toko Éka & <Putra>.*Rp1.125.000.*09-11-2026 BNU-07 A1.*Rp99.000 Rp1.010.000.*Total dibayar Rp2.135.000.*Belum dibayar.*BELUM/,
    );
    expect(text.join('')).not.toMatch(/OKT|BATAL/);
    expect([fileName, gaps]).toEqual([
      'SPJ November 2026.pdf',
      [{ orderNo: 'A2', title: 'Foto Barang', reason: 'Belum ada.' }],
    ]);
    const invoicePages = [...text[2].matchAll(/Faktur Ada (\d+)/g)].map(([, page]) => text[Number(page) - 1]);
    expect(invoicePages).toEqual(['invoice A2 hal 1 ', 'invoice A1 hal 1 ']);

    const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise;
    const outline = await pdf.getOutline();
    expect(outline.map(({ title }) => title)).toEqual([
      'Sampul',
      'Rekapitulasi',
      'Daftar Isi',
      'A2 · Toko Éka & <Putra>',
      'BNU-07 · A1 · Toko Éka & <Putra>',
    ]);
    const receipt = outline[4].items.find(({ title }) => title === 'Kuitansi');
    expect(text[await pdf.getPageIndex(receipt.dest[0])]).toBe('kuitansi A1 hal 1 ');
    expect((await bundle({ ...NOVEMBER, month: null, funding: 'BOS/Reguler' })).text[0]).toContain(
      'Rp2.020.000',
    );
  });

  test('names each piece that is missing, damaged or locked, and holds the rest', async () => {
    const { bundle, archive, state, core, caller } = await school();
    state.bodies = {
      kuitansi: { status: 404, json: {} },
      invoice: { status: 404, json: {} },
      bast: { body: Buffer.from('%PDF-1.7\nterpotong') },
    };
    const locked = async (userPassword) => {
      const document = await PDFDocument.load(await pdfSaying('dari bank'));
      document.encrypt({ userPassword, ownerPassword: 'pemilik' });
      return document.save();
    };
    await core.spj.list(caller);
    await archive.attach('A1', 'invoice', 'unduhan', await pdfSaying('faktur manual'));
    await archive.attach('A1', 'slip', 'bersandi', await locked('rahasia'));
    await archive.attach('A1', 'slip', 'terlindung', await locked(''));
    const { text, gaps } = await bundle({ orderNo: 'A1' });
    expect(gaps.map(({ title, reason }) => `${title}: ${reason}`)).toEqual([
      'Berita Acara Serah Terima: Berkasnya rusak dan tidak dapat dibaca.',
      'Kuitansi: Berkas tidak tersedia atau belum diunggah',
      'Slip Teller: bersandi: Berkasnya terkunci dengan kata sandi.',
    ]);
    expect(text[1].match(/TIDAK ADA/g)).toHaveLength(3);
    expect(text.slice(2).map((page) => page.trim())).toEqual([
      'negotiation A1 hal 1',
      'po A1 hal 1',
      'po A1 hal 2',
      'bast-preview A1 hal 1',
      'faktur manual hal 1',
      'dari bank hal 1',
      '',
    ]);
  });

  test('that is cancelled answers at once and is not written', async () => {
    const { core, caller, root } = await school();
    let work;
    const result = await core.tasks.run(
      'tugas',
      ({ signal }) =>
        (work = core.spj.bundle(caller, NOVEMBER, {
          signal,
          report: ({ label }) => label.startsWith('Mengambil') && core.tasks.cancel('tugas'),
        })),
    );
    await expect(work).rejects.toMatchObject({ name: 'AbortError' });
    expect([result, readdirSync(root)]).toEqual([null, ['sekolah.json']]);
  });
});

test('the cancellation letter is filled in from the order', async () => {
  const { core, caller } = await school([order(1, 'A1', { payment_date: null })]);
  const { bytes } = await openDocument(core.papers, caller, {
    cancellationLetter: { orderId: '1', reason: 'Salah sumber dana' },
  });
  expect(pdfPages(Buffer.from(bytes))).toEqual([
    expect.stringMatching(
      /12 November 2026.*A1, tanggal 2 November 2026.*Sudah diterima sebagian.*Belum dibayar.*012345678901000.*Kertas 10 9 Rp100.000 Rp900.000.*-Rp4.000 Total Rp1.010.000.*Salah sumber dana.*Meterai.*Kepala Uji.*NIP 197001012000011001/,
    ),
  ]);
});

test('the letter and the packing list hold every line of a 300-line order', async () => {
  const items = Array.from({ length: 300 }, (_, id) => ({
    id,
    product_name: `Butir${id} Café ${'panjang '.repeat(id % 20)}`,
    quantity: 1,
    price: 1000,
  }));
  const { app, core, caller } = await school([
    order(1, 'A1', { customer_order_items: items, details: null }),
  ]);
  const letter = await openDocument(core.papers, caller, {
    cancellationLetter: { orderId: '1', reason: 'Ganda' },
  });
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  const made = await papersForOrders(
    core.papers,
    core.accounts.active,
    { orderIds: ['1'], kinds: ['packingList'] },
    TASK,
  );
  for (const { bytes } of [letter, await core.papers.documents.content(app.id, made.handle)]) {
    const pages = pdfPages(Buffer.from(bytes));
    expect(pages.join('').match(/Butir\d+ Café/g)).toHaveLength(300);
    expect(pages.filter((page) => page.includes('Butir') && !page.includes('Satuan'))).toEqual([]);
  }
});

test("a shop's ticked papers come as one PDF, order by order, with what is lacking named", async () => {
  const { app, core } = await school([
    order(1, 'A1', { courier_receipt: 'JNE-001' }),
    order(2, 'A2', { purchase_status: 'ready' }),
  ]);
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  const made = await papersForOrders(
    core.papers,
    core.accounts.active,
    { orderIds: ['1', '2'], kinds: ['invoice', 'packingList', 'label'] },
    TASK,
  );
  const { bytes } = await core.papers.documents.content(app.id, made.handle);
  expect(pdfPages(Buffer.from(bytes))).toEqual(
    [
      /invoice A1/,
      /DAFTAR KEMASAN.*A1.*Kertas 10/,
      /Resi JNE-001 Kepada SD Négeri/,
      /DAFTAR KEMASAN.*A2/,
      /Pesanan A2 Kepada/,
    ].map((page) => expect.stringMatching(page)),
  );
  expect(made.gaps).toEqual([
    { orderNo: 'A2', title: 'Faktur', reason: 'Tidak ada pada status “Menunggu penjual”.' },
  ]);

  // One row of pixels across the label's bars, as runs of ink and paper.
  const row = poppler(
    'pdftoppm',
    '-f 3 -l 3 -r 400 -gray -x 330 -y 650 -W 2600 -H 1'.split(' '),
    bytes,
  ).subarray(-2600);
  const runs = [...row]
    .map((grey) => Number(grey < 128))
    .join('')
    .replace(/^0+|0+$/g, '')
    .match(/1+|0+/g);
  const widths = runs.map(({ length }) => Math.round(length / 10)).join('');
  // Code 128: start B, then "J", and the stop pattern after seven characters and a check.
  expect(widths).toMatch(/^211214112133\d{42}2331112$/);
});
