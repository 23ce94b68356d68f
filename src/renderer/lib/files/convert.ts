import { fitPage } from './fit';
import { decodePicture, encodeJpeg } from './pictures';
import type { Offer, Source } from './triage';
import type { Paper, PdfPage } from './write-pdf';

/** A new file, and a picture of each of its pages exactly as it holds them. */
export interface Converted {
  file: File;
  pages: Blob[];
}

export type OnPage = (page: number, of: number) => void;
type Draw = () => Promise<{ picture: ImageBitmap; paper?: Paper }>;

/** More than a PDF's own structure takes for one page. */
const PAGE_OVERHEAD = 2000;

const renamed = ({ name }: File, extension: string): string => `${name.replace(/\.[^.]*$/, '')}.${extension}`;

function drawing(source: Source): Draw {
  return async () => ({ picture: await decodePicture(source) });
}

/** One decoded page at a time, since each can take hundreds of megabytes. */
async function fitted(draw: Draw, bytesLeft: number, pagesLeft: number): Promise<PdfPage> {
  const { picture, paper } = await draw();
  const jpeg = await fitPage((step) => encodeJpeg(picture, step), bytesLeft, pagesLeft);
  picture.close();
  return { jpeg, paper };
}

async function toPdf(first: File, draws: Draw[], maxBytes: number, onPage: OnPage): Promise<Converted> {
  const pages: PdfPage[] = [];
  let bytesLeft = maxBytes - PAGE_OVERHEAD * (draws.length + 1);
  for (const [index, draw] of draws.entries()) {
    onPage(index + 1, draws.length);
    const page = await fitted(draw, bytesLeft, draws.length - index);
    bytesLeft -= page.jpeg.size;
    pages.push(page);
  }
  const { writePdf } = await import('./write-pdf');
  const file = new File([await writePdf(pages)], renamed(first, 'pdf'));
  return { file, pages: pages.map(({ jpeg }) => jpeg) };
}

async function scannedPages(file: File): Promise<Draw[]> {
  const { drawPage, openPdf } = await import('./read-pdf');
  const pdf = await openPdf(file);
  return Array.from({ length: pdf.numPages }, (_, index) => () => drawPage(pdf, index + 1));
}

/** Carries out an offer: one file from all its sources for `join`, and otherwise one from each. */
export async function convert(
  { remedy, sources }: Offer,
  maxBytes: number,
  onPage: OnPage,
): Promise<Converted[]> {
  const results: Converted[] = [];
  for (const [index, source] of sources.entries()) {
    const { file } = source;
    if (remedy === 'join') return [await toPdf(file, sources.map(drawing), maxBytes, onPage)];
    if (remedy === 'shrinkScan') results.push(await toPdf(file, await scannedPages(file), maxBytes, onPage));
    else if (remedy === 'toPdf') results.push(await toPdf(file, [drawing(source)], maxBytes, onPage));
    else {
      onPage(index + 1, sources.length);
      const { jpeg } = await fitted(drawing(source), maxBytes, 1);
      results.push({ file: new File([jpeg], renamed(file, 'jpg')), pages: [jpeg] });
    }
  }
  return results;
}
