import type { TaskProgress } from '@/shared/bridge/events';
import { HeldParts } from './held-parts';

export interface Task {
  signal: AbortSignal;
  report: (progress: TaskProgress) => void;
}

const REPORT_EVERY_MS = 100;

/** Passes on the first report at once, and then only the latest of each interval: the window redraws for each. */
function paced(report: Task['report']): { report: Task['report']; stop: () => void } {
  let timer: NodeJS.Timeout | undefined;
  let held: TaskProgress | null = null;
  function release(): void {
    timer = held === null ? undefined : setTimeout(release, REPORT_EVERY_MS);
    if (held !== null) report(held);
    held = null;
  }
  return {
    report(progress) {
      held = progress;
      if (timer === undefined) release();
    },
    stop: () => clearTimeout(timer),
  };
}

/** Long work that the user watches and may cancel. */
export class Tasks {
  readonly held = new HeldParts();
  private readonly running = new Map<string, AbortController>();

  constructor(private readonly onProgress: (taskId: string, progress: TaskProgress) => void) {}

  /** Null when it was cancelled. */
  async run<Value>(taskId: string, work: (task: Task) => Promise<Value>): Promise<Value | null> {
    const controller = new AbortController();
    const { signal } = controller;
    this.running.set(taskId, controller);
    // Cancelling answers at once. The work stops at its next step, which a slow request may delay.
    const cancelled = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
    const { report, stop } = paced((progress) => this.onProgress(taskId, progress));
    try {
      return await Promise.race([cancelled, work({ signal, report })]);
    } finally {
      stop();
      this.running.delete(taskId);
    }
  }

  cancel(taskId: string): void {
    this.running.get(taskId)?.abort();
  }

  cancelAll(): void {
    for (const controller of this.running.values()) controller.abort();
  }
}
