import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { relayTo } from '../../backends/relay';
import { pdfPages, png } from '../server/support/files';
import { openExampleMarket } from '../server/support/market';
import { openApp } from './support/app';
import { NOVEMBER, pdfSaying, order, school, TASK } from './support/archived-school';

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
    expect(invoicePages).toEqual([
      expect.stringContaining('invoice A2 hal 1 A2 · Faktur'),
      expect.stringContaining('invoice A1 hal 1 BNU-07 · A1 · Faktur'),
    ]);
    expect(text.map((page) => /(\d+) dari (\d+) $/.exec(page)?.slice(1).map(Number))).toEqual(
      text.map((_, index) => (index === 0 ? undefined : [index + 1, text.length])),
    );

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
    expect(text[await pdf.getPageIndex(receipt.dest[0])]).toContain('kuitansi A1 hal 1 ');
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
      'Kuitansi: Berkas ini tidak ada pada alamat yang diperkirakan aplikasi. Server ini mungkin menyimpannya dengan nama lain.',
      'Slip Teller: bersandi: Berkasnya terkunci dengan kata sandi.',
    ]);
    expect(text[1].match(/TIDAK ADA/g)).toHaveLength(3);
    expect(text.slice(2).map((page) => page.trim())).toEqual([
      'negotiation A1 hal 1 A1 · Dokumen Negosiasi 3 dari 9',
      'po A1 hal 1 A1 · Surat Pesanan 4 dari 9',
      'po A1 hal 2 A1 · Surat Pesanan 5 dari 9',
      // The preview stays, since the BAST that would replace it cannot be read.
      'bast-preview A1 hal 1 A1 · Hasil Pemeriksaan 6 dari 9',
      'faktur manual hal 1 A1 · Faktur: unduhan 7 dari 9',
      'dari bank hal 1 A1 · Slip Teller: terlindung 8 dari 9',
      'A1 · Foto Barang 1 9 dari 9',
    ]);
  });

  test('leaves out a replaced preview, an empty negotiation and a repeated photo, unless all is asked for', async () => {
    const line = (negotiation_id) => ({ customer_order_items: [{ id: 1, negotiation_id }] });
    const { bundle, archive, core, caller, folder } = await school([
      order(1, 'A1', line(null)),
      order(2, 'A2', line(7)),
    ]);
    await core.spj.list(caller);
    await archive.attach('A1', 'photos', 'lagi', png());
    const titlesIn = (text: string[], orderNo: string) =>
      text.flatMap((page) => new RegExp(`${orderNo} · ([^·]+) \\d+ dari \\d+ $`).exec(page)?.[1] ?? []);
    const FINAL = [
      'Surat Pesanan',
      'Surat Pesanan',
      'Berita Acara Serah Terima',
      'Faktur',
      'Kuitansi',
      'Foto Barang 1',
    ];

    const { text, gaps, leftOut } = await bundle(NOVEMBER);
    // Each order keeps its photo, although the two have the same one.
    expect([titlesIn(text, 'A1'), titlesIn(text, 'A2')]).toEqual([FINAL, ['Dokumen Negosiasi', ...FINAL]]);
    expect([gaps, leftOut]).toEqual([[], 4]);
    expect(text[2]).toMatch(/Tidak ada negosiasi harga.*Digantikan BAST.*lagi Sudah tampil di Foto Barang 1/);
    expect(readdirSync(folder)).toEqual(
      expect.arrayContaining(['Hasil Pemeriksaan.pdf', 'Dokumen Negosiasi.pdf']),
    );
    expect(pdfPages(readFileSync(path.join(folder, 'Faktur.pdf')))).toEqual(['invoice A1 hal 1 ']);

    const full = await core.spj.bundle(caller, NOVEMBER, TASK, { isFull: true });
    expect([full.pages, full.leftOut]).toEqual([text.length + 4, 0]);
    const { checklist } = await core.spj.list(caller);
    await archive.saveChecklist(
      checklist.map((item) => (item.id === 'bastPreview' ? { ...item, use: 'required' } : item)),
    );
    expect(titlesIn((await bundle({ orderNo: 'A1' })).text, 'A1')).toContain('Hasil Pemeriksaan');
  });

  test('of a practice order has its complaint, also offline, and not the photo that its BAST shows', async () => {
    const market = await openExampleMarket();
    const relay = await relayTo(market.url);
    const app = await openApp(relay.url, { clock: () => market.now });
    await app.signIn({ code: 'kepsek' });
    const { core } = app;
    const caller = core.accounts.active;
    const { files } = await core.spj.list(caller);
    async function textOf(status: string) {
      const { order: named } = files.find((file) => file.order.status === status);
      const { handle } = await core.spj.bundle(caller, named, TASK);
      return pdfPages(Buffer.from((await core.papers.documents.content(caller.id, handle)).bytes));
    }
    const settled = await textOf('payment_forwarded');
    expect(settled[1]).toMatch(/Foto Barang 1 Sudah tampil di Berita Acara/);
    expect(settled.join('')).not.toContain('KOMPLAIN');

    const { orderId } = files.find((file) => file.order.status === 'complained').order;
    const [{ message }] = (await app.read('complaints.details', { orderId })).messages;
    expect((await textOf('complained')).at(-1)).toMatch(
      new RegExp(`RIWAYAT KOMPLAIN.*${message.slice(0, 30)}`),
    );
    relay.state = 'down';
    expect((await textOf('complained')).at(-1)).toContain(message.slice(0, 30));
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
