import { useEffect, useRef, useState } from 'react';
import type { TaskProgress } from '@/shared/bridge/events';
import { invoke, subscribe } from '../lib/bridge';
import { showError } from './toast';

export interface TaskRunner {
  /** Null while nothing runs. */
  progress: TaskProgress | null;
  /** Never throws: null means that it was cancelled, or that the user has been told of its failure. */
  run: <Value>(start: (taskId: string) => Promise<Value | null>) => Promise<Value | null>;
  cancel: () => void;
}

/** Long work in main, one piece at a time. Leaving the screen cancels it. */
export function useTask(): TaskRunner {
  const [progress, setProgress] = useState<TaskProgress | null>(null);
  const current = useRef<string | null>(null);
  const cancel = (): void => {
    if (current.current !== null) invoke('tasks.cancel', { taskId: current.current }).catch(showError);
  };
  useEffect(() => cancel, []);

  async function run<Value>(start: (taskId: string) => Promise<Value | null>): Promise<Value | null> {
    if (current.current !== null) return null;
    const taskId = (current.current = crypto.randomUUID());
    const stop = subscribe((event) => {
      if (event.type === 'task' && event.taskId === taskId) setProgress(event.progress);
    });
    setProgress({ label: 'Menyiapkan', done: 0, total: 1 });
    try {
      return await start(taskId);
    } catch (error) {
      showError(error);
      return null;
    } finally {
      stop();
      current.current = null;
      setProgress(null);
    }
  }

  return { progress, run, cancel };
}
