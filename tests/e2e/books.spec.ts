import { cashBookPdf, FEBRUARY, JANUARY, monthFrom, PLAN, planPdf } from '../support/arkas-files';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const pdf = async (name: string, buffer: Promise<Buffer>) => ({
  name,
  mimeType: 'application/pdf',
  buffer: await buffer,
});

test('with no account, a year’s downloads become the cash book and the budget', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.dialog
    .getByLabel('Berkas ARKAS', { exact: true })
    .setInputFiles([
      await pdf('a.pdf', cashBookPdf(4, monthFrom('04', 6_225_000))),
      await pdf('b.pdf', planPdf('year', PLAN)),
      await pdf('c.pdf', cashBookPdf(2, FEBRUARY)),
      await pdf('d.pdf', cashBookPdf(3, monthFrom('03', 6_725_000), { spoil: (rows) => rows.pop() })),
      await pdf('e.pdf', cashBookPdf(1, JANUARY)),
    ]);
  const outcome = (name: string) => desktop.dialog.getByRole('article', { name });
  await expect(outcome('d.pdf')).toContainText('Ditolakd.pdfBaris Jumlah tidak ditemukan');
  await expect(outcome('c.pdf')).toContainText(
    '3 bukti belanja senilai Rp2.785.000, saldo akhir Rp6.725.000',
  );
  await desktop.shot('arkas-opened');
  await desktop.confirm('Lihat buku kas');

  await expect(desktop.main.getByRole('note')).toContainText('Buku kas Maret belum dibuka');
  await desktop.main.getByRole('combobox', { name: 'Bulan' }).click();
  await desktop.page.getByRole('option', { name: 'Februari' }).click();
  const february = desktop.section('Belanja Februari, BOSP Reguler');
  await expect(february).toContainText(
    'Rp2.785.0003 bukti. Saldo awal Rp9.510.000, saldo akhir Rp6.725.000.',
  );
  const row = (text: string) => desktop.main.getByRole('row').filter({ hasText: text });
  await expect(row('BNU02')).toContainText('Buku CeritaSIPLah, PPN Rp110.000Rp1.110.000');
  await desktop.button('BPU01').click();
  await expect(row('Gunting')).toContainText('Rp75.000');
  await expectAccessible(desktop.page);
  await desktop.shot('cash-book');

  await desktop.goTo('Anggaran');
  // February's Rp2.785.000 and April's Rp500.000 are booked.
  await expect(row('Jumlah')).toHaveText('JumlahRp9.510.000Rp3.285.000Rp6.225.000');
  await expect(row('Paling sedikit 10%')).toContainText('11,67%');
  await desktop.button('06.05.08. Bahan Habis Pakai').click();
  await expect(row('Gunting')).toContainText('Tidak ada di rencana iniRp0Rp75.000-Rp75.000');
  await expectAccessible(desktop.page);
  await desktop.shot('budget');
  await desktop.button('Lihat kegiatan berkomponen 12').click();
  await expect(row('Jumlah')).toHaveText('JumlahRp6.000.000Rp1.500.000Rp4.500.000');
});

test('a revised plan says what changed, and the open screen follows', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.goTo('Anggaran');
  await desktop.button('Buka berkas ARKAS').click();
  const picker = desktop.dialog.getByLabel('Berkas ARKAS', { exact: true });
  await picker.setInputFiles(await pdf('rkas.pdf', planPdf('stage', PLAN)));
  await expect(desktop.dialog).toContainText('3 baris belanja, Rp9.510.000');
  await picker.setInputFiles(await pdf('revisi.pdf', planPdf('stage', PLAN.slice(0, 2))));
  await expect(desktop.dialog).toContainText('07.12.01. Guru Fiktif: dihapus, tadinya Rp6.000.000');
  await desktop.dialog.getByRole('button', { name: 'Tutup' }).click();
  await expect(desktop.main.getByRole('row').filter({ hasText: 'Jumlah' })).toContainText('Rp3.510.000');
});
