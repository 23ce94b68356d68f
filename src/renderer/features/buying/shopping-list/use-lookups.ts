import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { causeOf, type FailureKind } from '@/shared/results';

const AT_ONCE = 3;
/** The rest would fail in the same way. */
const FATAL: readonly FailureKind[] = ['signed-out', 'maintenance', 'unreachable', 'throttled'];

export type Lookup<Value> = { value: Value } | { failure: string };

export interface Lookups<Value> {
  results: ReadonlyMap<string, Lookup<Value>>;
  /** Null while nothing runs. */
  progress: { done: number; total: number } | null;
  /** The keys that failed, or that were stopped before their turn. */
  lacking: number;
  cancel: () => void;
  retry: () => void;
}

/** Looks up each key once, a few at a time. Leaving the screen stops it. */
export function useLookups<Value>(
  keys: readonly string[],
  lookUp: (key: string, signal: AbortSignal) => Promise<Value>,
): Lookups<Value> {
  const [results, setResults] = useState<ReadonlyMap<string, Lookup<Value>>>(new Map());
  const [attempt, setAttempt] = useState(0);
  const [stoppedRun, setStoppedRun] = useState<string | null>(null);
  const controller = useRef<AbortController>(null);
  const unique = [...new Set(keys)];
  const run = JSON.stringify([attempt, unique]);

  function cancel(): void {
    controller.current?.abort();
    setStoppedRun(run);
  }

  const start = useEffectEvent((signal: AbortSignal) => {
    const queue = unique.filter((key) => !results.has(key));
    async function work(): Promise<void> {
      for (let key = queue.shift(); key !== undefined; key = queue.shift()) {
        const result = await lookUp(key, signal).then((value) => ({ value }), failureOf);
        if (signal.aborted) return;
        const entry = [key, 'value' in result ? result : { failure: causeOf(result) }] as const;
        setResults((before) => new Map([...before, entry]));
        if ('kind' in result && FATAL.includes(result.kind)) {
          cancel();
          return;
        }
      }
    }
    for (let worker = 0; worker < AT_ONCE; worker++) void work();
  });

  useEffect(() => {
    const own = (controller.current = new AbortController());
    start(own.signal);
    return () => {
      own.abort();
      setStoppedRun(null);
    };
  }, [run]);

  const done = unique.filter((key) => results.has(key)).length;
  return {
    results,
    progress: done < unique.length && stoppedRun !== run ? { done, total: unique.length } : null,
    lacking: unique.filter((key) => !('value' in (results.get(key) ?? {}))).length,
    cancel,
    retry() {
      setResults(new Map([...results].filter(([, result]) => 'value' in result)));
      setAttempt(attempt + 1);
    },
  };
}
