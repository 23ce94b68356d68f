import { expect, onTestFinished, test, vi } from 'vitest';
import { Tasks } from '@/main/tasks/tasks';

test('a burst of progress reaches the window as its first report and its latest, and none after the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const shown = [];
  await new Tasks((_, { done }) => shown.push(done)).run('a', async ({ report }) => {
    for (const done of [1, 2, 3]) report({ label: '', done, total: 6 });
    expect(shown).toEqual([1]);
    vi.advanceTimersByTime(1000);
    for (const done of [4, 5]) report({ label: '', done, total: 6 });
  });
  vi.runAllTimers();
  expect(shown).toEqual([1, 3, 4]);
});
