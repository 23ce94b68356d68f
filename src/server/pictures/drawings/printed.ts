import {
  box,
  CORAL,
  dot,
  GOLD,
  line,
  MIST,
  ring,
  shape,
  SLATE,
  STEEL,
  times,
  WHITE,
  type Drawing,
} from '../shapes';

export const PRINTED = {
  book: (c) => [
    box(54, 42, 96, 124, c.dark, 8),
    box(62, 146, 86, 15, WHITE),
    box(54, 34, 96, 116, c.main, 7),
    box(54, 34, 13, 120, c.dark, 6),
    box(78, 48, 60, 58, c.tint, 6),
    dot(123, 64, 8, GOLD),
    shape('M78 100l20-30 16 22 8-10 16 18q0 6-6 6H84q-6 0-6-6z', c.dark),
    line('M80 120h56M80 133h34', WHITE, 5),
    shape('M124 150h12v22l-6-6-6 6z', GOLD),
  ],
  openBook: (c) => [
    box(28, 70, 144, 88, c.main, 7),
    shape('M100 70q-28-18-62-10v86q34-8 62 8z', WHITE),
    shape('M100 70q28-18 62-10v86q-34-8-62 8z', '#f4f6fa'),
    times(4, (i) => line(`M50 ${78 + i * 16}q20-3 38 5`, STEEL, 3)),
    dot(131, 92, 16, c.light),
    dot(131, 92, 8, GOLD),
    line('M112 121q18-8 38-5M112 135q18-8 38-5', STEEL, 3),
    line('M100 71v82', MIST, 2),
  ],
  books: (c) => [
    times(4, (i) => {
      const x = [40, 50, 42, 56][i] ?? 40;
      const y = 140 - i * 27;
      return (
        box(x, y, 112 - i * 4, 26, [c.dark, GOLD, c.main, CORAL][i] ?? GOLD, 7) +
        box(x + 26, y + 5, 84 - i * 4, 16, WHITE) +
        line(`M${x + 34} ${y + 13}h${66 - i * 4}`, MIST, 2)
      );
    }),
  ],
  banner: (c) => [
    line('M36 46v120M164 46v120', SLATE, 5),
    box(39, 56, 122, 70, c.main, 1),
    shape('M39 108q34-16 62 0t60-4v22H39z', c.dark),
    dot(64, 82, 13, GOLD),
    line('M88 75h56M88 90h36', WHITE, 6),
  ],
  certificate: (c) => [
    box(34, 50, 132, 98, c.main, 5),
    box(42, 58, 116, 82, WHITE),
    line('M74 76h52', c.dark, 6),
    line('M60 94h80M60 106h52M58 127h28', STEEL, 3),
    shape('M120 132h24v36l-12-9-12 9z', CORAL),
    dot(132, 128, 17, GOLD),
    ring(132, 128, 10, WHITE, 2),
  ],
} satisfies Record<string, Drawing>;
