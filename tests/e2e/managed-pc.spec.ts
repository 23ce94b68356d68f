import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createAuthority, startHttps, startProxy } from '../backends/office-network';
import { startScriptedServer } from '../backends/scripted-server';
import type { Desktop } from './pages/desktop';
import { expect } from './support/fixtures';
import { test } from './support/with-backend';

const LOCK = 'Dikunci oleh Tim TI Dinas Uji';

function policyIn(dataDir: string, values: object | string) {
  const file = path.join(dataDir, 'policy.json');
  writeFileSync(file, typeof values === 'string' ? values : JSON.stringify(values));
  return { SIPLAH_POLICY_FILE: file, XDG_CONFIG_HOME: dataDir };
}

async function savedReport(desktop: Desktop, dataDir: string) {
  await desktop.saveInto(dataDir);
  await desktop.clickMenu('Bantuan', 'Simpan laporan diagnostik');
  const find = () => readdirSync(dataDir).find((name) => /^Diagnostik.*txt$/.test(name));
  await expect.poll(find).toBeDefined();
  return readFileSync(path.join(dataDir, find()!), 'utf8');
}

test('a policy locks the server, which is reached through a proxy with a password and a private CA', async ({
  open,
  backend,
  dataDir,
}) => {
  const authority = createAuthority(dataDir);
  const server = await startHttps(backend.url, authority.issue());
  const expired = await startHttps(
    backend.url,
    authority.issue({ validity: '-startdate 200101000000Z -enddate 200201000000Z' }),
  );
  const page = await startScriptedServer(() => ({
    body: `<a href="${server.url}/?code=kode-uji">Lanjut</a> <a href="${expired.url}">Usang</a>`,
  }));
  const identity = await startHttps(page.url, authority.issue());
  const proxy = await startProxy('guru:sandi-proxy');
  const env = policyIn(dataDir, {
    managedBy: 'Tim TI Dinas Uji',
    backendUrl: server.url,
    serverName: 'SIPLah Dinas',
    identityUrl: identity.url,
    lockServers: true,
    allowPractice: false,
    proxy: proxy.name,
    // Chromium would otherwise reach loopback directly.
    proxyBypass: ['<-loopback>'],
    extraCertificates: [authority.pem],
    archiveFolder: path.join(dataDir, 'SPJ ${user}'),
    ...(process.platform === 'linux' && { startAtLogin: true }),
  });
  try {
    const desktop = await open({ env, args: [`--backend=${backend.url}`] });
    await desktop.page.getByRole('button', { name: 'OK' }).click();

    await test.step('the proxy asks until its password is right', async () => {
      const answer = async (password: string) => {
        await desktop.dialog.getByLabel('Kata sandi proxy').fill(password);
        await desktop.confirm('Sambungkan');
      };
      await expect(desktop.dialog).toContainText(proxy.name);
      await desktop.confirm('Batal');
      await expect(desktop.toast('--backend diabaikan')).toBeVisible();
      await desktop.shot('proxy-banner');
      await desktop.button('Masuk ke proxy').click();
      await desktop.dialog.getByLabel('Nama pengguna').fill('guru');
      await answer('keliru');
      await expect(desktop.dialog).toContainText('Proxy menolak');
      await desktop.shot('proxy-sign-in');
      expect(backend.requests).toEqual([]);
      await answer('sandi-proxy');
      await expect(desktop.page.getByRole('status', { name: 'Sambungan' })).toBeHidden();
    });

    await test.step('the sign-in window takes the same way', async () => {
      await desktop.clickMenu('Berkas', 'Masuk dengan Akun Lain');
      await expect(desktop.main).toContainText('Server: SIPLah Dinas');
      await expect(desktop.main).toContainText(LOCK);
      const follow = async (text: string) => {
        const opening = desktop.app.waitForEvent('window');
        await desktop.button('Masuk dengan Dapodik').click();
        const link = (await opening).getByText(text);
        await link.waitFor();
        // The window closes under the click.
        await link.click().catch(() => undefined);
      };
      await follow('Usang');
      await expect(desktop.main).toContainText('masa berlakunya sudah habis');
      await follow('Lanjut');
      await expect(desktop.heading('Beranda')).toBeVisible();
      expect(new Set(proxy.passed)).toEqual(
        new Set([server, identity, expired].map(({ url }) => `CONNECT ${new URL(url).host}`)),
      );
    });

    await test.step('the settings say who locked them, and cannot be changed', async () => {
      await desktop.goTo('Pengaturan');
      for (const name of ['Server', 'Arsip dan cetak'])
        await expect(desktop.section(name)).toContainText(LOCK);
      await expect(desktop.main).not.toContainText(/Mode Latihan|Tambah server/);
      await expect(desktop.button('Pilih folder')).toBeDisabled();
      await desktop.shot('settings-locked');
      await desktop.link('Lihat').click();
      await expect(desktop.page.getByLabel('Tarif PPN (%)')).not.toBeEditable();
      await desktop.shot('server-locked');
      if (process.platform === 'linux')
        expect(existsSync(path.join(dataDir, 'autostart/siplah-desktop.desktop'))).toBe(true);
    });

    await test.step('Help has the About box and a report without names', async () => {
      await desktop.clickMenu('Bantuan', 'Tentang Siplah Desktop');
      await expect(desktop.dialog).toContainText(/Siplah Desktop \d+\.\d+\.\d+Electron.*Tim TI Dinas Uji/);
      await desktop.shot('about');
      const report = await savedReport(desktop, dataDir);
      expect(report).toContain(`Jalur: http://${proxy.name}`);
      expect(report).not.toMatch(/sandi-proxy|guru|SMP Uji/);
    });
  } finally {
    for (const each of [server, identity, expired, page, proxy]) await each.close();
  }
});

test("the system's proxy and certificate store are used", async ({ open, backend, dataDir }) => {
  test.skip(process.platform !== 'linux', 'Only on Linux do these come from the environment.');
  const authority = createAuthority(dataDir);
  const server = await startHttps(backend.url, authority.issue());
  const proxy = await startProxy();
  const args = [`--backend=${server.url}`];
  const env = {
    https_proxy: proxy.name,
    no_proxy: '<-loopback>',
    XDG_CURRENT_DESKTOP: '',
    DESKTOP_SESSION: '',
  };
  try {
    let desktop = await open({ args, env });
    await desktop.dismissWelcome();
    await expect(desktop.page.getByRole('status', { name: 'Sambungan' })).toContainText(
      'Penerbitnya tidak dikenal',
    );
    await desktop.shot('certificate-error');
    expect(backend.requests).toEqual([]);
    await desktop.quit();

    proxy.passed.length = 0;
    desktop = await open({ args, env: { ...env, SSL_CERT_FILE: authority.file } });
    await expect.poll(() => backend.requests.length).toBeGreaterThan(0);
    expect(proxy.passed).toContain(`CONNECT ${new URL(server.url).host}`);
  } finally {
    for (const each of [server, proxy]) await each.close();
  }
});

test('the window reopens where it was left', async ({ open }) => {
  const place = { x: 60, y: 50, width: 1100, height: 640 };
  let desktop = await open();
  await desktop.dismissWelcome();
  await desktop.app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    place,
  );
  const bounds = () =>
    desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  await expect.poll(bounds).toEqual(place);
  await desktop.quit();

  desktop = await open();
  await desktop.heading('Beranda').waitFor();
  expect(await bounds()).toEqual(place);
});

test('a text field has an Indonesian context menu', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  // A native menu cannot be driven, so the test reads what would pop up.
  await desktop.app.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.poppedUp = this.items.map(({ label }) => label).filter(Boolean);
    };
  });
  await desktop.page.getByRole('banner').locator('input').first().click({ button: 'right' });
  await expect
    .poll(() => desktop.app.evaluate(() => globalThis.poppedUp))
    .toEqual(['Urungkan', 'Ulangi', 'Potong', 'Salin', 'Tempel', 'Pilih Semua']);
});

test.describe(() => {
  test.use({ expectedLog: /lockServers salah/ });

  test('a malformed policy stops the start, and says where it is wrong', async ({ open, dataDir }) => {
    const desktop = await open({ env: policyIn(dataDir, { lockServers: 'ya' }) });
    await expect(desktop.page.getByRole('alert')).toContainText(/policy\.json.*lockServers salah/);
    await desktop.shot('policy-malformed');
    expect(await savedReport(desktop, dataDir)).toMatch(/Gagal dimulai: .*lockServers salah/);
  });
});
