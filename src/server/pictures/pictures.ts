import { ACTIVITIES } from './drawings/activities';
import { ELECTRONICS } from './drawings/electronics';
import { FURNITURE } from './drawings/furniture';
import { PRINTED } from './drawings/printed';
import { STATIONERY } from './drawings/stationery';
import { UPKEEP } from './drawings/upkeep';
import { BARK, box, dot, line, oval, WHITE, WOOD, type Colours, type Drawing } from './shapes';

export const DRAWINGS = { ...STATIONERY, ...PRINTED, ...ELECTRONICS, ...FURNITURE, ...ACTIVITIES, ...UPKEEP };
export type DrawingName = keyof typeof DRAWINGS;

export const PALETTES = {
  blue: { main: '#3f83e8', dark: '#2859ad', light: '#a9cbfa', tint: '#e0ecfd' },
  green: { main: '#37ab6c', dark: '#227a4b', light: '#a3e0bd', tint: '#ddf3e5' },
  red: { main: '#e9574f', dark: '#b23732', light: '#f9b7b1', tint: '#fde5e2' },
  orange: { main: '#f58b2e', dark: '#c4620f', light: '#fccb9a', tint: '#fdebd5' },
  purple: { main: '#8a68dd', dark: '#5f43a8', light: '#cbbaf5', tint: '#eae3fb' },
  teal: { main: '#1fa9b2', dark: '#12767f', light: '#97dde1', tint: '#d8f1f2' },
  black: { main: '#414c60', dark: '#232b39', light: '#aab4c5', tint: '#e2e7f0' },
} satisfies Record<string, Colours>;
export type ColourName = keyof typeof PALETTES;

/** What surrounds a drawing. The name is also its folder under `/static`. */
const FRAMES = {
  products: (drawing, { tint, light }) =>
    `${box(0, 0, 200, 200, tint, 0)}<g opacity=".35">${dot(100, 100, 80, light)}</g>` +
    `<g opacity=".1">${oval(100, 169, 60, 6, '#000')}</g>${drawing}`,
  closeups: (drawing, { light, tint }) =>
    `${box(0, 0, 200, 200, light, 0)}<g opacity=".4">${dot(170, 30, 70, tint)}${dot(14, 186, 44, tint)}</g>` +
    `<g transform="translate(100 104) rotate(-8) scale(1.4) translate(-100 -100)">${drawing}</g>`,
  scenes: (drawing, { tint, light }) =>
    `${box(0, 0, 200, 200, tint, 0)}${box(132, 14, 54, 62, WHITE)}${box(136, 18, 46, 54, light, 1)}` +
    `${line('M159 18v54M136 45h46', WHITE, 3)}${box(0, 164, 200, 36, WOOD, 0)}${box(0, 190, 200, 10, BARK, 0)}` +
    `<g opacity=".15">${oval(88, 175, 50, 5, '#000')}</g><g transform="translate(10 44) scale(.78)">${drawing}</g>`,
  shops: (drawing, { main, tint }) =>
    `${box(0, 0, 200, 200, main, 0)}${dot(100, 100, 84, tint)}<g transform="translate(16 15) scale(.84)">${drawing}</g>`,
} satisfies Record<string, (drawing: string, colours: Colours) => string>;

export const FRAME_NAMES = Object.keys(FRAMES);

export function picturePath(frame: keyof typeof FRAMES, drawing: DrawingName, colour: ColourName): string {
  return `${frame}/${drawing}-${colour}.svg`;
}

function lookUp<Value>(table: Record<string, Value>, name = ''): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The SVG for a path that `picturePath` gave; null for any other. */
export function drawPicture(path: string): string | null {
  const [, frameName, drawingName, colourName] = /^(\w+)\/(\w+)-(\w+)\.svg$/.exec(path) ?? [];
  const frame = lookUp(FRAMES, frameName);
  const draw = lookUp<Drawing>(DRAWINGS, drawingName);
  const colours = lookUp<Colours>(PALETTES, colourName);
  if (!frame || !draw || !colours) return null;
  const content = frame(draw(colours).join(''), colours);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 200 200">${content}</svg>`;
}
