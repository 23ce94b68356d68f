import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '@/server/start';
import { NewerDatabaseError } from '@/sqlite/migrate';
import { Market, openMarket } from './support/market';

test('two new markets have the same catalogue, and a restart does not seed again', async () => {
  const [first, second] = [await openMarket(), await new Market().start()];
  onTestFinished(() => second.dispose());
  await second.start();
  expect(second.sql('SELECT * FROM products')).toEqual(first.sql('SELECT * FROM products'));
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test('a port in use and a newer database are reported', async () => {
  const market = await openMarket();
  const { dataDir } = market;
  await expect(startServer({ dataDir, port: Number(new URL(market.url).port) })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
  market.sql('PRAGMA user_version = 999');
  await expect(startServer({ dataDir })).rejects.toBeInstanceOf(NewerDatabaseError);
});
