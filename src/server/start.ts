import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { sql } from 'kysely';
import type { Clock } from '@/shared/domain/dates';
import { PRACTICE_DATABASE } from '@/shared/practice';
import { openDatabase } from '@/sqlite/open-database';
import { MIGRATIONS } from './db/migrations';
import type { Tables } from './db/tables';
import { createKernel } from './http/kernel';
import { Throttle } from './http/throttle';
import { enforceDeadlines } from './orders/deadlines';
import { Mailbox } from './outside/mailbox';
import { answerAsSellers } from './practice/auto-seller';
import { ROUTES } from './routes';
import { seedWhatIsMissing } from './seed/seed';

const LOOPBACK = '127.0.0.1';
/** How long `close` lets running requests finish. */
const CLOSING_GRACE_MS = 2000;

export interface ServerOptions {
  dataDir: string;
  /** A free one by default. */
  port?: number;
  host?: string;
  /** When given, every request must carry it. */
  secret?: string;
  clock?: Clock;
  /** Whether a first start gives `kepsek`'s school its example orders. It does by default. */
  exampleOrders?: boolean;
}

export interface RunningServer {
  url: string;
  close: () => Promise<void>;
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://${LOOPBACK}:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { dataDir, port = 0, host = LOOPBACK, secret, clock = (): Date => new Date() } = options;
  const database = openDatabase<Tables>(path.join(dataDir, PRACTICE_DATABASE), {
    migrations: MIGRATIONS,
    durable: false,
  });
  const app = createKernel({
    database,
    memory: { throttle: new Throttle(), mailbox: new Mailbox() },
    clock,
    secret,
    routes: ROUTES,
    catchUp: enforceDeadlines,
    followUp: answerAsSellers,
  });
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  // Closing an idle connection races with the client's next write, whose outcome it could then not know.
  server.keepAliveTimeout = 0;

  try {
    // A search reads rows from all over the catalogue, far more than SQLite's own cache holds.
    await sql`PRAGMA mmap_size = 256000000`.execute(database);
    await database
      .transaction()
      .execute((db) => seedWhatIsMissing({ db, now: clock() }, options.exampleOrders ?? true));
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await database.destroy();
    throw error;
  }

  async function stop(): Promise<void> {
    const cutOff = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
    await once(server.close(), 'close');
    clearTimeout(cutOff);
    await database.destroy();
  }
  let stopping: Promise<void> | undefined;
  return { url: urlOf(server.address() as AddressInfo), close: () => (stopping ??= stop()) };
}
