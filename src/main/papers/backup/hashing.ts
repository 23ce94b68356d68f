import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

/** Passes a file's bytes on, and then gives their hash and count. */
export async function* hashed(
  source: Readable,
  onChunk: (bytes: number) => void,
  onEnd: (whole: { sha256: string; size: number }) => void,
): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of source as AsyncIterable<Buffer>) {
    hash.update(chunk);
    size += chunk.length;
    onChunk(chunk.length);
    yield chunk;
  }
  onEnd({ sha256: hash.digest('hex'), size });
}

export async function hashOfFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) hash.update(chunk);
  return hash.digest('hex');
}

/** Reports by the megabyte, since each report crosses to another process. */
export function byteProgress(
  label: string,
  total: number,
  report: (progress: { label: string; done: number; total: number }) => void,
): (bytes: number) => void {
  let [done, told] = [0, -Infinity];
  return (bytes) => {
    if ((done += bytes) - told >= 1e6) report({ label, done: (told = done), total: Math.max(total, done) });
  };
}
