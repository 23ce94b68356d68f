// Wide pictures with words: banners and coupons.
import { DRAWINGS, PALETTES, type ColourName, type DrawingName } from './pictures';
import { box, dot, GOLD, INK, ring, times, WHITE, type Colours } from './shapes';

export interface Poster {
  title: string;
  subtitle: string;
  /** The words on the button. */
  action?: string;
  colour: ColourName;
  /** The first is the largest. */
  drawings: [DrawingName, DrawingName, DrawingName];
}

/** `margin` keeps the words clear of a slider's arrows. `discs` are the drawings' centres and radii. */
// prettier-ignore
const FORMATS = {
  banner: { width: 1200, height: 300, margin: 84, titleSize: 44, discs: [[960, 150, 112], [796, 208, 62], [1106, 78, 56]] },
  shop:   { width: 1200, height: 240, margin: 84, titleSize: 40, discs: [[970, 120, 92], [828, 162, 54], [1100, 70, 48]] },
  coupon: { width: 600,  height: 300, margin: 36, titleSize: 42, discs: [[470, 160, 90], [378, 244, 38], [546, 58, 38]] },
} as const;
export type PosterFormat = keyof typeof FORMATS;

const FONTS = "'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

function words(text: string, x: number, y: number, size: number, attributes: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}" font-size="${size}" ${attributes}>${escaped}</text>`;
}

function button(text: string, x: number, y: number): string {
  // An SVG cannot measure its text, so the button leaves room for a wide font.
  const width = 48 + text.length * (text === text.toUpperCase() ? 14 : 11);
  return (
    box(x, y, width, 44, GOLD, 22) +
    words(text, x + width / 2, y + 29, 19, `fill="${INK}" font-weight="700" text-anchor="middle"`)
  );
}

function disc(
  name: DrawingName,
  [x, y, radius]: readonly [number, number, number],
  colours: Colours,
): string {
  const drawing = DRAWINGS[name](colours).join('');
  return (
    `<g opacity=".18">${dot(x, y + 6, radius + 2, '#000')}</g>${dot(x, y, radius, colours.tint)}` +
    `<g transform="translate(${x} ${y}) scale(${radius / 104}) translate(-100 -100)">${drawing}</g>`
  );
}

export function drawPoster(
  format: PosterFormat,
  { title, subtitle, action, colour, drawings }: Poster,
): string {
  const { width, height, margin, titleSize, discs } = FORMATS[format];
  const colours = PALETTES[colour];
  const [[centreX, centreY, radius]] = discs;
  const baseline = height / 2 - (action ? 30 : 4);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}">`,
    `<linearGradient id="sky"><stop offset=".3" stop-color="${colours.dark}"/><stop offset="1" stop-color="${colours.main}"/></linearGradient>`,
    box(0, 0, width, height, 'url(#sky)', 0),
    `<g opacity=".1">${dot(centreX, centreY, radius * 1.6, WHITE)}${ring(centreX, centreY, radius * 2.2, WHITE, 26)}${dot(0, height, 70, WHITE)}</g>`,
    `<g opacity=".35">${times(12, (i) => dot(margin + 3 + (i % 6) * 16, 26 + Math.floor(i / 6) * 16, 2.5, colours.light))}</g>`,
    ...([0, 1, 2] as const).map((index) => disc(drawings[index], discs[index], colours)),
    words(title, margin, baseline, titleSize, `fill="${WHITE}" font-weight="700"`),
    words(subtitle, margin, baseline + 40, 24, `fill="${WHITE}"`),
    action ? button(action, margin, baseline + 68) : '',
    '</svg>',
  ].join('');
}
