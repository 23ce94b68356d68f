import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from './support/fixtures';

const copyIn = (dataDir) => path.join(dataDir, 'first-screen.bin');

/** Main waits for a policy that lies in a pipe, until `release` writes it. */
async function openWithMainHeld(open, dataDir) {
  const pipe = path.join(dataDir, 'policy.json');
  execFileSync('mkfifo', [pipe]);
  const desktop = await open({ env: { SIPLAH_POLICY_FILE: pipe } });
  return { desktop, release: (policy) => writeFile(pipe, JSON.stringify(policy)) };
}

async function useAndQuit(openAs) {
  const desktop = await openAs('Kepala Sekolah');
  await expect(desktop.section('Perlu tindakan')).toContainText('CTH-');
  await desktop.quit();
}

test.describe(() => {
  test.skip(process.platform === 'win32', 'Windows has no pipe that is a file.');

  test('the last dashboard is drawn while main starts, and what is clicked then waits for main', async ({
    openAs,
    open,
    dataDir,
  }) => {
    await useAndQuit(openAs);
    const { desktop, release } = await openWithMainHeld(open, dataDir);
    await expect(desktop.section('Perlu tindakan')).toContainText('CTH-');
    await desktop.goTo('Pesanan');
    await release({});
    await expect(desktop.heading('Pesanan')).toBeVisible();
    await expect(desktop.main.getByRole('table')).toContainText('CTH-');
  });

  test.describe(() => {
    test.use({ expectedLog: /lockServers salah/ });

    test('a start that fails takes the last dashboard off the screen', async ({ openAs, open, dataDir }) => {
      await useAndQuit(openAs);
      const { desktop, release } = await openWithMainHeld(open, dataDir);
      await expect(desktop.section('Perlu tindakan')).toContainText('CTH-');
      await release({ lockServers: 'ya' });
      await expect(desktop.page.getByRole('alert')).toContainText('lockServers salah');
      await expect(desktop.page.locator('body')).not.toContainText('CTH-');
    });
  });
});

test('signing out removes the last dashboard at once, so that a power cut cannot bring it back', async ({
  openAs,
  open,
  dataDir,
}) => {
  await useAndQuit(openAs);
  expect(readFileSync(copyIn(dataDir), 'latin1')).toContain('CTH-');
  const desktop = await open();
  await desktop.signOut();
  await expect.poll(() => existsSync(copyIn(dataDir))).toBe(false);
  await desktop.quit();
  expect(existsSync(copyIn(dataDir))).toBe(false);
});

test('a copy that is cut short is passed over', async ({ openAs, open, dataDir }) => {
  await useAndQuit(openAs);
  writeFileSync(copyIn(dataDir), readFileSync(copyIn(dataDir)).subarray(0, 500));
  const desktop = await open();
  await expect(desktop.section('Perlu tindakan')).toContainText('CTH-');
});
