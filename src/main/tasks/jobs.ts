// A job is work too heavy for main. It takes and gives plain data, and runs in a process of its own.
import type { TaskProgress } from '@/shared/bridge/events';
import type { Failure } from '@/shared/results';
import type { Task } from './tasks';

export type Report = Task['report'];

/** A subject's jobs by name. Each is loaded only when it runs, since it brings heavy libraries. */
export type JobTable = Record<string, () => Promise<(input: never, report: Report) => Promise<unknown>>>;

type Job<Jobs extends JobTable, Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;
type InputOf<Jobs extends JobTable, Name extends keyof Jobs> = Parameters<Job<Jobs, Name>>[0];

/** Given a promise of its input, a job's process starts and loads its libraries meanwhile. */
export type JobRunner<Jobs extends JobTable> = <Name extends keyof Jobs & string>(
  name: Name,
  input: InputOf<Jobs, Name> | Promise<InputOf<Jobs, Name>>,
  task?: Task,
) => Promise<Awaited<ReturnType<Job<Jobs, Name>>>>;

/** Carries any job to its process. Each subject gives it the types of its own table. */
export type JobTransport = (name: string, input: unknown, task?: Task) => Promise<unknown>;

export type JobMessage =
  { progress: TaskProgress } | { output: unknown } | { failure: Failure } | { bug: string };
