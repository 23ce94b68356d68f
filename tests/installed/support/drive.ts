// A release build refuses Node's inspector, which Playwright's Electron driver needs. Chromium's own port works.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { chromium, expect, test, type CDPSession } from '@playwright/test';
import { Desktop } from '../../e2e/pages/desktop';
import type { User } from './user';

/** The first match in what a program prints. Fails with all of it if the program ends first. */
export function printed(stream: Readable, pattern: RegExp) {
  let text = '';
  return new Promise<string>((resolve, reject) => {
    stream.on('data', (chunk) => {
      const match = pattern.exec((text += chunk));
      if (match) resolve(match[0]);
    });
    stream.on('close', () => reject(new Error(`It ended without printing ${pattern}:\n${text}`)));
  });
}

/** The kernel's word that the page runs as no administrator, in its own namespace and under a filter. */
async function expectSandboxed(session: CDPSession) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const statusOf = (type: string) =>
    readFileSync(`/proc/${processInfo.find((each) => each.type === type)!.id}/status`, 'utf8');
  const depth = (status: string) => /^NSpid:.*/m.exec(status)![0].split('\t').length;
  const page = statusOf('renderer');
  expect(page).toMatch(/^Uid:\t[1-9]/m);
  expect(page).toMatch(/^Seccomp:\t2$/m);
  expect(depth(page)).toBeGreaterThan(depth(statusOf('browser')));
}

/** Opens the app as the user, does the work in its window, and quits it, unless `closeIt` is to do that. */
export async function withApp<T>(
  user: User,
  [command, ...args]: string[],
  work: (desktop: Desktop) => Promise<T>,
  closeIt?: () => Promise<void>,
) {
  const flags = ['--remote-debugging-port=0', '--disable-gpu', '--use-mock-keychain'];
  const child = user.start(command, [...args, ...flags]);
  const exited = once(child, 'exit');
  child.stdout.resume();
  const browser = await chromium.connectOverCDP(await printed(child.stderr, /ws:\/\/\S+(?=\s)/));
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(30_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const desktop = new Desktop({ page });

  const result = await work(desktop).catch(async (error) => {
    await page.screenshot({ path: test.info().outputPath('failure.png') }).catch(() => undefined);
    // A running app could not be uninstalled.
    await user.stop(child, 'SIGKILL');
    throw error;
  });
  const session = await browser.newBrowserCDPSession();
  if (process.platform === 'linux') await expectSandboxed(session);
  if (closeIt) await closeIt();
  // The app quits without answering.
  else session.send('Browser.close').catch(() => undefined);
  expect(await exited).toEqual([0, null]);

  expect(desktop.policyViolations).toEqual([]);
  const log = path.join(user.dataDir, 'logs/main.log');
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').not.toContain('[error]');
  return result;
}
