import { useWindowEvent } from '@mantine/hooks';
import { useDeferredValue, type ReactNode } from 'react';
import { useLocation } from 'react-router';

/** Going back to one of these history entries restores its scroll position, which needs the whole page at once. */
const scrolledEntries = new Set<string>();

/** For what lies below the window's edge, so that drawing it does not hold back what is in view. */
export function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  const { key } = useLocation();
  useWindowEvent('scroll', () => window.scrollY > 0 && scrolledEntries.add(key));
  return useDeferredValue(true, scrolledEntries.has(key)) && children;
}
