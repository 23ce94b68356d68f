import { useWindowEvent } from '@mantine/hooks';
import type { RefObject } from 'react';

/** Set on each drop zone that can take a file now. */
const ZONE = '[data-takes-paste]';

/** The zones that a paste could mean: only those in the top dialog, and of several, the one pointed at or focused. */
function candidates(): Element[] {
  const scope = [...document.querySelectorAll('[aria-modal="true"]')].at(-1) ?? document;
  const zones = [...scope.querySelectorAll(ZONE)].filter((zone) => zone.checkVisibility());
  const meant =
    zones.find((zone) => zone.matches(':hover')) ?? zones.find((zone) => zone.matches(':focus-within'));
  return meant ? [meant] : zones;
}

/** Hands a zone the files pasted anywhere in the window. `onUnclear` is called where it is one of several. */
export function usePastedFiles(
  zone: RefObject<Element | null>,
  onFiles: (files: File[]) => void,
  onUnclear: () => void,
): void {
  useWindowEvent('paste', (event) => {
    const { clipboardData, target } = event;
    // A paste is already taken when a focused drop zone has handled it itself.
    if (!clipboardData?.files.length || !zone.current || event.defaultPrevented) return;
    // Cells copied from a spreadsheet come with a picture of themselves.
    const typing = target instanceof Element && target.matches('input, textarea');
    if (typing && clipboardData.types.includes('text/plain')) return;
    const zones = candidates();
    if (!zones.includes(zone.current)) return;
    if (zones.length > 1) {
      onUnclear();
      return;
    }
    event.preventDefault();
    onFiles([...clipboardData.files]);
  });
}
