import { bookJobs } from './books/jobs';
import { backupJobs } from './papers/backup/jobs';
import { paperJobs } from './papers/jobs';
import { spreadsheetJobs } from './spreadsheets/jobs';
import type { JobTable, Report } from './tasks/jobs';

const JOBS: JobTable = { ...backupJobs, ...bookJobs, ...paperJobs, ...spreadsheetJobs };

/** Runs a job in the calling process. */
export async function runHere(name: string, input: unknown, task?: { report: Report }): Promise<unknown> {
  const [job, given] = await Promise.all([JOBS[name]?.(), input]);
  if (!job) throw new Error(`There is no job named ${name}.`);
  return job(given as never, task?.report ?? (() => undefined));
}
