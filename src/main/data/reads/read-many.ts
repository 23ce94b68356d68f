// Long runs of reads, with progress and cancel.
import type { Page } from '@/shared/api/answers';
import { FailureError } from '@/shared/results';
import { concernsEveryRoute } from '../../backend/client';
import type { Task } from '../../tasks/tasks';
import { allPages } from './all-pages';

const AT_ONCE = 4;

export function readList<Row extends { id: string }>(
  label: string,
  readPage: (page: number) => Promise<Page<Row>>,
  task: Task,
): Promise<{ rows: Row[]; isWhole: boolean }> {
  task.report({ label, done: 0, total: 1 });
  return allPages(async (page) => {
    task.signal.throwIfAborted();
    const list = await readPage(page);
    task.report({ label, done: page, total: Math.max(page, list.lastPage ?? page + 1) });
    return list;
  });
}

/** A few at a time. One that fails is null, but a failure that all would meet is thrown. */
export async function readEach<Item, Answer>(
  label: string,
  items: readonly Item[],
  read: (item: Item) => Promise<Answer>,
  task: Task,
): Promise<(Answer | null)[]> {
  const orNull = (item: Item): Promise<Answer | null> =>
    read(item).catch((error: unknown) => {
      if (error instanceof FailureError && !concernsEveryRoute(error.failure)) return null;
      throw error;
    });
  const answers: (Answer | null)[] = [];
  while (answers.length < items.length) {
    task.signal.throwIfAborted();
    task.report({ label, done: answers.length, total: items.length });
    answers.push(...(await Promise.all(items.slice(answers.length, answers.length + AT_ONCE).map(orNull))));
  }
  return answers;
}
