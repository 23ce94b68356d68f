// The entry of `npm run server`: the practice marketplace on its own.
import { homedir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { NewerDatabaseError } from '@/sqlite/migrate';
import { startServer, type ServerOptions } from './start';

const DEFAULT_PORT = '8410';
const DEFAULT_DATA_DIR = path.join(homedir(), '.siplah-practice');

const USAGE = `Runs the practice marketplace on its own, and prints its URL when it is ready.

Usage: npm run server -- [--port N] [--data DIR] [--host ADDRESS]
       npx siplah-desktop server [--port N] [--data DIR] [--host ADDRESS]

  --port N        Port to listen on; 0 takes a free one (default ${DEFAULT_PORT})
  --data DIR      Folder for its database; delete it to start afresh (default ${DEFAULT_DATA_DIR})
  --host ADDRESS  Address to listen on (default 127.0.0.1). Whoever can reach it can sign in.
  --help          Show this text`;

/** Null when only the help is wanted. */
function readOptions(): Required<Pick<ServerOptions, 'dataDir' | 'port' | 'host'>> | null {
  const { port, data, host, help } = parseArgs({
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      data: { type: 'string', default: DEFAULT_DATA_DIR },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) return null;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (data.trim() === '') throw new Error('--data needs a folder.');
  // Node would take an empty host as "every interface".
  if (host.trim() === '') throw new Error('--host needs an address.');
  return { dataDir: path.resolve(data), port: Number(port), host };
}

function explain(error: unknown): string {
  if (error instanceof NewerDatabaseError)
    return `${error.message} Update the app, or choose another --data.`;
  if (!(error instanceof Error)) return String(error);
  const { code, port, syscall } = error as NodeJS.ErrnoException & { port?: number };
  if (code === 'EADDRINUSE')
    return `Port ${String(port)} is in use. Choose another --port, or 0 for a free one.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
    return '--host is not an address of this computer.';
  if (code === 'ERR_SQLITE_ERROR' || syscall === 'mkdir')
    return `Cannot use the --data folder: ${error.message}`;
  const firstLine = error.message.replace(/\n[^]*/, '');
  return code?.startsWith('ERR_PARSE_ARGS') ? `${firstLine} (see --help)` : firstLine;
}

async function main(): Promise<void> {
  const options = readOptions();
  if (options === null) {
    console.log(USAGE);
    return;
  }
  const server = await startServer(options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
  console.log(server.url);
}

main().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
