import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pdfPages } from '../integration/server/support/files';
import { cashBookPdf, FEBRUARY } from '../support/arkas-files';
import { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { backstage, invoke } from './support/backstage';
import { expect, test } from './support/fixtures';
import { launchApp } from './support/launch';
import { copySeededPractice } from './support/seeded-practice';

/** Binds a period, and gives its pages' text without the time at which it was bound. */
async function bound(desktop: Desktop, dataDir: string, period: string) {
  await desktop.jumpTo(`/buku-kas?${period}`);
  await desktop.button('Buat bundel SPJ').click();
  await expect(desktop.dialog).toContainText('Tersimpan di folder arsip', { timeout: 90_000 });
  const fileName = await desktop.dialog.getByRole('heading').first().innerText();
  await desktop.page.keyboard.press('Escape');
  const area = path.join(dataDir, 'Arsip SIPLah/Mode Latihan');
  const pages = pdfPages(readFileSync(path.join(area, readdirSync(area)[0], 'Bundel SPJ', fileName)));
  return pages.map((text) => text.replaceAll(/\d\d:\d\d(:\d\d)?/g, ''));
}

const rowOf = (desktop: Desktop, text: string | RegExp) =>
  desktop.main.getByRole('row').filter({ hasText: text });

test('a practice month goes from findings to closed, and binds the same on a new PC', async ({
  openAs,
  dataDir,
}) => {
  test.slow();
  const desktop = await openAs('Bendahara');
  const { accountId } = await backstage(desktop);
  await invoke(desktop, 'books.importPractice', { accountId, taskId: crypto.randomUUID() });
  // The examples lie in the weeks before today, so their month is looked up.
  const [{ date }] = (await invoke(desktop, 'books.find', { accountId, q: 'tumpeng', page: 1 })).items;
  const [year, month] = date.split('-');
  const period = `tahun=${year}&bulan=${month}`;
  const open = desktop.section('Temuan terbuka');
  await desktop.jumpTo(`/periksa?${period}`);

  await test.step('a finding leads to its mend, and goes once that is done', async () => {
    await expect(open).toContainText('Tumpeng Syukuran (Rp350.000) tidak ada di RKAS');
    await expectAccessible(desktop.page);
    await desktop.shot('findings');
    const unlinked = open.getByRole('row').filter({ hasText: 'belum punya berkas' });
    const before = await unlinked.count();
    await unlinked
      .first()
      .getByRole('link', { name: /^Cocokkan/ })
      .click();
    await rowOf(desktop, 'Cairan Pembersih')
      .getByRole('button', { name: /^Tautkan/ })
      .click();
    await expect(desktop.section('Dibayar, belum ada di buku kas')).not.toContainText('Cairan Pembersih');
    await desktop.jumpTo(`/periksa?${period}`);
    await expect(unlinked).toHaveCount(before - 2);
  });

  await test.step('a voucher with all its papers is complete only once its finding is explained', async () => {
    await desktop.jumpTo(`/buku-kas?${period}`);
    await expect(rowOf(desktop, 'Tumpeng')).toContainText('1 temuan');
    await rowOf(desktop, 'Tumpeng').getByRole('link').click();
    await desktop
      .section('Temuan')
      .getByRole('button', { name: /^Jelaskan/ })
      .click();
    await desktop.dialog.getByRole('textbox').fill('Masuk revisi RKAS berikutnya');
    await desktop.confirm('Simpan');
    await expect(desktop.section('Temuan')).toContainText('Masuk revisi RKAS berikutnya');
    await desktop.shot('voucher-explained');
    await desktop.jumpTo(`/buku-kas?${period}`);
    await expect(rowOf(desktop, 'Tumpeng')).toContainText('Lengkap');
  });

  await test.step('the rest are explained', async () => {
    await desktop.jumpTo(`/periksa?${period}`);
    const buttons = open.getByRole('button', { name: /^Jelaskan/ });
    await buttons.first().waitFor();
    for (let left = await buttons.count(); left > 0; left--) {
      await buttons.first().click();
      await desktop.dialog.getByRole('textbox').fill('Sudah dilaporkan ke dinas');
      await desktop.confirm('Simpan');
      await expect(buttons).toHaveCount(left - 1);
    }
    await expect(open).toContainText('Tidak ada temuan terbuka');
  });

  const closing = desktop.main.getByRole('region', { name: /^Tutup buku/ });
  await test.step('the bank’s balance is typed, and the month is closed', async () => {
    await desktop.button('Tutup buku').click();
    const sources = await desktop.dialog.getByRole('group').all();
    for (const source of sources) {
      const [whole, cash = 0] = (await source.innerText())
        .match(/Rp[\d.]*\d/g)!
        .map((amount) => Number(amount.replaceAll(/\D/g, '')));
      await source.getByLabel('Saldo di rekening koran').fill(String(whole - cash + 1500));
      await expect(source.getByRole('status')).toHaveText('Lebih Rp1.500 dari buku kas');
    }
    await desktop.confirm('Tutup buku');
    await expect(desktop.dialog).toContainText('Tuliskan sebab selisihnya.');
    await desktop.dialog.getByLabel('Catatan').fill('Bunga bank belum dibukukan');
    await desktop.confirm('Tutup buku');
    await expect(closing).toContainText('Bunga bank belum dibukukan', { timeout: 60_000 });
    await desktop.shot('month-closed');
  });

  await test.step('its payment vouchers and an asset’s labels are printed', async () => {
    await desktop.jumpTo(`/surat?${period}`);
    await desktop.main.getByRole('button', { name: /^Buat bukti pembayaran/ }).click();
    await expect(desktop.dialog.getByRole('document')).toContainText('BUKTI PEMBAYARAN');
    await desktop.page.keyboard.press('Escape');
    await desktop.jumpTo(`/aset?tahun=${year}`);
    await desktop.section('Daftar aset').getByRole('link').first().click();
    await desktop.button('Cetak label').click();
    await expect(desktop.dialog).toContainText(/LATIHAN No\. \d{6}/);
    await desktop.page.keyboard.press('Escape');
  });

  await test.step('the backup that closing reminds of gives an empty data folder the same bundle', async () => {
    const pages = await bound(desktop, dataDir, period);
    expect(pages.join()).toContain('Masuk revisi RKAS berikutnya');
    const [drive, newPc] = ['flashdisk', 'baru'].map((name) => path.join(dataDir, name));
    for (const folder of [drive, newPc]) mkdirSync(folder);
    await desktop.saveInto(drive);
    await desktop.jumpTo(`/periksa?${period}`);
    await closing.getByRole('button', { name: 'Cadangkan' }).click();
    await expect(desktop.toast('sudah dibaca ulang dan utuh')).toBeVisible();

    copySeededPractice(newPc);
    const fresh = new Desktop(await launchApp(newPc));
    try {
      await fresh.app.evaluate(
        ({ dialog }, picked) => {
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
        },
        path.join(drive, readdirSync(drive)[0]),
      );
      await fresh.dismissWelcome();
      await fresh.button('Pulihkan').click();
      await fresh.confirm('Pilih berkas cadangan');
      await fresh.confirm('Selesai');
      await fresh.signInAs('Bendahara');
      await fresh.jumpTo(`/periksa?${period}`);
      await expect(fresh.main).toContainText(/Tidak ada temuan terbuka.*Bunga bank belum dibukukan/);
      await expect(fresh.main).not.toContainText('Berubah');
      expect(await bound(fresh, newPc, period)).toEqual(pages);
    } finally {
      await fresh.quit();
    }
  });

  await test.step('a later change shows, and reopening asks why', async () => {
    await desktop.jumpTo(`/buku-kas?${period}`);
    await rowOf(desktop, 'Tumpeng').getByRole('link').click();
    await desktop.main.getByRole('button', { name: /^Hapus Daftar Hadir/ }).click();
    await desktop.confirm('Hapus');
    await desktop.jumpTo(`/periksa?${period}`);
    await expect(closing.getByRole('alert')).toContainText('Daftar Hadir.pdf tidak ada lagi');
    await desktop.shot('month-changed');
    await desktop.button('Buka lagi').click();
    await desktop.confirm('Buka lagi');
    await desktop.dialog.getByRole('textbox').fill('Daftar hadir diganti');
    await desktop.confirm('Buka lagi');
    await expect(closing).toContainText(/dibuka lagi .*: Daftar hadir diganti/);
  });
});

test('one question about many vouchers is one row, and is answered singly or at once', async ({ open }) => {
  const desktop = await open();
  const honour = FEBRUARY.find(({ voucher }) => voucher === 'BNU01');
  const more = [3, 4, 5, 6, 7].map((count) => ({ ...honour, day: '10-02', voucher: `BNU0${count}` }));
  await desktop.dismissWelcome();
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.dialog.getByLabel('Berkas ARKAS', { exact: true }).setInputFiles({
    name: 'bku.pdf',
    mimeType: 'application/pdf',
    buffer: await cashBookPdf(2, [...FEBRUARY, ...more]),
  });
  await desktop.confirm('Lihat buku kas');
  await desktop.goTo('Periksa');
  const unproven = (section: string) =>
    desktop.section(section).getByRole('row').filter({ hasText: 'Tanpa bukti pembayaran' });
  const asked = unproven('Temuan terbuka');
  const explain = async (button: string, text: string) => {
    await desktop.button(button).click();
    await desktop.dialog.getByRole('textbox').fill(text);
    await desktop.confirm('Simpan');
  };
  await expect(asked).toHaveCount(1);
  await asked.getByRole('button', { name: 'Lihat 6 temuan' }).click();
  await expectAccessible(desktop.page);
  await explain('Jelaskan: Tanpa bukti pembayaran, BNU01', 'Slipnya hilang');
  await expect(asked).toHaveCount(1 + 5);
  await explain('Jelaskan semua: Tanpa bukti pembayaran, BNU03', 'Satu transfer bersama');
  await expect(asked).toHaveCount(0);
  await expect(unproven('Sudah dijelaskan')).toHaveText([
    /BNU01.*Slipnya hilang/,
    /BNU03.*BNU07.*Satu transfer bersama/,
  ]);
});
