import path from 'node:path';
import { compiledCommand } from './lib/compiled-command.mjs';
import { prepare } from './lib/prepare.mjs';
import { main, run, SetupError } from './lib/run.mjs';

await main(async () => {
  const [file, ...rest] = process.argv.slice(2);
  if (file === undefined || file === '--help' || rest.length > 0)
    throw new SetupError('Usage: npm run -s books -- FILE');
  // It runs on Electron's Node, since pdf.js needs a newer one than the system may have.
  const { executable, env } = await prepare();
  const command = await compiledCommand('src/main/books/books-cli.ts');
  return run(executable, [command, path.resolve(process.env.INIT_CWD ?? '.', file)], {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
  });
});
