import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUYER_CODE } from '../backends/awkward-backend/data';
import type { AwkwardBackend } from '../backends/awkward-backend/start';
import type { Desktop } from './pages/desktop';
import { openInStatus } from './pages/orders';
import { expect, type Open } from './support/fixtures';
import { electronPath, root } from './support/launch';
import { signInWith, test } from './support/with-backend';

/** Types a voucher number for a paid order, and returns its field and the record that keeps it. */
async function bookVoucher(desktop: Desktop, archive: string) {
  await openInStatus(desktop, 'Pembayaran terverifikasi');
  await desktop.link('Berkas SPJ').click();
  const voucher = desktop.page.getByLabel('Nomor bukti');
  const records = () =>
    readdirSync(archive, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('arsip.json'))
      .map((name) => path.join(archive, name));
  const recordWith = (text: string) => records().find((file) => readFileSync(file, 'utf8').includes(text));

  await voucher.fill('BNU-01');
  await voucher.press('Enter');
  await expect.poll(() => recordWith('BNU-01')).toBeDefined();
  return { voucher, file: recordWith('BNU-01')! };
}

test('an archive on a share keeps another PC’s changes', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { voucher, file } = await bookVoucher(desktop, path.join(dataDir, 'Arsip SIPLah'));

  await test.step('tabs through a number that was changed elsewhere', async () => {
    writeFileSync(file, readFileSync(file, 'utf8').replace('BNU-01', 'BNU-02'));
    await page.getByLabel('Kegiatan').fill('Ujian');
    await page.keyboard.press('Tab');
    await expect(voucher).toHaveValue('BNU-02');
    await voucher.focus();
    await page.keyboard.press('Tab');
    await page.getByLabel('Kode rekening').fill('5.1.02');
    await page.keyboard.press('Enter');
    await expect
      .poll(() => JSON.parse(readFileSync(file, 'utf8')))
      .toMatchObject({ voucherNo: 'BNU-02', activity: 'Ujian', accountCode: '5.1.02' });
  });

  await test.step('opens the order by its number alone', async () => {
    await desktop.visit(new URL(page.url()).pathname);
    await expect(voucher).toHaveValue('BNU-02');
  });
});

test('an archive whose share has dropped is missed, and can be begun anew', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const archive = path.join(dataDir, 'Arsip SIPLah');
  await bookVoucher(desktop, archive);
  renameSync(archive, `${archive} lepas`);
  await desktop.goTo('Arsip dan SPJ');
  await expect(desktop.main).toContainText('Arsip tidak terjangkau');
  await desktop.shot('archive-out-of-reach');
  expect(existsSync(archive)).toBe(false);
  await desktop.button('Mulai arsip baru').click();
  await desktop.confirm('Mulai arsip baru');
  await expect(desktop.button('Buat bundel SPJ')).toBeVisible();
  expect(readdirSync(archive)).toEqual(['Mode Latihan']);
});

async function openTestServersArchive(open: Open, backend: AwkwardBackend, dataDir: string) {
  const server = { backendUrl: backend.url, frontendOrigin: backend.siteUrl, production: false };
  writeFileSync(path.join(dataDir, 'settings.json'), JSON.stringify({ ...server, welcomeRead: true }));
  const desktop = await open();
  await desktop.goTo('Arsip dan SPJ');
  await signInWith(desktop, BUYER_CODE);
  await expect(desktop.main).toContainText('Ini arsip server uji');
  return desktop;
}

test('a test server’s archive says what it is', async ({ backend, open, dataDir }) => {
  const desktop = await openTestServersArchive(open, backend, dataDir);
  await desktop.shot('archive-of-test-server');
  expect(readdirSync(path.join(dataDir, 'Arsip SIPLah'))).toEqual(['Server Uji']);
});

test('an account’s copies can be erased after a 401', async ({ backend, open, dataDir }) => {
  const desktop = await openTestServersArchive(open, backend, dataDir);
  backend.expireSessions();
  await desktop.jumpTo('/pesanan');
  const absent = desktop.section('Akun yang tidak sedang masuk');
  await expect(absent).toContainText('Sesinya berakhir');
  await absent.scrollIntoViewIfNeeded();
  await desktop.shot('absent-accounts');
  await absent.getByRole('button', { name: 'Hapus salinan data' }).click();
  await desktop.confirm('Hapus');
  await expect(desktop.toast('Salinan data dihapus')).toBeVisible();
  await expect(absent).toBeHidden();
});

test('a data folder that cannot be written is named', async ({ dataDir }) => {
  // Not even root can make a folder inside a file.
  const file = path.join(dataDir, 'berkas');
  writeFileSync(file, '');
  const child = spawn(electronPath, [root, '--no-sandbox', `--user-data-dir=${path.join(file, 'data')}`], {
    env: { ...process.env, DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
  });
  const exited = once(child, 'exit');
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  try {
    await expect.poll(() => said).toMatch(/Folder data .*berkas.data tidak dapat ditulisi/);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
});
