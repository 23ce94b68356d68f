import {
  BARK,
  box,
  CORAL,
  dot,
  GOLD,
  INK,
  line,
  MIST,
  oval,
  ring,
  shape,
  STEEL,
  times,
  turned,
  WHITE,
  WOOD,
  type Drawing,
} from '../shapes';

const RAINBOW = [CORAL, '#fb9a3c', GOLD, '#4cb877', '#4a90e2'];

export const STATIONERY = {
  ream: (c) => [
    shape('M34 112l72-36 62 28-72 38z', c.main),
    shape('M34 112l62 30v26l-62-30z', c.dark),
    shape('M96 142l72-38v26l-72 38z', WHITE),
    line('M100 147l64-34M100 154l64-34M100 161l64-34', MIST, 2),
    shape('M58 100l24-12 62 29-24 12z', WHITE),
    shape('M58 124l16 8v25l-16-8z', c.light),
    shape('M50 66l62-30 50 24-62 32z', WHITE),
    line('M80 64l32-16M92 70l32-16M104 76l20-10', c.light, 3),
  ],
  sheets: (c) => [
    turned(-14, box(54, 42, 88, 116, GOLD)),
    turned(10, box(58, 42, 88, 116, c.main)),
    box(56, 46, 88, 116, WHITE),
    box(68, 60, 40, 8, c.main),
    times(5, (i) => line(`M70 ${86 + i * 14}h${i === 4 ? 34 : 60}`, MIST)),
  ],
  notebook: (c) => [
    box(62, 40, 90, 126, WHITE, 7),
    box(54, 36, 92, 128, c.main, 7),
    box(54, 36, 16, 128, c.dark, 7),
    box(82, 60, 52, 32, WHITE, 5),
    line('M90 71h36M90 81h22', c.light, 3),
    times(7, (i) => line(`M48 ${50 + i * 17}h14`, INK)),
  ],
  envelope: (c) => [
    turned(-8, box(38, 56, 124, 84, c.main, 6)),
    box(36, 72, 128, 86, WHITE, 6),
    line('M41 153l44-40M159 153l-44-40', MIST, 3),
    shape('M38 73h124l-62 52z', c.light),
    dot(100, 120, 10, c.dark),
  ],
  pens: (c) => [
    turned(
      24,
      times(3, (i) => {
        const x = 62 + i * 30;
        const ink = [c.main, INK, c.dark][i] ?? INK;
        return (
          box(x, 44, 16, 100, WHITE) +
          box(x + 6, 80, 4, 50, ink) +
          box(x, 34, 16, 46, ink, 6) +
          box(x + 13, 42, 6, 32, STEEL) +
          box(x, 122, 16, 24, ink) +
          shape(`M${x + 1} 146h14l-7 18z`, STEEL)
        );
      }),
    ),
  ],
  pencil: (c) => [
    turned(
      32,
      times(2, (i) => {
        const x = 76 + i * 30;
        return (
          box(x, 28, 20, 20, CORAL, 6) +
          box(x, 50, 20, 92, i ? GOLD : c.main, 0) +
          box(x + 13, 50, 7, 92, i ? '#e8a825' : c.dark, 0) +
          box(x, 42, 20, 10, STEEL, 0) +
          shape(`M${x} 142h20l-10 28z`, '#f3d5a8') +
          shape(`M${x + 6} 159h8l-4 11z`, INK)
        );
      }),
    ),
  ],
  marker: (c) => [
    line('M92 158q14-16 24-4t22-2 22-2', c.main, 6),
    turned(
      38,
      box(85, 26, 30, 24, c.dark, 7),
      box(83, 42, 34, 88, WHITE, 5),
      box(83, 62, 34, 44, c.main, 0),
      line('M100 72v24', WHITE, 5),
      shape('M86 130h28l-6 20H92z', c.dark),
      shape('M94 150h12v10l-12 8z', INK),
    ),
  ],
  crayons: (c) => [
    times(5, (i) => {
      const x = 57 + i * 18;
      const y = 58 - (i % 2) * 10;
      const wax = RAINBOW[i] ?? c.main;
      return box(x, y, 14, 60, wax, 1) + shape(`M${x + 1} ${y}l4-14h4l4 14z`, wax);
    }),
    shape('M50 88q50 26 100 0v72q0 6-6 6H56q-6 0-6-6z', c.main),
    oval(100, 132, 32, 17, WHITE),
    line('M82 135q6-12 12-3t12-2 12 0', c.dark),
  ],
  eraser: (c) => [
    turned(
      -22,
      box(40, 78, 120, 54, MIST, 12),
      box(40, 72, 120, 48, WHITE, 12),
      box(82, 76, 80, 58, c.dark),
      box(82, 70, 80, 50, c.main),
      line('M98 88h46M98 102h26', WHITE, 5),
    ),
    dot(72, 160, 3, STEEL),
    dot(86, 156, 2, STEEL),
  ],
  ruler: (c) => [
    shape('M52 38v100h100zM68 78l44 44H68z', c.main),
    times(6, (i) => line(`M54 ${60 + i * 13}h6`, WHITE, 2)),
    box(34, 144, 132, 24, GOLD),
    times(12, (i) => line(`M${44 + i * 10} 146v${i % 2 ? 6 : 11}`, BARK, 2)),
  ],
  scissors: (c) => [
    shape('M130 34q8 8 2 22l-38 70-12-8z', STEEL),
    shape('M70 34q-8 8-2 22l38 70 12-8z', '#8f9bb0'),
    line('M90 118l-8 12M110 118l8 12', c.dark, 11),
    ring(72, 144, 17, c.main, 10),
    ring(128, 144, 17, c.main, 10),
    dot(100, 101, 5, INK),
  ],
  stapler: (c) => [
    box(34, 142, 132, 18, INK, 8),
    box(44, 137, 28, 6, STEEL),
    box(134, 108, 26, 38, c.dark, 6),
    turned(
      14,
      box(48, 100, 104, 14, STEEL),
      shape('M38 102q0-28 28-28h76q20 0 20 28z', c.main),
      line('M62 85h40', c.light, 5),
    ),
    dot(147, 126, 5, MIST),
  ],
  glue: (c) => [
    shape('M78 62l5-28h6l5 28z', CORAL),
    box(72, 58, 28, 18, CORAL),
    box(56, 74, 60, 92, WHITE, 14),
    box(56, 98, 60, 46, c.main, 0),
    shape('M86 106q20 28 0 30-20-2 0-30z', WHITE),
    box(124, 94, 26, 72, c.dark, 5),
    box(124, 112, 26, 38, GOLD, 0),
  ],
  tape: (c) => [
    shape('M94 140h72l-5 6 5 6-5 6 5 4H94z', c.light),
    dot(94, 106, 56, c.main),
    ring(94, 106, 44, c.dark, 2),
    dot(94, 106, 33, WOOD),
    dot(94, 106, 26, c.tint),
  ],
  binder: (c) => [
    times(3, (i) => {
      const x = 44 + i * 39;
      return (
        box(x, 40, 35, 126, [c.main, GOLD, c.dark][i] ?? GOLD, 5) +
        box(x + 7, 52, 21, 56, WHITE) +
        line(`M${x + 12} 64h11M${x + 12} 74h11`, STEEL, 3) +
        dot(x + 17.5, 140, 8, WHITE) +
        dot(x + 17.5, 140, 4, INK)
      );
    }),
  ],
  folder: (c) => [
    shape('M36 58q0-8 8-8h34l12 12h66q8 0 8 8v84H36z', c.dark),
    turned(-4, box(50, 70, 102, 70, WHITE), line('M62 81h56', MIST)),
    box(32, 90, 136, 70, c.main, 8),
    box(46, 132, 42, 14, WHITE),
  ],
  stamp: (c) => [
    dot(100, 56, 21, BARK),
    shape('M91 70h18l6 42H85z', BARK),
    dot(93, 49, 6, WOOD),
    box(58, 108, 84, 22, WOOD, 6),
    box(62, 130, 76, 8, INK, 1),
    box(46, 148, 108, 18, c.main, 6),
    box(56, 144, 88, 8, c.dark),
  ],
} satisfies Record<string, Drawing>;
