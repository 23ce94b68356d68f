// Starts the built app or the blank window, with the same flags and the same stopwatch.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Devtools } from './devtools.ts';
import { installStopwatch, openScreen } from './in-page.ts';
import type { Screen } from './screens.ts';
import { atEnd, newFolder, root, shared } from './workspace.ts';

export interface Launch {
  /** The app by default. */
  entry?: string;
  dataDir: string;
  args?: string[];
  /** The launch ends when all of these are drawn. */
  content: string[];
}

export const BLANK = { entry: path.join(import.meta.dirname, 'blank-window.mjs'), content: ['p'] };

/** PSS splits a file's pages among all who use it, so the measured side must share none with the bench or the server. */
const ownRuntime = shared(() =>
  path.join(newFolder(path.dirname(process.execPath)), path.basename(process.execPath)),
);

const threadsOf = (pid: number) => (existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : []);

function family(pid: number): number[] {
  const children = threadsOf(pid).flatMap((task) =>
    readProc(pid, `task/${task}/children`).split(' ').filter(Boolean),
  );
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

/** Empty for a process or thread that has just ended. */
function readProc(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** A process forked from a zygote keeps the zygote's arguments, so its threads tell what it is. */
function kindOf(pid: number) {
  const threads = threadsOf(pid).map((thread) => readProc(pid, `task/${thread}/comm`).trim());
  if (threads.includes('Compositor')) return 'window';
  if (threads.includes('VizCompositorTh')) return 'drawing';
  return /--type=(\w+)/.exec(readProc(pid, 'cmdline'))?.[1] ?? 'main';
}

/** In MB, by kind of process. */
function memoryOf(pid: number): Record<string, number> {
  const memory = {};
  for (const each of family(pid)) {
    const kind = kindOf(each);
    memory[kind] =
      (memory[kind] ?? 0) + Number(/^Pss: +(\d+)/m.exec(readProc(each, 'smaps_rollup'))?.[1] ?? 0) / 1024;
  }
  return memory;
}

export async function launch({ entry = root, dataDir, args = [], content }: Launch) {
  const flags = [
    '--disable-gpu',
    '--remote-debugging-pipe',
    // Chromium would drop navigations that come faster than anyone clicks.
    '--disable-ipc-flooding-protection',
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
  const executable = ownRuntime();
  const spawnedAt = Date.now();
  const child = spawn(executable, [entry, `--user-data-dir=${dataDir}`, ...flags, ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  atEnd(() => child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  let printed = '';
  child.stderr.on('data', (chunk) => (printed += chunk));

  const devtools = Devtools.overPipe(child.stdio[3], child.stdio[4]);
  const attached = once(devtools, 'Target.attachedToTarget');
  const filter = [{ type: 'page' }];
  await devtools.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    flatten: true,
    filter,
  });
  const [{ sessionId }] = await attached;
  const send = (method: string, params = {}) => devtools.send(method, params, sessionId);
  const inPage = (work, ...given) => devtools.call(work, given, sessionId);
  const navigated = once(devtools, 'Page.frameNavigated');
  await Promise.all([
    send('Page.enable'),
    send('Page.addScriptToEvaluateOnNewDocument', {
      source: `(${installStopwatch})(${JSON.stringify(content)})`,
      runImmediately: true,
    }),
    send('Runtime.runIfWaitingForDebugger'),
  ]);
  // The page can be there before the debugger listens, and then no event tells of it.
  if (!/^(siplah-app|data):/.test((await send('Page.getFrameTree')).frameTree.frame.url)) await navigated;
  const launchMs = (await inPage(() => globalThis.launched)) - spawnedAt;

  let main;
  async function invoke(channel: string, input = {}) {
    const result = await inPage((...call) => window.siplah.invoke(...call), channel, input);
    if (!result.ok) throw new Error(`${channel}: ${result.failure.message}`);
    return result.value;
  }
  return {
    launchMs,
    send,
    inPage,
    invoke,
    accountId: async () => (await invoke('app.state')).activeId,
    open: ({ route, content: shown }: Screen): Promise<number> => inPage(openScreen, route, shown),
    memory: () => memoryOf(child.pid),
    /** Needs `--inspect=0` among the arguments. */
    main: async () => (main ??= await Devtools.overSocket(/Debugger listening on (\S+)/.exec(printed)[1])),
    async quit() {
      main?.close();
      child.kill();
      await exited;
      const log = path.join(dataDir, 'logs/main.log');
      if (existsSync(log) && readFileSync(log, 'utf8') !== '')
        throw new Error(`The app logged an error:\n${readFileSync(log, 'utf8')}`);
    },
  };
}

export type App = Awaited<ReturnType<typeof launch>>;
