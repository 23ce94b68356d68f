import { readdirSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { NOVEMBER, pdfSaying, order, school } from './support/archived-school';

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
      'Kuitansi: Berkas ini tidak ada pada alamat yang diperkirakan aplikasi. Server ini mungkin menyimpannya dengan nama lain.',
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
