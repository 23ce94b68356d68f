import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';

export const root = path.resolve(import.meta.dirname, '../../..');
export const electronPath = process.env.ELECTRON_EXEC_PATH!;

export interface LaunchOptions {
  args?: string[];
  env?: Record<string, string>;
  /** As most users see it. */
  animated?: boolean;
  /** Runs before the window is waited for. */
  meanwhile?: (app: ElectronApplication) => Promise<void>;
  cwd?: string;
}

export interface Launched {
  app: ElectronApplication;
  page: Page;
}

// Away from the developer's own keyring and notification daemon.
const environment = (extra = {}) => ({ ...process.env, DBUS_SESSION_BUS_ADDRESS: 'disabled:', ...extra });

export async function launchApp(
  dataDir: string,
  { args = [], env, animated, meanwhile, cwd }: LaunchOptions = {},
): Promise<Launched> {
  const app = await _electron.launch({
    executablePath: electronPath,
    args: [root, `--user-data-dir=${dataDir}`, '--disable-gpu', '--use-mock-keychain', ...args],
    env: environment(env),
    cwd,
  });
  // The inspector may interrupt main to evaluate, and a promise that settles then can be collected before Playwright
  // reads it. So each evaluation waits for a turn of its own.
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (work, argument) =>
    evaluate(
      // oxlint-disable-next-line typescript/no-implied-eval -- Playwright sends a function as its source
      new Function('...given', `return new Promise(setImmediate).then(() => (${work})(...given))`),
      argument,
    );
  await meanwhile?.(app);
  const page = await app.firstWindow();
  // Without a GPU, animations take much of a test's time.
  if (!animated) await page.emulateMedia({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(15_000);
  return { app, page };
}

/** Starts the app a second time, as the system does for a link. It hands over its arguments and exits. */
export async function launchAgain(dataDir: string, args: string[]) {
  const child = spawn(electronPath, [root, '--no-sandbox', `--user-data-dir=${dataDir}`, ...args], {
    env: environment(),
    stdio: 'ignore',
  });
  return (await once(child, 'exit'))[0];
}
