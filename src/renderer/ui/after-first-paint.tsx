import { useDeferredValue, type ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

/** For what lies below the window's edge, so that drawing it does not hold back what is in view. */
export function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  // Going back restores the scroll position, which needs the whole page at once.
  return useDeferredValue(true, useNavigationType() === NavigationType.Pop) && children;
}
