import type { TaskProgress } from '@/shared/bridge/contract';

export interface Task {
  signal: AbortSignal;
  report: (progress: TaskProgress) => void;
}

/** Long work that the user watches and may cancel. */
export class Tasks {
  private readonly running = new Map<string, AbortController>();

  constructor(private readonly onProgress: (taskId: string, progress: TaskProgress) => void) {}

  /** Null when it was cancelled. */
  async run<Value>(taskId: string, work: (task: Task) => Promise<Value>): Promise<Value | null> {
    const controller = new AbortController();
    const { signal } = controller;
    this.running.set(taskId, controller);
    // Cancelling answers at once. The work stops at its next step, which a slow request may delay.
    const cancelled = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
    try {
      return await Promise.race([
        cancelled,
        work({ signal, report: (progress) => this.onProgress(taskId, progress) }),
      ]);
    } finally {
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
