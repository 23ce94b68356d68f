const urlOf = (folder: string): string => `${location.origin}/pdfjs/${folder}/`;

/** Where pdf.js finds its decoders and fonts. Without them a scanned page is blank. */
export const PDF_DATA = {
  wasmUrl: urlOf('wasm'),
  standardFontDataUrl: urlOf('standard_fonts'),
  cMapUrl: urlOf('cmaps'),
  iccUrl: urlOf('iccs'),
};
