import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compiledCommand } from './lib/compiled-command.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { main, SetupError } from './lib/run.mjs';

await main(async () => {
  const given = process.argv.slice(2);
  const option = given.find((argument) => /^--hidden-rows=(read|skip)$/.test(argument));
  const [file, ...rest] = given.filter((argument) => argument !== option);
  if (file === undefined || file === '--help' || rest.length > 0)
    throw new SetupError('Usage: npm run -s sheet -- FILE [--hidden-rows=read|skip]');
  await ensureDependencies();
  /** @type {{ printList: (file: string, hiddenRows?: string) => Promise<number> }} */
  const { printList } = await import(
    pathToFileURL(await compiledCommand('src/main/spreadsheets/sheet-cli.ts')).href
  );
  return printList(path.resolve(process.env.INIT_CWD ?? '.', file), option?.split('=')[1]);
});
