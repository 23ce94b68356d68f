import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { electronPath, root } from './launch';

function spawnPractice(folder: string) {
  return spawn(electronPath, [path.join(root, 'out/main/server-cli.js'), '--port=0', `--data=${folder}`], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

/** A stand-alone practice marketplace, as a training room runs it. */
export async function startPractice(dataDir: string) {
  copySeededPractice(dataDir);
  const server = spawnPractice(path.join(dataDir, 'practice'));
  const [line] = await once(server.stdout, 'data');
  // Windows cannot delete the data folder while the server has its database open.
  const closed = once(server, 'close');
  return {
    url: /http:\S+/.exec(String(line))![0],
    stop: async () => {
      server.kill();
      await closed;
    },
  };
}

/** Playwright's global set-up: seeds one practice marketplace, so that each journey need not. */
export default async function seedPractice() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'siplah-seeded-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const server = spawnPractice(folder);
  // It prints its address once the data is committed.
  server.stdout.once('data', () => server.kill());
  await once(server, 'close');
  if (!server.killed) {
    remove();
    throw new Error('The practice marketplace ended before it was seeded.');
  }
  process.env.SIPLAH_SEEDED_PRACTICE = folder;
  return remove;
}

export function copySeededPractice(dataDir: string) {
  cpSync(process.env.SIPLAH_SEEDED_PRACTICE!, path.join(dataDir, 'practice'), { recursive: true });
}
