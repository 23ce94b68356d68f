import { expect, test } from 'vitest';
import { expectPhrases, pagesAt } from './support/documents';
import { dealAt, PAPER, STEPS, type Deal } from './support/steps';

const SCHOOL =
  'SD Swasta Katolik Santa Thérèse Yayasan Pendidikan Bunda Hati Kudus Kabupaten Timor Tengah Selatan';
const SIGNER = 'Dr. Hj. Raden Ayu Désirée Nurhaliza Kusumawardhani Müller, S.Pd., M.Pd.';
const GOODS = 'Buku Piñata & Crème Brûlée: Kumpulan Cerita Bergambar untuk Kelas Rendah, Edisi Revisi, Jilid';

/** One ream at 50.000 with 5.500 of tax, then books at 1.234.000 with 135.740. Shipping stays 25.500. */
async function orderOf(lines: number): Promise<Deal> {
  const deal = await dealAt('ready', { [PAPER]: 1 });
  const { market, order } = deal;
  market.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO order_items (order_id, product_id, name, unit, weight, quantity, price, tax, activity_id)
     SELECT order_id, product_id, ? || ' ' || i, 'eksemplar', 1, 1, 1234000, 135740, activity_id
     FROM n, order_items WHERE order_id = ? AND i > 1`,
    lines,
    GOODS,
    order.id,
  );
  market.sql(
    `UPDATE orders SET parties = json_set(parties, '$.school.name', ?, '$.school.signer.name', ?) WHERE id = ?`,
    SCHOOL,
    SIGNER,
    order.id,
  );
  return { ...deal, order: await deal.details() };
}

test.each([
  [1, 'Rp81.000', 'Delapan puluh satu ribu rupiah'],
  // 81.000 + 299 × 1.369.740
  [
    300,
    'Rp409.633.260',
    'Empat ratus sembilan juta enam ratus tiga puluh tiga ribu dua ratus enam puluh rupiah',
  ],
])('the papers of a %i-line order agree on its number, date and total', async (lines, total, words) => {
  const deal = await orderOf(lines);
  const { school, order, buyerPath } = deal;
  const check = async (name: string, series = ''): Promise<void> => {
    const pages = await pagesAt(school, `/document/${order.order_no}/${name}`);
    const text = pages.join(' ');
    expectPhrases(text, [`Nomor: ${series}LTH-20261109-0001`, '9 November 2026', total, words, 'Thérèse']);
    if (name === 'kuitansi') return;
    expect(text.match(/Piñata/g) ?? [], name).toHaveLength(lines - 1);
    for (const page of pages.filter((each) => each.includes('Piñata')))
      expect(page).toContain('No. Barang/jasa');
  };

  for (const step of Object.values(STEPS)) await step(deal);
  await check('close');
  await school.write(`${buyerPath}/create-va2`);
  await school.write(`/practice/orders/${order.id}/moves`, { name: 'reportPaid' });
  await check('negotiation');
  await check('po');
  await check('bast', '1/BAST/');
  await check('invoice', '1/INV/');
  await check('kuitansi', '1/KWI/');
});

test('wherever the page breaks, the signatures stay whole and under their closing text', async () => {
  const deal = await orderOf(14);
  const { market, school, order } = deal;
  for (const step of Object.values(STEPS)) await step(deal);
  const endings = {
    bast: /Hasil pemeriksaan Kesesuaian.*Pihak Pertama Pihak Kedua.*Pemilik Usaha Pengurus Barang/,
    'proforma-invoice': /Pajak DPP.*Pembayaran.*Penyedia.*Pemilik Usaha/,
    close: /Alasan pembatalan.*Pihak Pertama Pihak Kedua.*Meterai.*NIP 0+1 /,
  };
  // From a table that runs over the page down to one whose signatures still fit under it.
  for (let lines = 14; lines > 1; lines -= 2) {
    for (const [name, ending] of Object.entries(endings)) {
      const pages = await pagesAt(school, `/document/${order.order_no}/${name}`);
      expect(
        pages.find((page) => page.includes('Magelang, 9 Nov') || page.includes('Semarang, 9 Nov')),
        `${name}, ${lines} lines`,
      ).toMatch(ending);
    }
    market.sql(
      'DELETE FROM order_items WHERE id >= (SELECT max(id) - 1 FROM order_items WHERE order_id = ?)',
      order.id,
    );
  }
});
