import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepOnScreen } from '@/main/settings/window-place';

const laptop = { x: 0, y: 0, width: 1366, height: 728 };
const projector = { x: -1920, y: 0, width: 1920, height: 1080 };

test.each([
  [
    'stays on a second screen',
    { x: -1500, y: 90, width: 1200, height: 900 },
    [projector],
    { x: -1500, y: 90, width: 1200, height: 900 },
  ],
  [
    'comes back when that screen is gone',
    { x: -1500, y: 90, width: 1200, height: 900 },
    [],
    { x: 0, y: 0, width: 1200, height: 728 },
  ],
  [
    'goes to the screen that holds most of it',
    { x: -600, y: 0, width: 800, height: 600 },
    [projector],
    { x: -800, y: 0, width: 800, height: 600 },
  ],
])('a window %s', (_name, window, others, expected) => {
  expect(keepOnScreen(window, [laptop, ...others])).toEqual(expected);
});

test('a window always ends wholly on one screen', () => {
  const [position, size] = [fc.integer({ min: -40_000, max: 40_000 }), fc.integer({ min: 1, max: 9000 })];
  fc.assert(
    fc.property(fc.record({ x: position, y: position, width: size, height: size }), (window) => {
      const { x, y, width, height } = keepOnScreen(window, [laptop, projector]);
      return [laptop, projector].some(
        (screen) =>
          x >= screen.x && y >= 0 && x + width <= screen.x + screen.width && y + height <= screen.height,
      );
    }),
    { seed: 10 },
  );
});
