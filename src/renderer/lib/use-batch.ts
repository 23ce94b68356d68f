import { useEffect, useRef, useState } from 'react';
import { causeOf, type FailureKind, type WriteResult } from '@/shared/results';
import { failureOf } from './bridge';
import { postponeRefresh } from './query-client';

export type ItemResult =
  { outcome: 'done' } | { outcome: 'refused' | 'unknown' | 'skipped'; message: string };

interface BatchItem {
  id: string;
  run: () => Promise<WriteResult<unknown>>;
}

export interface Batch {
  phase: 'idle' | 'running' | 'finished';
  results: ReadonlyMap<string, ItemResult>;
  total: number;
  start: (items: readonly BatchItem[]) => Promise<ReadonlyMap<string, ItemResult>>;
  /** The item under way finishes first. */
  stop: () => void;
}

/** Every later item would fail in the same way. */
const FATAL: readonly FailureKind[] = ['signed-out', 'maintenance'];

/** Runs writes one after another and keeps each one's result, so that a failure neither stops nor hides the rest. */
export function useBatch(): Batch {
  const [state, setState] = useState<Pick<Batch, 'phase' | 'results' | 'total'>>({
    phase: 'idle',
    results: new Map(),
    total: 0,
  });
  const stopped = useRef(false);
  const running = useRef<Promise<ReadonlyMap<string, ItemResult>> | null>(null);
  const stop = (): void => void (stopped.current = true);
  // Nothing goes on unseen once the screen is left.
  useEffect(() => stop, []);

  async function runOne(item: BatchItem): Promise<ItemResult> {
    if (stopped.current) return { outcome: 'skipped', message: 'Dihentikan sebelum gilirannya.' };
    const result = await item
      .run()
      .catch((error: unknown) => ({ outcome: 'refused' as const, failure: failureOf(error) }));
    if (result.outcome === 'done') return { outcome: 'done' };
    if (FATAL.includes(result.failure.kind)) stop();
    return { outcome: result.outcome, message: causeOf(result.failure) };
  }

  async function runAll(items: readonly BatchItem[]): Promise<ReadonlyMap<string, ItemResult>> {
    stopped.current = false;
    const results = new Map<string, ItemResult>();
    const show = (phase: Batch['phase']): void =>
      setState({ phase, results: new Map(results), total: items.length });
    const refresh = postponeRefresh();
    for (const item of items) {
      show('running');
      results.set(item.id, await runOne(item));
    }
    refresh();
    running.current = null;
    show('finished');
    return results;
  }

  return { ...state, stop, start: (items) => (running.current ??= runAll(items)) };
}
