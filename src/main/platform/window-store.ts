// Where the window was left. A missing or damaged file costs only the position.
import path from 'node:path';
import Store from 'electron-store';
import type { Area } from '../settings/window-place';

export const WINDOW_PLACE_VERSION = 1;

export interface WindowPlace extends Area {
  maximized: boolean;
}

function storeAt(file: string): Store {
  const { dir, name } = path.parse(file);
  return new Store({ cwd: dir, name, clearInvalidConfig: true });
}

export function readWindowPlace(file: string): WindowPlace | null {
  try {
    const { version, x, y, width, height, maximized } = storeAt(file).store;
    if (version !== WINDOW_PLACE_VERSION || ![x, y, width, height].every(Number.isSafeInteger)) return null;
    return { ...({ x, y, width, height } as Area), maximized: maximized === true };
  } catch {
    return null;
  }
}

export function saveWindowPlace(file: string, place: WindowPlace): void {
  try {
    const store = storeAt(file);
    if (Number(store.get('version')) > WINDOW_PLACE_VERSION) return;
    store.store = { version: WINDOW_PLACE_VERSION, ...place };
  } catch {
    // A full disk must not keep the window from closing.
  }
}
