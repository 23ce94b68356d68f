// The practice server, in a process that can be killed.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { startServer } from '@/server/start';

const dataDir = process.argv[2]!;
process.on('disconnect', () => process.exit());
const { url } = await startServer({ dataDir, exampleOrders: false });
// A long run would use up the practice school's budget and the shop's stock.
const database = new DatabaseSync(path.join(dataDir, 'marketplace.sqlite'), { timeout: 10_000 });
database.exec(
  'UPDATE activities SET budget = 100000000000; UPDATE products SET stock = 1000000 WHERE id IN (1, 3)',
);
database.close();
process.send!({ ready: Number(new URL(url).port) });
