// pdf.js inside a worker, where there is no document to make canvases, fonts or filters with.
import { getDocument, GlobalWorkerOptions, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { BEST_PIXELS } from './fit';
import { CAUSES, MAX_PIXELS, refusal } from './limits';
import { PDF_DATA } from './pdf-data';
import type { Paper } from './write-pdf';

interface Surface {
  canvas: OffscreenCanvas;
  context: OffscreenCanvasRenderingContext2D | null;
}

class CanvasFactory {
  create(width: number, height: number): Surface {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) };
  }
  getNoAlphaContext(canvas: OffscreenCanvas): Surface['context'] {
    return canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  }
  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }
  destroy(surface: Surface): void {
    this.reset(surface, 0, 0);
  }
}

const none = (): string => 'none';

class FilterFactory {
  addFilter = none;
  addAlphaFilter = none;
  addLuminosityFilter = none;
  addKnockoutFilter = none;
  destroy = none;
}

/** Nothing needs closing: pdf.js's own worker ends with the one that started it. */
export async function openPdf(file: Blob): Promise<PDFDocumentProxy> {
  GlobalWorkerOptions.workerPort ??= new Worker(workerUrl, { type: 'module' });
  return getDocument({
    data: await file.bytes(),
    CanvasFactory,
    FilterFactory,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: true,
    maxImageSize: MAX_PIXELS,
    stopAtErrors: true,
    ...PDF_DATA,
  }).promise.catch((error: unknown) => {
    const locked = error instanceof Error && error.name === 'PasswordException';
    throw refusal(locked ? CAUSES.lockedPdf : CAUSES.damagedPdf);
  });
}

export async function drawPage(
  pdf: PDFDocumentProxy,
  number: number,
): Promise<{ picture: ImageBitmap; paper: Paper }> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.sqrt(BEST_PIXELS / (width * height)) });
  const canvas = new OffscreenCanvas(Math.floor(viewport.width), Math.floor(viewport.height));
  // Drawing for print does not wait for animation frames.
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: 'print' }).promise;
  page.cleanup();
  return { picture: canvas.transferToImageBitmap(), paper: [width, height] };
}
