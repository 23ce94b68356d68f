// Where the window was left. A missing or damaged file costs only the position.
// It is read before the window opens, which would have to wait for electron-store or zod to load.
import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import type { Area } from '../settings/window-place';
import { readJson } from '../storage/stored-json';

export const WINDOW_PLACE_VERSION = 1;

export interface WindowPlace extends Area {
  maximized: boolean;
}

function storedAt(file: string): Record<string, unknown> {
  try {
    return { ...(readJson(readFileSync(file)) as object) };
  } catch {
    return {};
  }
}

export function readWindowPlace(file: string): WindowPlace | null {
  const { version, x, y, width, height, maximized } = storedAt(file);
  if (version !== WINDOW_PLACE_VERSION || ![x, y, width, height].every(Number.isSafeInteger)) return null;
  return { ...({ x, y, width, height } as Area), maximized: maximized === true };
}

export function saveWindowPlace(file: string, place: WindowPlace): void {
  if (Number(storedAt(file).version) > WINDOW_PLACE_VERSION) return;
  try {
    writeFileSync(file, JSON.stringify({ version: WINDOW_PLACE_VERSION, ...place }, null, '\t'));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
