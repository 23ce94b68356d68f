import { NavigationProgress, nprogress } from '@mantine/nprogress';
import { useIsFetching, useIsMutating } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useNavigation } from 'react-router';

const START_PERCENT = 8;
const TRICKLE_MS = 300;

/** The bar along the top, while a screen or its data loads or a write is under way. */
export function ProgressBar(): ReactNode {
  const fetching = useIsFetching({ predicate: (query) => query.meta?.quiet !== true });
  const writing = useIsMutating();
  const navigating = useNavigation().state !== 'idle';
  const busy = navigating || fetching + writing > 0;

  useEffect(() => {
    if (!busy) return;
    // The timers that end the last load would hide this one's bar and send it back to the start.
    nprogress.cleanup();
    nprogress.set(START_PERCENT);
    nprogress.start();
    return nprogress.complete;
  }, [busy]);

  return <NavigationProgress className="app-progress" stepInterval={TRICKLE_MS} aria-label="Memuat" />;
}
