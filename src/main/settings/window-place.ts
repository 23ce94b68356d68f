export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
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
