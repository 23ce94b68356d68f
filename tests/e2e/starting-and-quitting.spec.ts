import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { startScriptedServer } from '../backends/scripted-server';
import { SHOP } from './pages/shopping';
import { expect, test } from './support/fixtures';
import { electronPath, launchAgain, root } from './support/launch';

const PRODUCT = 'Spidol setengah jadi';

for (const [how, close] of Object.entries({
  '--quit': async (dataDir) => expect(await launchAgain(dataDir, ['--quit', '--version'])).toBe(0),
  ...(process.platform !== 'win32' && { SIGTERM: async (_dataDir, app) => app.process().kill('SIGTERM') }),
}))
  test(`${how} closes the app in good order, and a half-typed form is kept`, async ({ open, dataDir }) => {
    let desktop = await open();
    await desktop.dismissWelcome();
    await desktop.signInAsSeller(SHOP);
    await desktop.jumpTo('/produk-saya/baru');
    await desktop.page.getByLabel('Nama produk').fill(PRODUCT);
    const exited = once(desktop.app.process(), 'exit');
    await close(dataDir, desktop.app);
    expect(await exited).toEqual([0, null]);
    expect(existsSync(path.join(dataDir, 'work.db-wal'))).toBe(false);

    desktop = await open();
    await desktop.heading('Beranda').waitFor();
    await desktop.jumpTo('/produk-saya/baru');
    await expect(desktop.page.getByLabel('Nama produk')).toHaveValue(PRODUCT);
  });

test('--quit with nothing running starts nothing', async ({ dataDir }) => {
  expect(await launchAgain(dataDir, ['--quit'])).toBe(0);
  expect(existsSync(path.join(dataDir, 'work.db'))).toBe(false);
});

test('--version and --help answer with no display, and end well many at a time', async ({ dataDir }) => {
  const { version } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const ask = async (flag) => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const args = [root, '--no-sandbox', `--user-data-dir=${dataDir}`, flag];
    return (await promisify(execFile)(electronPath, args, { env })).stdout.trim();
  };
  expect(await ask('--help')).toContain('--backend=URL');
  // An exit that races a thread of Node's fails about one run in eight.
  for (let round = 0; round < 6; round++)
    expect(await Promise.all(Array(4).fill('--version').map(ask))).toEqual(Array(4).fill(version));
});

test('a start at login goes to the tray, and an entry of an earlier release learns to', async ({
  open,
  dataDir,
}) => {
  const entry = path.join(dataDir, 'autostart/siplah-desktop.desktop');
  mkdirSync(path.dirname(entry));
  writeFileSync(
    entry,
    `[Desktop Entry]\nType=Application\nName=Siplah Desktop\nExec="${electronPath}" "${root}"\n`,
  );
  const isLinux = process.platform === 'linux';
  writeFileSync(path.join(dataDir, 'settings.json'), JSON.stringify({ startAtLogin: isLinux }));
  const desktop = await open({
    args: ['--tray'],
    env: { XDG_CONFIG_HOME: dataDir },
    async meanwhile(app) {
      await expect.poll(() => existsSync(path.join(dataDir, 'work.db'))).toBe(true);
      await launchAgain(dataDir, ['--tray']);
      expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
      await launchAgain(dataDir, []);
    },
  });
  await desktop.dismissWelcome();
  if (isLinux) await expect.poll(() => readFileSync(entry, 'utf8')).toContain('"--tray"\n');
});

test("the policy's address tells of a new version", async ({ open, dataDir }) => {
  const server = await startScriptedServer(() => ({
    json: { version: '99.1.0', url: 'https://127.0.0.1/unduh' },
  }));
  const file = path.join(dataDir, 'policy.json');
  writeFileSync(
    file,
    JSON.stringify({ managedBy: 'Tim TI Dinas Uji', updateUrl: `${server.url}/latest.json` }),
  );
  try {
    const desktop = await open({ env: { SIPLAH_POLICY_FILE: file } });
    await desktop.dismissWelcome();
    const notice = desktop.page.getByRole('status', { name: 'Versi baru' });
    await expect(notice).toContainText(/Siplah Desktop 99\.1\.0 sudah tersedia.*Minta Tim TI Dinas Uji/);
    await desktop.shot('new-release');
    await desktop.app.evaluate(({ shell }) => {
      shell.openExternal = async (address) => void (globalThis.opened = address);
    });
    await desktop.button('Buka halaman unduhan').click();
    await expect.poll(() => desktop.app.evaluate(() => globalThis.opened)).toBe('https://127.0.0.1/unduh');
    await desktop.button('Nanti').click();
    await expect(notice).toBeHidden();
  } finally {
    await server.close();
  }
});

test.describe(() => {
  test.use({ expectedLog: /lockServers salah/ });

  test('an app that cannot start shows why even from the tray, and logs it from any folder', async ({
    open,
    dataDir,
  }) => {
    const file = path.join(dataDir, 'policy.json');
    writeFileSync(file, '{"lockServers": "ya"}');
    const desktop = await open({ args: ['--tray'], env: { SIPLAH_POLICY_FILE: file }, cwd: dataDir });
    await expect(desktop.page.getByRole('alert')).toContainText('lockServers salah');
  });
});
