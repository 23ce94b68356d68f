import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startScriptedServer } from '../backends/scripted-server';
import type { Desktop } from './pages/desktop';
import { orderPaper, SCHOOL } from './pages/shopping';
import { expect, test } from './support/fixtures';

const invoke = (desktop: Desktop, channel: string, input: unknown) =>
  desktop.page.evaluate(
    ([name, value]) => Reflect.get(window, 'siplah').invoke(name, value),
    [channel, input],
  );

const practicePid = (desktop: Desktop) =>
  desktop.app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Mode Latihan')?.pid);

/** The marketplace tells its address to main alone, so it is taken from a request that main makes. */
async function practiceRequest(desktop: Desktop) {
  const seen = await desktop.app.evaluateHandle(() => {
    const found = { host: '', cookie: '' };
    process.getBuiltinModule('diagnostics_channel').subscribe('http.client.request.start', (message) => {
      const { request } = message as { request: import('node:http').ClientRequest };
      found.host = String(request.getHeader('host'));
      found.cookie ||= String(request.getHeader('cookie') ?? '');
    });
    return found;
  });
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect.poll(async () => (await seen.jsonValue()).cookie).not.toBe('');
  return seen.jsonValue();
}

test('an unknown route leads to /404, and /blank is blank', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.visit('/tidak/ada');
  await expect(desktop.main).toContainText('Halaman tidak ditemukan');
  expect(desktop.route).toBe('/404');
  await desktop.visit('/blank');
  // The progress bar comes with the router, so the route has been drawn once it is there.
  await expect(desktop.page.locator('.mantine-Progress-root')).toBeAttached();
  await expect(desktop.page.getByRole('navigation')).toHaveCount(0);
  await expect(desktop.main).toHaveCount(0);
  expect(desktop.route).toBe('/blank');
});

test('the menu is Indonesian, and works', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  const menus = await desktop.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.items.map(({ label }) => label.replace('&', '')),
  );
  expect(menus.slice(1)).toEqual(['Sunting', 'Tampilan', 'Buka', 'Bantuan']);
  await expect(desktop.heading('Beranda')).toBeVisible();
  await desktop.clickMenu(menus[0], 'Pengaturan');
  await expect(desktop.heading('Pengaturan')).toBeVisible();
  await desktop.shot('settings');
  await desktop.clickMenu('Buka', 'Kembali');
  await expect(desktop.heading('Beranda')).toBeVisible();
  await desktop.clickMenu('Buka', 'Cari');
  await expect(desktop.page.getByLabel('Cari barang', { exact: true })).toBeFocused();
  await desktop.clickMenu('Bantuan', 'Ketentuan Belanja Sekolah');
  await desktop.shot('welcome');
  await desktop.dismissWelcome();
});

test('the guide opens from the menu and from Ctrl+K, with its pictures', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.clickMenu('Bantuan', 'Panduan');
  await desktop.button('Membayar').click();
  await expect(desktop.main.getByRole('heading', { name: 'Membayar' })).toBeInViewport();
  await expect(desktop.main.getByAltText(/^Halaman pembayaran/)).toHaveJSProperty('naturalWidth', 1280);
  await desktop.goTo('Beranda');
  await desktop.button('Lompat ke').click();
  await desktop.clickMenu('Bantuan', 'Panduan');
  await expect(desktop.toast('Tutup dahulu')).toBeVisible();
  await desktop.dialog.getByRole('option', { name: 'Panduan' }).click();
  await expect(desktop.heading('Panduan')).toBeVisible();
});

test('the school’s screens are open only while it is signed in', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();

  await test.step('a visitor is sent to sign in, and back', async () => {
    await desktop.goTo('Pesanan');
    await expect(desktop.heading('Masuk')).toBeVisible();
    expect(desktop.route).toBe('/masuk');
    await desktop.shot('sign-in');
    await desktop.signInAs('Kepala Sekolah');
    await expect(desktop.heading('Pesanan')).toBeVisible();
    expect(desktop.route).toBe('/pesanan');
  });

  await test.step('signing out closes the school’s screens', async () => {
    await desktop.signOut();
    await desktop.goTo('Notifikasi');
    await expect(desktop.heading('Masuk')).toBeVisible();
  });
});

test('going to the open route fetches it again', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await desktop.goTo('Pesanan');
  await desktop.link(/^CTH-/).first().waitFor();
  const asked = await desktop.app.evaluateHandle(() => {
    const paths: string[] = [];
    process.getBuiltinModule('diagnostics_channel').subscribe('http.client.request.start', (message) => {
      paths.push((message as { request: { path: string } }).request.path.split('?')[0]);
    });
    return paths;
  });
  await desktop.goTo('Pesanan');
  await expect.poll(() => asked.jsonValue()).toContain('/buyer/orders');
});

test.describe(() => {
  test.use({ expectedLog: /does not fit the contract/ });

  test('the page is confined', async ({ open, dataDir }) => {
    const desktop = await open();
    const { app, page } = desktop;
    await desktop.dismissWelcome();
    await desktop.signInAs('Kepala Sekolah');

    await test.step('it is sandboxed and isolated, with no Node', async () => {
      const preferences = await app.evaluate(({ BrowserWindow }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        return Reflect.get(webContents, 'getLastWebPreferences').call(webContents);
      });
      expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
      expect(
        await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
      ).toEqual([]);
      expect(await page.evaluate(() => Object.keys(Reflect.get(window, 'siplah')))).toEqual([
        'invoke',
        'subscribe',
      ]);
    });

    await test.step('an inline script does not run', async () => {
      await page.evaluate(() => {
        document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      });
      await expect.poll(() => desktop.policyViolations.join()).toContain('inline script');
      expect(await page.evaluate(() => 'ran' in window)).toBe(false);
    });

    await test.step('no permission is granted', async () => {
      expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
      for (const name of ['geolocation', 'camera', 'microphone'] as const) {
        const state = await page.evaluate(
          async (name) => (await navigator.permissions.query({ name })).state,
          name,
        );
        expect(state).toBe('denied');
      }
    });

    await test.step('the gate refuses what the contract does not allow', async () => {
      const { activeId: accountId } = (await invoke(desktop, 'app.state', {})).value;
      const refused: [string, unknown][] = [
        ['no.such.channel', {}],
        ['app.copyText', { text: 7 }],
        ['documents.save', { accountId, handle: path.join(dataDir, 'accounts.json') }],
        ['api.read', { accountId, operation: 'no.such', input: {} }],
        ['api.read', { accountId, operation: 'orders.markArrived', input: { orderId: '1' } }],
        ['api.read', { accountId: 'nobody', operation: 'orders.list', input: {} }],
      ];
      for (const [channel, input] of refused) {
        expect(await invoke(desktop, channel, input), channel).toMatchObject({ ok: false });
      }
      expect(readFileSync(path.join(dataDir, 'logs/main.log'), 'utf8')).toContain('unknown channel');
    });

    await test.step('no cookie reaches it', async () => {
      const state = await invoke(desktop, 'app.state', {});
      const read = { accountId: state.value.activeId, operation: 'profile.buyer', input: {} };
      const answers = JSON.stringify([state, await invoke(desktop, 'api.read', read)]);
      expect(answers).toContain(SCHOOL);
      for (const pair of (await practiceRequest(desktop)).cookie.split('; ')) {
        expect(answers).not.toContain(pair.split('=')[1].slice(0, 16));
      }
      expect(await app.evaluate(({ session }) => session.defaultSession.cookies.get({}))).toEqual([]);
    });

    await test.step('it cannot fetch, open a window or navigate away', async () => {
      const outside = await startScriptedServer(() => ({ body: 'outside' }));
      try {
        expect(await page.evaluate((url) => fetch(url).catch(() => 'blocked'), outside.url)).toBe('blocked');
        expect(await page.evaluate((url) => window.open(url) === null, outside.url)).toBe(true);
        const attempt = await app.evaluateHandle(({ BrowserWindow }) => {
          const seen = { prevented: false };
          BrowserWindow.getAllWindows()[0].webContents.once('will-frame-navigate', (event) => {
            seen.prevented = event.defaultPrevented;
          });
          return seen;
        });
        await page.evaluate((url) => location.assign(url), outside.url);
        await expect.poll(() => attempt.jsonValue()).toEqual({ prevented: true });
        expect(page.url()).toBe('siplah-app://app/');
        expect(app.windows()).toHaveLength(1);
        expect(outside.requests).toEqual([]);
      } finally {
        await outside.close();
      }
    });
  });
});

test('the embedded marketplace refuses a caller without the secret', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { host } = await practiceRequest(desktop);
  expect(host).toMatch(/^127\.0\.0\.1:\d+$/);
  expect((await fetch(`http://${host}/ping`)).status).toBe(403);
});

test('the embedded marketplace is restarted when it dies, with its orders and sign-ins', async ({
  openAs,
}) => {
  const desktop = await openAs('Kepala Sekolah');
  const orderNo = await orderPaper(desktop);
  const pid = (await practicePid(desktop))!;
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => practicePid(desktop)).not.toBe(pid);
  await desktop.goTo('Pesanan');
  await expect(desktop.link(orderNo)).toBeVisible();
  await expect.poll(() => practicePid(desktop)).toBeGreaterThan(0);
  await expect(desktop.accountButton).toContainText(SCHOOL);
});

test('a reset of the embedded marketplace signs out and forgets the orders', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await orderPaper(desktop);
  await desktop.goTo('Pengaturan');
  await desktop.button('Atur ulang data latihan').click();
  await desktop.confirm('Hapus dan mulai lagi');
  await expect(desktop.toast('Data latihan sudah kembali seperti semula')).toBeVisible();
  await expect(desktop.accountButton).toBeHidden();
  await desktop.signInAs('Kepala Sekolah');
  await desktop.goTo('Pesanan');
  await expect(desktop.heading('Pesanan')).toBeVisible();
  await expect(desktop.link(/^CTH-/).first()).toBeVisible();
  await expect(desktop.link(/^LTH-/)).toHaveCount(0);
});
