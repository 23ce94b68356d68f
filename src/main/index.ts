import path from 'node:path';
import { app } from 'electron';
import { parseArguments, USAGE } from './settings/arguments';

const args = parseArguments(process.argv.slice(1));

if (args.asks === 'help' || args.asks === 'version') {
  // This exits before Electron is ready, so that it needs no display. Nothing that imports `tls` may be loaded by
  // then, the log included: it reads certificates on a thread of its own, and an exit under that thread aborts.
  process.stdout.write(args.asks === 'help' ? USAGE : `${app.getVersion()}\n`, () => app.exit());
} else {
  const { start } = await import('./start');
  start(args, (file) => path.join(import.meta.dirname, '..', file));
}
