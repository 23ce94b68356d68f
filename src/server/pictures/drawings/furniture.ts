import {
  BARK,
  box,
  CORAL,
  GOLD,
  INK,
  line,
  shape,
  SLATE,
  STEEL,
  times,
  WHITE,
  WOOD,
  type Drawing,
} from '../shapes';

export const FURNITURE = {
  chair: (c) => [
    line('M72 44v112M128 44v112', SLATE, 6),
    box(62, 38, 76, 42, c.main, 10),
    line('M84 52h32', c.dark, 5),
    line('M60 120l-4 46M140 120l4 46', INK, 7),
    shape('M68 100h64l16 16H52z', c.main),
    box(50, 114, 100, 11, c.dark, 5),
  ],
  desk: (c) => [
    box(40, 94, 10, 70, BARK),
    box(108, 94, 54, 70, BARK),
    times(3, (i) => box(113, 102 + i * 20, 44, 16, WOOD) + line(`M129 ${110 + i * 20}h12`, INK, 3)),
    box(30, 84, 140, 13, WOOD, 5),
    box(48, 74, 46, 10, c.main),
    box(53, 65, 38, 9, GOLD),
    line('M134 62l-4-14M141 62l4-16', CORAL),
    box(127, 60, 21, 24, c.dark),
  ],
  cabinet: (c) => [
    box(58, 158, 10, 9, INK),
    box(132, 158, 10, 9, INK),
    box(50, 34, 100, 126, c.dark, 6),
    box(56, 41, 42, 112, c.main),
    box(102, 41, 42, 112, c.main),
    line('M91 90v20M109 90v20', WHITE),
    line('M66 54h22M66 62h22M112 54h22M112 62h22', c.dark, 3),
  ],
  shelf: (c) => [
    box(44, 34, 112, 132, WOOD, 5),
    times(
      3,
      (row) =>
        box(52, 42 + row * 41, 96, 34, BARK, 1) +
        times(6 - (row % 2) * 2, (i) =>
          box(
            56 + (row % 2) * 28 + i * 14,
            48 + row * 41 + (i % 2) * 4,
            12,
            28 - (i % 2) * 4,
            [c.main, WHITE, GOLD, c.light, CORAL][(i + row) % 5] ?? WHITE,
            1,
          ),
        ),
    ),
  ],
  whiteboard: (c) => [
    line('M62 128l-10 38M138 128l10 38', SLATE, 6),
    box(30, 42, 140, 90, STEEL, 6),
    box(36, 48, 128, 78, WHITE),
    line('M52 108l20-40 20 40z', c.main),
    line('M108 70h40M108 86h26', c.dark),
    line('M108 104q8-10 16 0t20-2', CORAL),
    box(116, 127, 30, 7, c.dark),
  ],
} satisfies Record<string, Drawing>;
