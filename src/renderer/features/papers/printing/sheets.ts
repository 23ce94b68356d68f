// Nothing prints a PDF directly, so its pages are drawn at print resolution and laid out as pictures.
import { refusal } from '@/renderer/lib/files/limits';
import type { FileKind } from '@/shared/domain/file-rules';
import { MAX_PRINTED_PAGES, SHEET_SIZES, type SheetName } from '@/shared/domain/paper';
import { loadPdf } from '../pdf-library';
import './sheets.css';

const MM_PER_INCH = 25.4;
/** Finer for a short job. Every page of a long one has to fit in memory at once. */
const dotsPerInch = (pages: number): number => (pages <= 20 ? 300 : pages <= 100 ? 200 : 150);

export interface SheetOptions {
  paper: SheetName;
  /** It gives the first and last page, or is null for all. */
  range: [number, number] | null;
  signal: AbortSignal;
  onPage: (done: number, total: number) => void;
}

async function drawPages(bytes: Uint8Array, { paper, range, signal, onPage }: SheetOptions): Promise<Blob[]> {
  const task = loadPdf(bytes);
  try {
    const pdf = await task.promise.catch(() => {
      throw refusal('Dokumen ini rusak atau terkunci, jadi tidak dapat dicetak.');
    });
    const [first, last] = range ?? [1, pdf.numPages];
    const total = last - first + 1;
    if (last > pdf.numPages) throw refusal(`Dokumen ini hanya ${pdf.numPages} halaman.`);
    if (total > MAX_PRINTED_PAGES)
      throw refusal(
        `Sekali cetak paling banyak ${MAX_PRINTED_PAGES} halaman. Isi halaman mana yang dicetak dahulu.`,
      );
    const { width, height } = SHEET_SIZES[paper];
    // A sticker is small enough to keep its barcode sharp however many there are.
    const dotsPerMm = dotsPerInch(paper === 'sticker' ? 1 : total) / MM_PER_INCH;
    const pictures: Blob[] = [];
    const canvas = document.createElement('canvas');
    for (let number = first; number <= last; number++) {
      signal.throwIfAborted();
      onPage(number - first, total);
      const page = await pdf.getPage(number);
      const upright = page.getViewport({ scale: 1 });
      // A wide page is turned, to use the whole sheet.
      const rotation = (page.rotate + (upright.width > upright.height ? 90 : 0)) % 360;
      const turned = page.getViewport({ scale: 1, rotation });
      const viewport = page.getViewport({
        rotation,
        scale: dotsPerMm * Math.min(width / turned.width, height / turned.height),
      });
      Object.assign(canvas, { width: Math.floor(viewport.width), height: Math.floor(viewport.height) });
      await page.render({ canvas, viewport, intent: 'print' }).promise;
      const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
      if (!picture) throw refusal(`Halaman ${number} tidak dapat disiapkan untuk dicetak.`);
      pictures.push(picture);
      page.cleanup();
    }
    return pictures;
  } finally {
    void task.destroy();
  }
}

/** Resolves once every page is in place, with the function that takes them away again. */
export async function layOutSheets(
  { bytes, kind }: { bytes: Uint8Array; kind: FileKind },
  options: SheetOptions,
): Promise<() => void> {
  const pictures = kind === 'pdf' ? await drawPages(bytes, options) : [new Blob([bytes.slice()])];
  const { width, height } = SHEET_SIZES[options.paper];
  const images = pictures.map((picture) =>
    Object.assign(new Image(), { src: URL.createObjectURL(picture), className: kind }),
  );
  const sheets = Object.assign(document.createElement('div'), { id: 'print-sheets' });
  sheets.style.setProperty('--sheet-width', `${width}mm`);
  sheets.style.setProperty('--sheet-height', `${height}mm`);
  sheets.append(...images);
  const remove = (): void => {
    sheets.remove();
    for (const { src } of images) URL.revokeObjectURL(src);
  };
  try {
    await Promise.all(
      images.map(
        (image) =>
          new Promise((resolve, reject) =>
            Object.assign(image, {
              onload: resolve,
              onerror: () => reject(refusal('Gambar ini rusak, jadi tidak dapat dicetak.')),
            }),
          ),
      ),
    );
    options.signal.throwIfAborted();
  } catch (error) {
    remove();
    throw error;
  }
  document.body.append(sheets);
  return remove;
}
