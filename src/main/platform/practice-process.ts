import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { utilityProcess, type UtilityProcess } from 'electron';
import { mutex } from '@/shared/mutex';
import { PRACTICE_SECRET_HEADER, type PracticeReady, type PracticeStart } from '@/shared/practice';
import { failureError, type FailureError } from '@/shared/results';
import type { PracticeMarketplace } from '../accounts/servers';
import type { ServerAddress } from '../backend/server';
import { newerStoreError } from '../storage/stored-json';
import { logError } from './log';

const START_TIMEOUT_MS = 60_000;

interface Running {
  child: UtilityProcess;
  address: Promise<ServerAddress>;
  exited: Promise<void>;
}

function startFailure(): FailureError {
  return failureError(
    'unreachable',
    'Mode Latihan tidak dapat dijalankan. Coba lagi, atau atur ulang data latihan di Pengaturan.',
  );
}

/** Runs the practice marketplace in a utility process. Whenever it is not running, the next call starts it. */
export class PracticeProcess implements PracticeMarketplace {
  private readonly secret = randomBytes(32).toString('hex');
  private running: Running | null = null;
  private readonly inTurn = mutex();

  constructor(
    private readonly entry: string,
    private readonly dataDir: string,
  ) {}

  async address(): Promise<ServerAddress> {
    return (await this.inTurn(() => (this.running ??= this.start()))).address;
  }

  reset(): Promise<void> {
    return this.inTurn(async () => {
      await this.stop();
      await rm(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  async stop(): Promise<void> {
    const { running } = this;
    if (!running) return;
    // A process that has not spawned yet cannot be killed.
    if (!running.child.kill()) running.child.once('spawn', () => running.child.kill());
    await running.exited;
  }

  private start(): Running {
    const child = utilityProcess.fork(this.entry, [], {
      serviceName: 'Mode Latihan',
      execArgv: ['--no-warnings'],
    });
    const timer = setTimeout(() => child.kill(), START_TIMEOUT_MS);
    const exited = new Promise<void>((resolve) => {
      child.once('exit', () => {
        clearTimeout(timer);
        this.running = null;
        resolve();
      });
    });
    const address = new Promise<ServerAddress>((resolve, reject) => {
      void exited.then(() => reject(startFailure()));
      child.once('message', (ready: PracticeReady) => {
        clearTimeout(timer);
        if ('url' in ready) {
          resolve({ baseUrl: ready.url, headers: { [PRACTICE_SECRET_HEADER]: this.secret }, isDirect: true });
          return;
        }
        logError(`The practice marketplace did not start: ${ready.error}`);
        reject(ready.newerData ? newerStoreError() : startFailure());
        child.kill();
      });
    });
    // By message, since other programs can read a process's arguments and environment.
    child.postMessage({ dataDir: this.dataDir, secret: this.secret } satisfies PracticeStart);
    return { child, address, exited };
  }
}
