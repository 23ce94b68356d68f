import { useDeferredValue, type ReactNode } from 'react';

/** For what lies below the window's edge, so that drawing it does not hold back what is in view. */
export function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
