// Drives orders through the fault proxy while killing the client and the server, then audits the server.
import path from 'node:path';
import { audit, type Entry, type Verdict } from './audit';
import { Child } from './child';
import { ALL_FAULTS } from './faults';
import { Killer } from './killer';
import { startProxy, type Weather } from './proxy';
import { Purchase } from './purchase';
import { Random } from './random';
import type { Tally } from './tally';
import { User } from './user';

/** The client's patience. Each request that is delayed past it costs the run this long. */
const TIMEOUT_MS = 800;

export interface SoakOptions {
  seed: number;
  /** At least this many, since the last order is finished. */
  writes: number;
  kills: number;
  /** Holds the bundled children. */
  programs: string;
  /** An empty folder for both sides' data. */
  dataDir: string;
  weather?: Weather;
  isCareless?: boolean;
  onProgress?: (writes: number) => void;
}

export interface SoakResult extends Verdict {
  ledger: Entry[];
  serverDir: string;
  orders: number;
  faults: { writes: Tally; reads: Tally };
  kills: Tally;
  outcomes: Tally;
  seconds: number;
}

export async function soak(options: SoakOptions): Promise<SoakResult> {
  const { seed, programs, dataDir, isCareless = false } = options;
  const { weather = { faults: ALL_FAULTS, onWrites: 0.4, onReads: 0.1, lingering: 0.25 } } = options;
  const began = performance.now();
  const { promise: bug, reject: onBug } = Promise.withResolvers<never>();
  const serverDir = path.join(dataDir, 'server');
  const proxy = await startProxy(seed, weather, () => server.announced);
  const server = new Child(path.join(programs, 'server-child.mjs'), [serverDir], onBug);
  const clientArgs = [path.join(dataDir, 'client'), proxy.url, String(TIMEOUT_MS)];
  const client = new Child(path.join(programs, 'client-child.mjs'), clientArgs, onBug);
  const killer = new Killer(options, { client, server });
  const user = new User({ client, server, serverDir, proxy, killer, isCareless });
  let orders = 0;

  async function drive(): Promise<void> {
    const parties = {
      school: await user.ask('signIn', { code: 'kepsek' }),
      shop: await user.ask('signIn', { email: 'penjual1@latihan.test', password: 'latihan123' }),
    };
    proxy.isFaulty = true;
    const random = new Random(seed, 'purchases');
    while (user.ledger.length < options.writes || !killer.isFinished) {
      await new Purchase(user, parties, random, ++orders).run();
      options.onProgress?.(user.ledger.length);
    }
    await proxy.drained();
    const { accounts } = await user.ask('state');
    if (accounts.length !== 2) throw new Error('A fault signed the user out.');
  }

  try {
    await Promise.race([drive(), bug]);
  } finally {
    await Promise.all([client.stop(), server.stop()]);
    await proxy.close();
  }
  const { ledger, outcomes } = user;
  return {
    ...audit(serverDir, ledger),
    ...{ ledger, outcomes, serverDir, orders },
    faults: proxy.met,
    kills: killer.kills,
    seconds: (performance.now() - began) / 1000,
  };
}
