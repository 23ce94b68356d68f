import {
  BARK,
  box,
  dot,
  GOLD,
  line,
  MIST,
  shape,
  SLATE,
  STEEL,
  turned,
  WHITE,
  type Drawing,
} from '../shapes';

export const UPKEEP = {
  broom: (c) => [
    turned(
      24,
      box(96, 22, 9, 94, BARK, 4),
      shape('M82 120h37l15 50H67z', GOLD),
      line('M88 138l-6 30M100 138v30M113 138l6 30', '#d89a1f', 2),
      shape('M90 104h21q10 6 11 24H79q1-18 11-24z', c.main),
    ),
  ],
  bucket: (c) => [
    line('M54 88q0-52 46-52t46 52', SLATE),
    dot(84, 80, 15, WHITE),
    dot(106, 74, 18, WHITE),
    dot(126, 82, 11, WHITE),
    shape('M54 90h92l-10 70q-1 6-8 6H72q-7 0-8-6z', c.main),
    box(48, 84, 104, 13, c.dark, 6),
    line('M74 110l4 40', c.light, 5),
  ],
  bin: (c) => [
    box(86, 38, 28, 14, c.dark, 6),
    shape('M58 64h84l-8 96q-1 6-7 6H73q-6 0-7-6z', c.main),
    box(50, 48, 100, 18, c.dark, 7),
    line('M80 84l3 62M100 84v62M120 84l-3 62', c.light, 6),
  ],
  soap: (c) => [
    line('M100 66V44H76l-4 6', SLATE, 8),
    box(86, 62, 28, 16, c.dark),
    box(66, 76, 68, 90, c.main, 17),
    box(78, 100, 44, 46, WHITE, 8),
    shape('M100 108q20 28 0 30-20-2 0-30z', c.main),
    dot(150, 72, 11, WHITE),
    dot(140, 48, 6, WHITE),
    dot(50, 96, 8, WHITE),
  ],
  firstAid: (c) => [
    line('M78 70V52h44v18', c.dark, 8),
    box(36, 66, 128, 96, WHITE, 13),
    shape('M36 146h128v3q0 13-13 13H49q-13 0-13-13z', MIST),
    dot(100, 110, 30, c.main),
    line('M100 95v30M85 110h30', WHITE, 11),
  ],
  tools: (c) => [
    turned(
      45,
      box(92, 66, 16, 104, STEEL, 8),
      dot(100, 52, 24, STEEL),
      box(91, 24, 18, 30, c.tint, 4),
      dot(100, 158, 4, c.tint),
    ),
    turned(
      -45,
      box(96, 36, 8, 76, SLATE, 1),
      shape('M93 42l3-14h8l3 14z', SLATE),
      box(86, 106, 28, 64, c.main, 11),
      line('M95 120v36M105 120v36', c.dark, 3),
    ),
  ],
} satisfies Record<string, Drawing>;
