// Opens a PDF once, for any number of passes over its pages.
import { getDocument, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { BOOK_LIMITS } from '@/shared/bridge/books';
import { formatNumber } from '@/shared/domain/money';
import { damaged, refusal } from '../../spreadsheets/reading/refusals';

export type EachPage = <Read>(read: (page: PDFPageProxy) => Promise<Read>) => Promise<Read[]>;

/** `advice` tells the user where to get a file that is not locked. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  advice: string,
  use: (eachPage: EachPage) => Promise<Result>,
): Promise<Result> {
  // With its worker's code loaded, pdf.js runs in this process. It takes the bytes over, so it gets a copy.
  Object.assign(globalThis, { pdfjsWorker: await import('pdfjs-dist/legacy/build/pdf.worker.mjs') });
  const loading = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    maxImageSize: 0,
    disableFontFace: true,
  });
  const unreadable = (error: unknown): never => {
    if (!(error instanceof Error) || error.name !== 'PasswordException') throw damaged();
    throw refusal(`PDF ini dikunci dengan kata sandi. ${advice}`);
  };
  try {
    const pdf = await loading.promise.catch(unreadable);
    if (pdf.numPages > BOOK_LIMITS.pages)
      throw refusal(`PDF ini lebih dari ${formatNumber(BOOK_LIMITS.pages)} halaman.`);
    return await use(async (read) => {
      const pages = [];
      for (let number = 1; number <= pdf.numPages; number++) {
        pages.push(await pdf.getPage(number).then(read).catch(unreadable));
      }
      return pages;
    });
  } finally {
    await loading.destroy();
  }
}
