// Reads a backup through, and refuses it unless it holds exactly what its manifest says.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { sum } from '@/shared/domain/money';
import { FailureError } from '@/shared/results';
import { diskFailure } from '../../storage/disk';
import type { Report } from '../../tasks/jobs';
import { byteProgress, hashed } from './hashing';
import { CONTENT, MANIFEST, readManifest, refusal, type Manifest } from './manifest';

/** Room for some 400,000 files. */
const MAX_MANIFEST_BYTES = 100_000_000;

/** The disk's own failures name a system call, and those of the zip's content do not. */
function failureOf(error: unknown, otherwise: FailureError): FailureError {
  if (error instanceof FailureError) return error;
  return (error as NodeJS.ErrnoException).syscall
    ? diskFailure(error, 'Cadangan tidak dipulihkan')
    : otherwise;
}

async function openZip(file: string): Promise<ZipFile> {
  const start = await buffer(createReadStream(file, { end: 1 }));
  // A zip's directory is at its end, so only its first bytes tell one that is cut off from another kind of file.
  if (start.length === 2 && start.toString() !== 'PK') throw refusal('foreign');
  return yauzl.openPromise(file, { autoClose: false, strictFileNames: true });
}

async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry())
      if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry);
  } catch (error) {
    const isOutside = /^(absolute path|invalid relative path|invalid characters)/.test(
      (error as Error).message,
    );
    throw failureOf(error, refusal(isOutside ? 'outside' : 'cutOff'));
  }
  return entries;
}

async function manifestIn(zip: ZipFile, entries: Map<string, Entry>): Promise<Manifest> {
  const entry = entries.get(MANIFEST);
  if (!entry || entry.uncompressedSize > MAX_MANIFEST_BYTES) throw refusal('foreign');
  const manifest = readManifest(await buffer(await zip.openReadStreamPromise(entry)));
  const listed = new Set([MANIFEST, ...manifest.files.map((file) => CONTENT + file.path)]);
  const stranger = [...entries.keys()].find((name) => !listed.has(name));
  if (stranger !== undefined) throw refusal('altered', stranger);
  return manifest;
}

/** With `into`, each file is written there under its place in the manifest, and never under a name from the zip. */
export async function unpackBackup(
  { file, into }: { file: string; into?: string },
  report: Report,
): Promise<Manifest> {
  const zip = await openZip(file).catch((error: unknown) => {
    throw failureOf(error, refusal('cutOff'));
  });
  let reading = MANIFEST;
  try {
    const entries = await entriesOf(zip);
    const manifest = await manifestIn(zip, entries);
    const advance = byteProgress(
      'Memeriksa isi cadangan',
      sum(manifest.files.map(({ size }) => size)),
      report,
    );
    if (into) await mkdir(into, { recursive: true });
    for (const [index, listed] of manifest.files.entries()) {
      const entry = entries.get(CONTENT + (reading = listed.path));
      // The library stops an entry that inflates beyond the size that it declares.
      if (entry?.uncompressedSize !== listed.size) throw refusal('altered', reading);
      const checked = hashed(await zip.openReadStreamPromise(entry), advance, ({ sha256 }) => {
        if (sha256 !== listed.sha256) throw refusal('altered', listed.path);
      });
      const target = into
        ? createWriteStream(path.join(into, String(index)), { flush: true })
        : new Writable({ write: (_chunk, _encoding, done) => done() });
      await pipeline(checked, target);
    }
    return manifest;
  } catch (error) {
    throw failureOf(error, refusal('altered', reading));
  } finally {
    zip.close();
  }
}
