import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { relayTo } from '../../backends/relay';
import { Desktop } from '../pages/desktop';
import { launchApp, type LaunchOptions } from './launch';
import { copySeededPractice, startPractice } from './seeded-practice';

export { expect };

export type Open = (options?: LaunchOptions) => Promise<Desktop>;

export type Relay = Awaited<ReturnType<typeof relayTo>>;

interface Fixtures {
  dataDir: string;
  /** Leads to a stand-alone marketplace, as a training room runs it. */
  relay: Relay;
  /** Opens the app on the test's data folder. Calling it again after quitting reopens it. */
  open: Open;
  /** Opens the app, signed in to the practice marketplace in a school's role. */
  openAs: (role: Parameters<Desktop['signInAs']>[0]) => Promise<Desktop>;
  /** Matches what the test expects in the app's error log. Anything else there fails it. */
  expectedLog: RegExp | null;
  /** Leaves the data folder empty, so that the app seeds the practice marketplace itself. */
  firstRun: boolean;
}

export const test = base.extend<Fixtures>({
  expectedLog: [null, { option: true }],
  firstRun: [false, { option: true }],
  dataDir: async ({ firstRun }, use) => {
    const dataDir = mkdtempSync(path.join(os.tmpdir(), 'siplah-e2e-'));
    if (!firstRun) copySeededPractice(dataDir);
    await use(dataDir);
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  },
  relay: async ({ dataDir }, use) => {
    const room = await startPractice(path.join(dataDir, 'room'));
    await use(await relayTo(room.url));
    await room.stop();
  },
  open: async ({ dataDir, expectedLog }, use, testInfo) => {
    const opened: Desktop[] = [];
    await use(async (options) => {
      opened.push(new Desktop(await launchApp(dataDir, options)));
      return opened.at(-1)!;
    });

    if (testInfo.status !== testInfo.expectedStatus) {
      await opened
        .at(-1)
        ?.page.screenshot({ path: testInfo.outputPath('failure.png') })
        .catch(() => undefined);
    }
    for (const desktop of opened) await desktop.quit();
    const logFile = path.join(dataDir, 'logs/main.log');
    const log = existsSync(logFile) ? readFileSync(logFile, 'utf8') : '';
    if (expectedLog) expect(log).toMatch(expectedLog);
    else expect([log, ...opened.flatMap((desktop) => desktop.policyViolations)].join('')).toBe('');
  },
  openAs: async ({ open }, use) => {
    await use(async (role) => {
      const desktop = await open();
      await desktop.dismissWelcome();
      await desktop.signInAs(role);
      return desktop;
    });
  },
});
