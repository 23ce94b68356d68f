import type { Converted, OnPage } from './convert';
import type { Finding } from './identify';
import { CAUSES, refusal } from './limits';
import type { Inspected, Offer } from './triage';
import type { Job, Report } from './worker';

/** A worker for each job: ending it is what cancels a decoder, and what gives its memory back. */
function inWorker<Result>(job: Job, signal: AbortSignal, onPage?: OnPage): Promise<Result> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    const fail = (): void => reject(refusal(CAUSES.failed));
    signal.addEventListener('abort', fail);
    worker.addEventListener('error', fail);
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('page' in data) onPage?.(data.page, data.of);
      else if ('cause' in data) reject(refusal(data.cause));
      else resolve(data.result as Result);
    });
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** A file that hangs a parser must not leave its field busy for ever. */
const INSPECTION_MS = 60_000;

export async function inspectFiles(files: File[]): Promise<Inspected[]> {
  const signal = AbortSignal.timeout(INSPECTION_MS);
  const findings = await inWorker<Finding[]>({ inspect: files }, signal).catch((): Finding[] => []);
  return files.map((file, index) => ({
    file,
    finding: findings[index] ?? { kind: null, cause: CAUSES.failed },
  }));
}

export function convertFiles(
  offer: Offer,
  maxBytes: number,
  signal: AbortSignal,
  onPage: OnPage,
): Promise<Converted[]> {
  return inWorker({ offer, maxBytes }, signal, onPage);
}
