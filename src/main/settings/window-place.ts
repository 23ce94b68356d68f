// Where the window was left. It is read before the window opens, so it uses no library.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';

export const WINDOW_PLACE_VERSION = 1;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface WindowPlace extends Area {
  maximized: boolean;
}

function contentOf(file: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readFileSync(file, 'utf8')) as object) };
  } catch {
    return {};
  }
}

/** Null when it is missing or damaged, which costs only the position. */
export function readWindowPlace(file: string): WindowPlace | null {
  const { version, x, y, width, height, maximized } = contentOf(file);
  if (version !== WINDOW_PLACE_VERSION || ![x, y, width, height].every(Number.isSafeInteger)) return null;
  return { ...({ x, y, width, height } as Area), maximized: maximized === true };
}

export function saveWindowPlace(file: string, place: WindowPlace): void {
  if (Number(contentOf(file).version) > WINDOW_PLACE_VERSION) return;
  try {
    writeFileSync(`${file}.sebagian`, JSON.stringify({ version: WINDOW_PLACE_VERSION, ...place }));
    renameSync(`${file}.sebagian`, file);
  } catch {
    // A full disk must not keep the window from closing.
  }
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

function overlap(one: Area, other: Area): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Wholly on the screen that holds most of it, or else on the first. A projector may have been unplugged. */
export function keepOnScreen(window: Area, [primary, ...others]: [Area, ...Area[]]): Area {
  const screen = others.reduce(
    (best, each) => (overlap(window, each) > overlap(window, best) ? each : best),
    primary,
  );
  const width = Math.min(window.width, screen.width);
  const height = Math.min(window.height, screen.height);
  return {
    x: clamp(window.x, screen.x, screen.x + screen.width - width),
    y: clamp(window.y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}
