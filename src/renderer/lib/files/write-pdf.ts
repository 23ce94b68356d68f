import { PageSizes, PDFDocument } from '@cantoo/pdf-lib';

/** Width and height in points. */
export type Paper = [number, number];

export interface PdfPage {
  jpeg: Blob;
  /** A scan keeps its paper. A photo goes on A4, turned its own way, inside a printer's margin. */
  paper?: Paper;
}

const MARGIN = 18;

export async function writePdf(pages: readonly PdfPage[]): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = await PDFDocument.create();
  const [short, long] = PageSizes.A4;
  for (const { jpeg, paper } of pages) {
    const image = await pdf.embedJpg(await jpeg.bytes());
    const [width, height] = paper ?? (image.width > image.height ? [long, short] : [short, long]);
    const margins = paper ? 0 : 2 * MARGIN;
    const size = image.scaleToFit(width - margins, height - margins);
    pdf
      .addPage([width, height])
      .drawImage(image, { ...size, x: (width - size.width) / 2, y: (height - size.height) / 2 });
  }
  return new Uint8Array(await pdf.save());
}
