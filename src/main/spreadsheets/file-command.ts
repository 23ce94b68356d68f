// What the commands that print a file's reading have in common.
import { readFile, stat } from 'node:fs/promises';
import { FailureError } from '@/shared/results';
import { refusal } from './reading/refusals';

/** Prints what `read` makes of the file, or its refusal. Resolves with the exit code. */
export async function printFromFile(
  file: string,
  limit: { bytes: number; tooLarge: string },
  read: (bytes: Uint8Array) => Promise<string>,
): Promise<number> {
  const unreadable = (): never => {
    throw refusal(`Berkas ${file} tidak ada atau tidak dapat dibuka.`);
  };
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit(1));
  try {
    if ((await stat(file).catch(unreadable)).size > limit.bytes) throw refusal(limit.tooLarge);
    process.stdout.write(`${await read(await readFile(file).catch(unreadable))}\n`);
    return 0;
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    process.stderr.write(`${error.message}\n`);
    return 1;
  }
}
