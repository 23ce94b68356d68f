// The practice server, in a process that can be killed.
import { startServer } from '@/server/start';

process.on('disconnect', () => process.exit());
const { url } = await startServer({ dataDir: process.argv[2]!, exampleOrders: false });
process.send!({ ready: Number(new URL(url).port) });
