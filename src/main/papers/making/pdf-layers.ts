import { PDFArray, PDFDict, PDFName, type PDFDocument, type PDFObjectCopier } from '@cantoo/pdf-lib';

const PROPERTIES = PDFName.of('OCProperties');

/**
 * Adds a file's layers to the bound document, each on or off as it was. A reader shows any layer that is not listed.
 * The copier must be the one that copied the pages, so that both name the same layers.
 */
export function carryLayers(source: PDFDocument, target: PDFDocument, copier: PDFObjectCopier): void {
  const layers = source.getOptionalContentGroups();
  if (layers.length === 0) return;
  const { catalog, context } = target;
  if (!catalog.has(PROPERTIES)) catalog.set(PROPERTIES, context.obj({ OCGs: [], D: { OFF: [], AS: [] } }));
  const properties = catalog.lookup(PROPERTIES, PDFDict);
  const defaults = properties.lookup(PDFName.of('D'), PDFDict);
  for (const { ref, visible } of layers) {
    const copy = copier.copy(ref);
    properties.lookup(PDFName.of('OCGs'), PDFArray).push(copy);
    if (!visible) defaults.lookup(PDFName.of('OFF'), PDFArray).push(copy);
  }
  // These rules switch a layer for printing, as a watermark's do.
  const rules = source.catalog
    .lookup(PROPERTIES, PDFDict)
    .lookupMaybe(PDFName.of('D'), PDFDict)
    ?.lookupMaybe(PDFName.of('AS'), PDFArray);
  for (const rule of rules?.asArray() ?? [])
    defaults.lookup(PDFName.of('AS'), PDFArray).push(copier.copy(rule));
}
