import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';

interface Shown {
  summary: string;
  body: string;
}

export interface NotificationDaemon {
  /** What a program needs in its environment to reach this daemon. */
  env: Record<string, string>;
  /** Every notification that has arrived, oldest first. */
  received(): Shown[];
  /** Clicks the notification on top. */
  click(): void;
  stop(): Promise<void>;
}

async function end(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

/** A real dunst, on a session bus of its own. */
export async function startNotificationDaemon(): Promise<NotificationDaemon> {
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [address] = await once(createInterface(bus.stdout), 'line');
  const env = { DBUS_SESSION_BUS_ADDRESS: address };
  const options = { env: { ...process.env, ...env } };

  const dunst = spawn('dunst', ['-print', '-config', '-'], { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
  // Stacking would hide a repeat, and a notification that has timed out cannot be clicked.
  dunst.stdin.end('[global]\nstack_duplicates = false\n[keep]\nsummary = "*"\ntimeout = 0\n');
  let printed = '';
  dunst.stdout.on('data', (chunk) => (printed += chunk));
  const stop = async () => {
    await end(dunst);
    await end(bus);
  };

  // Asks the bus and not dunst, since a call to a name that no one owns yet would start a second dunst.
  const question = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/'];
  const hasOwner = ['org.freedesktop.DBus.NameHasOwner', 'string:org.freedesktop.Notifications'];
  try {
    await expect
      .poll(() => execFileSync('dbus-send', [...question, ...hasOwner], options).toString())
      .toContain('true');
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    env,
    received: () =>
      [...printed.matchAll(/summary: '(.*)'\n\s*body: '([^]*?)'\n\s*icon:/g)].map(([, summary, body]) => ({
        summary,
        body,
      })),
    click: () => void execFileSync('dunstctl', ['action'], options),
    stop,
  };
}
