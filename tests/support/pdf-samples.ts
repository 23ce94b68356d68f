import { PDFDocument, PDFName, PDFString, StandardFonts } from '@cantoo/pdf-lib';

/** A page whose only ink is a field's value, saved without a picture of it, as form fillers on the web do. */
export async function filledForm(value: string, field = {}, form = {}) {
  const pdf = await PDFDocument.create();
  const { context, catalog } = pdf;
  const page = pdf.addPage([600, 800]);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const widget = context.register(
    context.obj({
      Type: 'Annot',
      Subtype: 'Widget',
      FT: 'Tx',
      F: 4,
      T: PDFString.of('nilai'),
      V: PDFString.of(value),
      Rect: [50, 600, 550, 700],
      P: page.ref,
      ...field,
    }),
  );
  page.node.addAnnot(widget);
  const defaults = { DA: PDFString.of('/Helv 70 Tf 0 g'), DR: { Font: { Helv: font.ref } } };
  catalog.set(
    PDFName.of('AcroForm'),
    context.obj({ Fields: [widget], NeedAppearances: true, ...defaults, ...form }),
  );
  return pdf;
}

/** A page with the text `shown` in a layer that is on, and `hidden` with a black half page in one that is off. */
export async function layeredPage(shown: string, hidden: string, by: 'list' | 'base' = 'list') {
  const pdf = await PDFDocument.create();
  const { context, catalog } = pdf;
  const page = pdf.addPage([600, 800]);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const [on, off] = [shown, hidden].map((name) =>
    context.register(context.obj({ Type: 'OCG', Name: PDFString.of(name) })),
  );
  const content = `/OC /A BDC BT /F 70 Tf 50 700 Td (${shown}) Tj ET EMC /OC /B BDC BT /F 70 Tf 50 500 Td (${hidden}) Tj ET 0 0 600 400 re f EMC`;
  page.node.set(PDFName.of('Contents'), context.register(context.stream(content)));
  page.node.set(
    PDFName.of('Resources'),
    context.obj({ Font: { F: font.ref }, Properties: { A: on, B: off } }),
  );
  const D = by === 'list' ? { OFF: [off] } : { BaseState: 'OFF', ON: [on] };
  catalog.set(PDFName.of('OCProperties'), context.obj({ OCGs: [on, off], D }));
  return pdf;
}

export const bytesOf = async (pdf: PDFDocument) =>
  Buffer.from(await pdf.save({ updateFieldAppearances: false }));

/** As a careless script serves it. */
export const withPrefix = (pdf: Buffer) => Buffer.concat([Buffer.from('X-Powered-By: PHP\r\n\r\n'), pdf]);
