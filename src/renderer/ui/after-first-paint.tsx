import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

let hasDrawn = false;

/** For what lies below the window's edge, so that drawing it does not hold back what is in view. */
export function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  // Going back restores the scroll position, which needs the whole page at once. A launch counts as going back too.
  const isBack = useNavigationType() === NavigationType.Pop && hasDrawn;
  useEffect(() => void (hasDrawn = true), []);
  return useDeferredValue(true, isBack) && children;
}
