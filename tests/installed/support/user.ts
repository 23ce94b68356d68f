import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';

export { expect } from '@playwright/test';

const isRoot = process.getuid?.() === 0;
const NOBODY = 65_534;

/** The environment without what `npm test` has added to it. */
export const plainEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|ELECTRON_|XDG_|INIT_CWD$)/.test(name)),
  );

export const output = (command: string, args: string[], options = {}) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8, ...options });

export const asAdministrator = (command: string, ...args: string[]) =>
  isRoot ? output(command, args) : output('sudo', ['-n', command, ...args]);

/** Whoever uses the installed app. Never root: under root it is `nobody`, with a home of its own. */
export class User {
  readonly folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'siplah-user-')));
  readonly env = plainEnvironment();
  readonly dataDir: string;
  private readonly started: ChildProcess[] = [];

  constructor() {
    if (process.platform === 'linux') {
      const XAUTHORITY = path.join(this.folder, '.Xauthority');
      copyFileSync(process.env.XAUTHORITY!, XAUTHORITY);
      Object.assign(this.env, { HOME: this.folder, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS: 'disabled:' });
    }
    const settings = {
      linux: path.join(this.folder, '.config'),
      darwin: path.join(os.homedir(), 'Library/Application Support'),
      win32: process.env.APPDATA,
    }[process.platform];
    this.dataDir = path.join(settings, 'Siplah Desktop');
    if (existsSync(this.dataDir)) throw new Error(`This test would overwrite ${this.dataDir}.`);
    this.takeFolder();
  }

  /** Makes what has been put in the folder the user's own. */
  takeFolder() {
    if (isRoot) output('chown', ['-R', `${NOBODY}:${NOBODY}`, this.folder]);
  }

  run(command: string, args: string[], env = {}) {
    return spawnSync(command, args, { ...this.options(env), encoding: 'utf8', timeout: 120_000 });
  }

  start(command: string, args: string[]) {
    // In a group of its own, so that whatever it starts can be ended with it.
    const child = spawn(command, args, { ...this.options(), detached: process.platform !== 'win32' });
    this.started.push(child);
    return child;
  }

  async stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM') {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid, signal);
    await exited;
  }

  async leave() {
    for (const child of this.started) await this.stop(child, 'SIGKILL');
    for (const folder of [this.dataDir, this.folder])
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }

  private options(env = {}) {
    return { cwd: this.folder, env: { ...this.env, ...env }, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  }
}

export const test = base.extend<{ user: User }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  user: async ({}, use) => {
    const user = new User();
    await use(user);
    await user.leave();
  },
});
