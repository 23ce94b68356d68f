import { FailureError } from '@/shared/results';
import { convert, type Converted } from './convert';
import { identify, type Finding } from './identify';
import { CAUSES } from './limits';
import type { Offer } from './triage';

export type Job = { inspect: File[] } | { offer: Offer; maxBytes: number };
export type Report = { page: number; of: number } | { result: Finding[] | Converted[] } | { cause: string };

function report(message: Report): void {
  postMessage(message);
}

function causeOf(error: unknown): string {
  if (error instanceof FailureError) return error.failure.message;
  const gone = error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name);
  return gone ? CAUSES.unreadable : CAUSES.failed;
}

async function inspect(file: File): Promise<Finding> {
  try {
    const finding = await identify(file);
    if (finding.kind !== 'pdf') return finding;
    // Only opening it tells a password to read from the harmless one that banks set against editing.
    const pdf = await (await import('./read-pdf')).openPdf(file);
    const pages = pdf.numPages;
    await pdf.loadingTask.destroy();
    return { kind: 'pdf', pages };
  } catch (error) {
    return { kind: null, cause: causeOf(error) };
  }
}

async function run(job: Job): Promise<Finding[] | Converted[]> {
  if ('offer' in job) return convert(job.offer, job.maxBytes, (page, of) => report({ page, of }));
  const findings: Finding[] = [];
  for (const file of job.inspect) findings.push(await inspect(file));
  return findings;
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (result) => report({ result }),
    (error: unknown) => report({ cause: causeOf(error) }),
  );
});
