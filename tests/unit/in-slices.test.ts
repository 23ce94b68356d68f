import { expect, onTestFinished, test, vi } from 'vitest';
import { mapInSlices } from '@/main/tasks/in-slices';

/** Each item takes 6 ms by a clock that nothing else moves. */
function slowly(work: (item: number) => unknown) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return (item: number) => ((now += 6), work(item));
}

test('other work gets its turn between slices, and the results keep their order', async () => {
  const events = [];
  setImmediate(() => events.push('other'));
  const results = await mapInSlices(
    [1, 2, 3, 4],
    slowly((item) => (events.push(item), item * 10)),
  );
  expect(results).toEqual([10, 20, 30, 40]);
  expect(events).toEqual([1, 2, 'other', 3, 4]);
});

test('cancelling stops it at the end of a slice', async () => {
  const controller = new AbortController();
  const done = [];
  const work = slowly((item) => (done.push(item), controller.abort()));
  await expect(mapInSlices([1, 2, 3, 4], work, controller.signal)).rejects.toThrow('aborted');
  expect(done).toEqual([1, 2]);
});
