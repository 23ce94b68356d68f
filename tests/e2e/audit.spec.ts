import type { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { backstage, invoke } from './support/backstage';
import { expect, test } from './support/fixtures';

const rowOf = (desktop: Desktop, text: string | RegExp) =>
  desktop.main.getByRole('row').filter({ hasText: text });

test('a practice month goes from findings to closed', async ({ openAs }) => {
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
