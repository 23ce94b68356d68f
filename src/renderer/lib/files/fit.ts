import { CAUSES, refusal } from './limits';

export interface Step {
  /** An area and not a side, so that a long screenshot of a receipt keeps its width. */
  pixels: number;
  quality: number;
}

export const BEST_PIXELS = 6_000_000;

/** From 250 dpi on A4 down to 125, below which small print stops being legible. */
const STEPS: readonly Step[] = [
  { pixels: BEST_PIXELS, quality: 0.85 },
  { pixels: 4_000_000, quality: 0.75 },
  { pixels: 2_500_000, quality: 0.65 },
  { pixels: 1_500_000, quality: 0.5 },
];

/**
 * Encodes one of `pagesLeft` pages as well as its share of `bytesLeft` allows. A dense page may take more than
 * its share at the last step, since later ones may need less.
 */
export async function fitPage(
  encode: (step: Step) => Promise<Blob>,
  bytesLeft: number,
  pagesLeft: number,
): Promise<Blob> {
  for (const step of STEPS) {
    const jpeg = await encode(step);
    if (jpeg.size <= (step === STEPS.at(-1) ? bytesLeft : bytesLeft / pagesLeft)) return jpeg;
  }
  throw refusal(CAUSES.illegible);
}
