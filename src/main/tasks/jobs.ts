// Work too heavy for main. Each job takes and gives plain data, and loads its libraries when it runs.
import type { TaskProgress } from '@/shared/bridge/contract';
import type { Failure } from '@/shared/results';
import type { Task } from './tasks';

export type Report = (progress: TaskProgress) => void;

const JOBS = {
  readSheets: async () => (await import('../spreadsheets/reading/read-sheets')).readSheetsAsJson,
  bundle: async () => (await import('../papers/making/bundle-job')).makeBundle,
  printSet: async () => (await import('../papers/making/print-set-job')).makePrintSet,
  cancellationLetter: async () => (await import('../papers/making/letter-job')).makeCancellationLetter,
  workbook: async () => (await import('../spreadsheets/writing/workbook-job')).writeWorkbook,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

export type JobRunner = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  task?: Task,
) => Promise<JobOutput<Name>>;

export type JobMessage =
  { progress: TaskProgress } | { output: unknown } | { failure: Failure } | { bug: string };

/** Runs a job in the calling process. */
export async function runHere<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  task?: Pick<Task, 'report'>,
): Promise<JobOutput<Name>> {
  const job = (await JOBS[name]()) as (given: unknown, report: Report) => Promise<JobOutput<Name>>;
  return job(input, task?.report ?? (() => undefined));
}
