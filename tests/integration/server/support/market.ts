import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished } from 'vitest';
import { startServer, type RunningServer } from '@/server/start';
import { Client } from './client';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** The day at UTC+7 on which every market starts, at 09:00. */
export const TODAY = '2026-11-09';

/** A practice marketplace with its own data and its own clock. */
export class Market {
  url = '';
  now = new Date(`${TODAY}T09:00:00+07:00`);
  readonly dataDir = mkdtempSync(path.join(tmpdir(), 'siplah-server-'));
  private server?: RunningServer;

  constructor(private readonly exampleOrders = false) {}

  async start(secret?: string): Promise<this> {
    await this.server?.close();
    this.server = await startServer({
      dataDir: this.dataDir,
      secret,
      clock: () => this.now,
      exampleOrders: this.exampleOrders,
    });
    this.url = this.server.url;
    return this;
  }

  async dispose(): Promise<void> {
    await this.server?.close();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  pass(milliseconds: number): void {
    this.now = new Date(this.now.getTime() + milliseconds);
  }

  /** For what no route does or shows. */
  sql(statement: string, ...values: (string | number)[]): unknown[] {
    const database = new DatabaseSync(path.join(this.dataDir, 'marketplace.sqlite'));
    try {
      return database.prepare(statement).all(...values);
    } finally {
      database.close();
    }
  }

  /** All the data, sign-ins included. */
  snapshot(): Buffer {
    const copy = path.join(this.dataDir, 'snapshot.sqlite');
    rmSync(copy, { force: true });
    this.sql('VACUUM INTO ?', copy);
    return readFileSync(copy);
  }

  async restore(snapshot: Buffer): Promise<void> {
    await this.server?.close();
    writeFileSync(path.join(this.dataDir, 'marketplace.sqlite'), snapshot);
    await this.start();
  }

  async visitor(): Promise<Client> {
    const client = new Client(this);
    await client.read('/public/csrf-cookie');
    return client;
  }

  async buyer(code = 'kepsek'): Promise<Client> {
    const client = await this.visitor();
    await client.write('/buyer/login', { code });
    return client;
  }

  async seller(shop = 1): Promise<Client> {
    const client = await this.visitor();
    await client.write(
      '/login_check',
      new URLSearchParams({ _username: `penjual${shop}@latihan.test`, _password: 'latihan123' }),
    );
    return client;
  }
}

/** Seeding takes longer than most tests, so a test file's later markets copy its first one's database. */
const seeded = new Map<boolean, Buffer>();

/** For several tests to share. The caller disposes of it. */
export async function startMarket(exampleOrders: boolean, secret?: string): Promise<Market> {
  const market = new Market(exampleOrders);
  const copy = seeded.get(exampleOrders);
  if (copy) writeFileSync(path.join(market.dataDir, 'marketplace.sqlite'), copy);
  await market.start(secret);
  if (!copy) seeded.set(exampleOrders, market.snapshot());
  return market;
}

async function open(exampleOrders: boolean, secret?: string): Promise<Market> {
  const market = await startMarket(exampleOrders, secret);
  onTestFinished(() => market.dispose());
  return market;
}

/** A market without orders, which lasts as long as the running test. */
export const openMarket = (secret?: string): Promise<Market> => open(false, secret);
/** The same, with the example orders that the app starts with. */
export const openExampleMarket = (): Promise<Market> => open(true);
