import {
  box,
  dot,
  GOLD,
  INK,
  line,
  MIST,
  ring,
  shape,
  SLATE,
  STEEL,
  times,
  turned,
  WHITE,
  type Drawing,
} from '../shapes';

export const ELECTRONICS = {
  laptop: (c) => [
    box(42, 56, 116, 84, INK, 7),
    box(49, 63, 102, 68, c.main, 2),
    shape('M49 131l32-40 22 24 16-14 32 30z', c.dark),
    dot(128, 81, 9, GOLD),
    shape('M26 140h148q0 16-16 16H42q-16 0-16-16z', STEEL),
    box(84, 140, 32, 5, SLATE, 2),
  ],
  monitor: (c) => [
    box(90, 124, 20, 32, SLATE),
    box(68, 154, 64, 9, STEEL),
    box(34, 44, 132, 88, INK, 7),
    box(41, 51, 118, 70, c.main, 2),
    box(54, 62, 56, 46, WHITE),
    times(3, (i) => box(63 + i * 14, 90 - i * 9, 10, 12 + i * 9, c.dark, 1)),
    line('M120 68h28M120 80h20M120 92h24', c.light),
  ],
  tablet: (c) => [
    box(54, 34, 92, 130, INK, 11),
    box(61, 44, 78, 106, c.main),
    times(9, (i) =>
      box(
        69 + (i % 3) * 22,
        56 + Math.floor(i / 3) * 24,
        17,
        17,
        [WHITE, GOLD, c.light, c.dark][i % 4] ?? WHITE,
        5,
      ),
    ),
    dot(100, 157, 3, STEEL),
  ],
  projector: (c) => [
    shape('M124 104L84 38h84z', c.light),
    box(48, 146, 16, 12, INK),
    box(136, 146, 16, 12, INK),
    box(32, 92, 136, 58, WHITE, 13),
    shape('M32 136h136q0 14-13 14H45q-13 0-13-14z', MIST),
    dot(126, 116, 27, INK),
    dot(126, 116, 18, c.main),
    dot(120, 110, 6, WHITE),
    times(4, (i) => line(`M${48 + i * 10} 107v18`, STEEL)),
    box(48, 86, 24, 7, c.dark),
  ],
  screen: (c) => [
    line('M100 124v20l-26 22M100 144l26 22', SLATE, 5),
    box(44, 44, 112, 80, WHITE, 0),
    box(36, 36, 128, 11, INK, 5),
    box(40, 121, 120, 6, INK),
    dot(78, 84, 22, c.main),
    shape('M78 84V62a22 22 0 0 1 22 22z', GOLD),
    line('M114 72h28M114 85h28M114 98h16', c.light, 5),
  ],
  printer: (c) => [
    box(64, 38, 72, 50, WHITE),
    box(48, 70, 104, 20, c.dark, 6),
    box(32, 82, 136, 62, c.main, 11),
    box(54, 116, 92, 12, INK),
    box(64, 121, 72, 45, WHITE, 2),
    line('M76 136h48M76 149h30', STEEL),
    dot(150, 99, 5, GOLD),
    dot(136, 99, 4, WHITE),
  ],
  ink: (c) => [
    times(3, (i) => {
      const x = 42 + i * 41;
      const ink = [c.main, INK, GOLD][i] ?? INK;
      return (
        shape(`M${x + 11} 72l4-22h5l4 22z`, STEEL) +
        box(x + 7, 68, 21, 18, ink) +
        box(x, 84, 35, 80, WHITE, 9) +
        box(x, 106, 35, 42, ink, 0) +
        shape(`M${x + 17.5} 114q16 24 0 25-16-1 0-25z`, WHITE)
      );
    }),
  ],
  speaker: (c) => [
    line('M84 42V32h32v10', SLATE, 5),
    box(60, 40, 80, 126, INK, 11),
    dot(100, 70, 15, SLATE),
    dot(100, 70, 7, c.light),
    dot(100, 126, 29, c.main),
    dot(100, 126, 20, c.dark),
    dot(100, 126, 8, INK),
    line('M152 88q10 16 0 32M163 78q16 26 0 52M48 88q-10 16 0 32M37 78q-16 26 0 52', c.main),
  ],
  microphone: (c) => [
    turned(
      30,
      shape('M85 82h30l-7 86H92z', INK),
      dot(100, 58, 27, STEEL),
      line('M80 46h40M76 58h48M80 70h40M91 37v42M109 37v42', MIST, 2),
      box(80, 78, 40, 12, c.main),
      box(96, 104, 8, 18, c.main),
    ),
  ],
  router: (c) => [
    line('M50 122V70M150 122V70', INK, 7),
    box(32, 118, 136, 38, WHITE, 12),
    box(44, 154, 112, 6, STEEL),
    times(4, (i) => dot(52 + i * 14, 137, 4, c.main)),
    line('M124 137h28', STEEL),
    line('M68 66q32-28 64 0M80 82q20-17 40 0', c.main, 7),
    dot(100, 98, 7, c.dark),
  ],
  keyboard: (c) => [
    line('M80 96q0-30 34-30t40 34', SLATE, 3),
    box(24, 96, 110, 56, INK, 8),
    times(14, (i) => box(32 + (i % 7) * 14, 104 + Math.floor(i / 7) * 14, 10, 10, i ? MIST : GOLD, 2)),
    box(46, 133, 66, 10, c.main, 2),
    box(140, 100, 34, 52, c.main, 17),
    line('M157 109v11', WHITE),
  ],
  flashDrive: (c) => [
    turned(
      40,
      box(83, 36, 34, 38, STEEL),
      box(90, 46, 7, 9, INK, 1),
      box(103, 46, 7, 9, INK, 1),
      box(75, 70, 50, 94, c.main, 12),
      box(88, 86, 24, 42, c.dark, 6),
      dot(100, 148, 6, c.tint),
    ),
  ],
  calculator: (c) => [
    box(54, 34, 92, 132, c.dark, 11),
    box(64, 46, 72, 28, '#dcefdc'),
    line('M104 54v12M114 54h12v12h-12z', INK, 3),
    times(12, (i) =>
      box(64 + (i % 4) * 19, 86 + Math.floor(i / 4) * 24, 15, 18, i % 4 === 3 ? GOLD : WHITE, 4),
    ),
  ],
  fan: (c) => [
    box(95, 110, 10, 48, STEEL),
    box(68, 154, 64, 12, c.dark, 6),
    dot(100, 80, 48, WHITE),
    times(
      3,
      (i) =>
        `<g transform="rotate(${i * 120} 100 80)">${shape('M100 80q-28-30-2-40 32 4 2 40z', c.main)}</g>`,
    ),
    ring(100, 80, 48, STEEL, 4),
    dot(100, 80, 9, c.dark),
  ],
} satisfies Record<string, Drawing>;
