// The few SVG shapes that the drawings are made of, on a canvas of 200 by 200.

export interface Colours {
  main: string;
  dark: string;
  light: string;
  tint: string;
}

export type Drawing = (colours: Colours) => string[];

export const INK = '#2f3a4c';
export const SLATE = '#64748b';
export const STEEL = '#b6c0cf';
export const MIST = '#dfe5ee';
export const WHITE = '#ffffff';
export const GOLD = '#fbc646';
export const CORAL = '#f4735f';
export const WOOD = '#dba566';
export const BARK = '#a8703a';

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 3): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`;
}

export function dot(x: number, y: number, radius: number, fill: string): string {
  return oval(x, y, radius, radius, fill);
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, colour: string, width = 4): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function ring(x: number, y: number, radius: number, colour: string, width: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** Turned about the middle of the canvas. */
export function turned(degrees: number, ...parts: string[]): string {
  return `<g transform="rotate(${degrees} 100 100)">${parts.join('')}</g>`;
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}
