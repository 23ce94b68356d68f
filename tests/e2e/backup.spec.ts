import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cashBookPdf, FEBRUARY } from '../support/arkas-files';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { Desktop } from './pages/desktop';
import { launchApp } from './support/launch';
import { copySeededPractice } from './support/seeded-practice';

test('a visitor backs the books up, and a new PC refuses a cut-off copy and restores the whole one', async ({
  open,
  dataDir,
}) => {
  const old = await open();
  await old.dismissWelcome();
  await old.button('Buka berkas ARKAS').click();
  await old.dialog
    .getByLabel('Berkas ARKAS', { exact: true })
    .setInputFiles({ name: 'bku.pdf', mimeType: 'application/pdf', buffer: await cashBookPdf(2, FEBRUARY) });
  await old.confirm('Lihat buku kas');
  await old.goTo('Arsip dan SPJ');
  await expect(old.main).toContainText('Belum pernah dicadangkan');
  const [drive, newPc] = [path.join(dataDir, 'flashdisk'), path.join(dataDir, 'baru')];
  for (const folder of [drive, newPc]) mkdirSync(folder);
  await old.saveInto(drive);
  const large = path.join(dataDir, 'Arsip SIPLah', 'SD NEGERI FIKTIF 1 (99990001)', 'besar.bin');
  writeFileSync(large, '');
  truncateSync(large, 2e9);
  await old.button('Cadangkan').click();
  await expect(old.dialog).toContainText('Menulis cadangan');
  await old.dialog.getByRole('button', { name: 'Batalkan' }).click();
  await expect.poll(() => readdirSync(drive)).toEqual([]);
  await expect(old.main).toContainText('Belum pernah dicadangkan');
  rmSync(large);
  await old.button('Cadangkan').click();
  await expect(old.toast('sudah dibaca ulang dan utuh')).toBeVisible();
  await expect(old.main).toContainText('Cadangan terakhir');
  await old.shot('backup');
  await old.quit();

  const [whole, cutOff] = [path.join(drive, readdirSync(drive)[0]), path.join(drive, 'terpotong.zip')];
  writeFileSync(cutOff, readFileSync(whole).subarray(0, 2000));
  rmSync(path.join(dataDir, 'Arsip SIPLah'), { recursive: true });
  copySeededPractice(newPc);
  const fresh = new Desktop(await launchApp(newPc));
  try {
    const pick = async (file: string) => {
      await fresh.app.evaluate(({ dialog }, picked) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
      }, file);
      await fresh.confirm('Pilih berkas cadangan');
    };
    await fresh.dismissWelcome();
    await fresh.button('Pulihkan').click();
    await pick(cutOff);
    await expect(fresh.dialog).toContainText('terpotong atau rusak');
    await pick(whole);
    await fresh.dialog.getByText('3 berkas ditambahkan').click();
    await expectAccessible(fresh.page);
    await fresh.shot('restored');
    await fresh.confirm('Selesai');
    await fresh.link('Lihat buku kas 2026').click();
    await expect(fresh.section('Belanja Februari, BOSP Reguler')).toContainText('Rp2.785.000');
  } finally {
    await fresh.quit();
  }
});
