import type { TDocumentDefinitions } from 'pdfmake/interfaces';

type PdfMake = typeof import('pdfmake');

/** The self-contained build: pdfmake's Node entry reads data from node_modules, which a packaged app lacks. */
async function loadPdfMake(): Promise<PdfMake> {
  const [{ default: pdfMake }, { default: fonts }] = await Promise.all([
    import('pdfmake/build/pdfmake.js'),
    import('pdfmake/build/vfs_fonts.js'),
  ]);
  pdfMake.addVirtualFileSystem(fonts);
  pdfMake.setUrlAccessPolicy(() => false);
  // This build honours the policy, but has no setter for it.
  return Object.assign(pdfMake, { localAccessPolicy: () => false });
}

let loading: Promise<PdfMake> | undefined;

/** pdfmake is large, so it loads with the first document and not at start. */
export const pdfMakeLoaded = (): Promise<PdfMake> => (loading ??= loadPdfMake());

export async function renderPdf(definition: TDocumentDefinitions): Promise<Uint8Array<ArrayBuffer>> {
  const pdfMake = await pdfMakeLoaded();
  return new Uint8Array(await pdfMake.createPdf(definition).getBuffer());
}
