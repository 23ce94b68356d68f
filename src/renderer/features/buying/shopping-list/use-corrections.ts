import { useEffect, useRef } from 'react';
import { z } from 'zod';
import { useStored } from '@/renderer/lib/use-stored';
import { chosenGoods, type Chosen } from './list-draft';

/** The oldest are forgotten, so that the record stays small. */
const KEPT = 2000;
const stored = z.record(z.string(), chosenGoods);

export interface Corrections {
  /** By the `wordsKey` of a line. Undefined until they have loaded. */
  corrections: Record<string, Chosen> | undefined;
  remember: (words: string, chosen: Chosen) => void;
}

/** The goods that the school has picked for its own words. */
export function useCorrections(): Corrections {
  const [corrections, store] = useStored('list-corrections.v1', stored);
  // Accepting every guess remembers many lines before the next render.
  const latest = useRef(corrections);
  useEffect(() => {
    latest.current = corrections;
  }, [corrections]);
  return {
    corrections,
    remember(words, chosen) {
      if (!latest.current || words === '') return;
      const others = Object.entries(latest.current).filter(([key]) => key !== words);
      latest.current = { ...Object.fromEntries(others.slice(1 - KEPT)), [words]: chosen };
      store(latest.current);
    },
  };
}
