import { useScrollIntoView } from '@mantine/hooks';
import type { RefObject } from 'react';

const DURATION_MS = 800;
/** Clears the header. */
const OFFSET_PX = 100;

/** A ref for a part of the page, and the function that glides to it. */
export function useSmoothScroll(): [RefObject<HTMLDivElement | null>, () => void] {
  const { targetRef, scrollIntoView } = useScrollIntoView<HTMLDivElement>({
    duration: DURATION_MS,
    offset: OFFSET_PX,
  });
  return [targetRef, () => scrollIntoView({ alignment: 'start' })];
}
