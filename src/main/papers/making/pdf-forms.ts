// A bound document has no form of its own, and the fields of two files may share a name. So fields become page content.
import {
  AnnotationFlags,
  concatTransformationMatrix,
  drawObject,
  PDFArray,
  PDFBool,
  PDFDict,
  PDFDropdown,
  PDFName,
  PDFNumber,
  PDFRef,
  PDFSignature,
  PDFStream,
  PDFTextField,
  popGraphicsState,
  pushGraphicsState,
  type PDFDocument,
  type PDFPage,
} from '@cantoo/pdf-lib';

const key = (name: string): PDFName => PDFName.of(name);

function numbersOf(dict: PDFDict, name: string): number[] | undefined {
  const array = dict.lookupMaybe(key(name), PDFArray);
  return array?.asArray().map((_, index) => array.lookup(index, PDFNumber).asNumber());
}

/** The upright box around a rectangle, after a matrix has moved it. */
function boundsOf(
  [left = 0, bottom = 0, right = 0, top = 0]: number[] = [],
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[] = [],
): Record<'x' | 'y' | 'width' | 'height', number> {
  const xs = [left, right].flatMap((x) => [bottom, top].map((y) => a * x + c * y + e));
  const ys = [left, right].flatMap((x) => [bottom, top].map((y) => b * x + d * y + f));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Some programs save only a field's value, or an outdated picture of it, and leave the drawing to the reader. */
function drawValues(document: PDFDocument): void {
  const form = document.getForm();
  const isOutdated = form.acroForm.dict.lookup(key('NeedAppearances')) === PDFBool.True;
  for (const field of form.getFields()) {
    if (field instanceof PDFSignature) continue;
    const isText = field instanceof PDFTextField || field instanceof PDFDropdown;
    if (field.acroField.V() === undefined) continue;
    try {
      if (field.needsAppearancesUpdate() || (isOutdated && isText))
        field.defaultUpdateAppearances(form.getDefaultFont());
    } catch (error) {
      // The saved picture will do. Without one, the file is named as unreadable rather than bound without its value.
      if (!field.acroField.getWidgets().every((widget) => widget.AP())) throw error;
    }
  }
}

/** False for a field that is not plainly shown and printed. It stays an annotation, with its own flags. */
function stamp(page: PDFPage, widget: PDFDict): boolean {
  const flags = widget.lookupMaybe(key('F'), PDFNumber)?.asNumber() ?? 0;
  const unseen = AnnotationFlags.Hidden | AnnotationFlags.NoView;
  if (!(flags & AnnotationFlags.Print) || flags & unseen || widget.has(key('OC'))) return false;
  const { context } = page.doc;
  const normal = widget.lookupMaybe(key('AP'), PDFDict)?.get(key('N'));
  const states = context.lookup(normal);
  const ref =
    states instanceof PDFDict ? states.get(widget.lookupMaybe(key('AS'), PDFName) ?? key('Off')) : normal;
  const picture = context.lookup(ref);
  if (!(ref instanceof PDFRef) || !(picture instanceof PDFStream)) return false;
  const from = boundsOf(numbersOf(picture.dict, 'BBox'), numbersOf(picture.dict, 'Matrix'));
  const to = boundsOf(numbersOf(widget, 'Rect'));
  if (from.width === 0 || from.height === 0) return false;
  const [across, up] = [to.width / from.width, to.height / from.height];
  picture.dict.set(key('Subtype'), key('Form'));
  page.pushOperators(
    pushGraphicsState(),
    concatTransformationMatrix(across, 0, 0, up, to.x - from.x * across, to.y - from.y * up),
    drawObject(page.node.newXObject('Field', ref)),
    popGraphicsState(),
  );
  return true;
}

/** The library's own `flatten` would show hidden fields, and not fit a signature's picture to its box. */
export function flattenForm(document: PDFDocument): void {
  if (!document.catalog.getAcroForm()) return;
  drawValues(document);
  for (const page of document.getPages()) {
    const kept = page.node
      .Annots()
      ?.asArray()
      .filter((entry) => {
        const annotation = document.context.lookup(entry);
        const isWidget = annotation instanceof PDFDict && annotation.lookup(key('Subtype')) === key('Widget');
        return !(isWidget && stamp(page, annotation));
      });
    if (kept) page.node.set(key('Annots'), document.context.obj(kept));
  }
}
