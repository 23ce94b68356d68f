// Numbers a bound page. The page keeps its size, and its content shrinks a little to leave a clear strip at the foot.
import {
  PDFArray,
  PDFDict,
  PDFName,
  PDFNumber,
  PDFRawStream,
  type PDFContext,
  type PDFPage,
  type PDFRef,
} from '@cantoo/pdf-lib';

/** These are in points on an A4 page. Printers leave the last five millimetres blank. */
const A4 = { short: 595, long: 842 };
const [STRIP, BASELINE, SIDE, FONT_SIZE] = [30, 17, 36, 8];
/** A till's receipt still needs room for the number and a few words. */
const LEAST_WIDTH = 300;
/** Helvetica's widths, as shares of its size: a digit's, and a generous average of any letter's. */
const [DIGIT, LETTER] = [0.556, 0.68];

const FONT = PDFName.of('SiplahStamp');
/** The entries of an annotation that are lists of points on its page. */
const POINT_LISTS = ['Rect', 'QuadPoints', 'Vertices', 'L', 'CL', 'InkList'].map((name) => PDFName.of(name));

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];
type Box = [left: number, bottom: number, right: number, top: number];
/** A point goes to `scale` times itself, plus `x` and `y`. */
type Shrink = Record<'scale' | 'x' | 'y', number>;

const numbersIn = (array: PDFArray): number[] =>
  array.asArray().map((_, index) => {
    const value = array.lookup(index);
    return value instanceof PDFNumber ? value.asNumber() : 0;
  });

function boxOf(array: unknown): Box | null {
  if (!(array instanceof PDFArray)) return null;
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = numbersIn(array);
  return x1 === x2 || y1 === y2
    ? null
    : [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

function visibleBox({ node }: PDFPage): Box {
  const media = boxOf(node.lookup(PDFName.of('MediaBox'))) ?? [0, 0, 612, 792];
  const crop = boxOf(node.lookup(PDFName.of('CropBox'))) ?? media;
  const [left, bottom] = [Math.max(media[0], crop[0]), Math.max(media[1], crop[1])];
  const [right, top] = [Math.min(media[2], crop[2]), Math.min(media[3], crop[3])];
  return left < right && bottom < top ? [left, bottom, right, top] : media;
}

/** From the page as it is read, with its origin at the bottom left, to the page as it is stored. */
function uprightOn({ node }: PDFPage, [left, bottom, right, top]: Box): Matrix {
  const rotate = node.lookup(PDFName.of('Rotate'));
  const turns = rotate instanceof PDFNumber ? (((rotate.asNumber() / 90) % 4) + 4) % 4 : 0;
  if (turns === 1) return [0, 1, -1, 0, right, bottom];
  if (turns === 2) return [-1, 0, 0, -1, right, top];
  return turns === 3 ? [0, -1, 1, 0, left, top] : [1, 0, 0, 1, left, bottom];
}

function moved(points: PDFArray, shrink: Shrink, context: PDFContext): PDFArray {
  return context.obj(
    numbersIn(points).map((value, index) => {
      const inner = points.lookup(index);
      if (inner instanceof PDFArray) return moved(inner, shrink, context);
      return value * shrink.scale + (index % 2 === 0 ? shrink.x : shrink.y);
    }),
  );
}

/** A stamp or an electronic signature is an annotation, and must stay on what it signs. */
function moveAnnotations(page: PDFPage, shrink: Shrink): void {
  const annotations = page.node.lookup(PDFName.of('Annots'));
  if (!(annotations instanceof PDFArray)) return;
  for (const entry of new Set(annotations.asArray())) {
    const annotation = page.doc.context.lookup(entry);
    if (!(annotation instanceof PDFDict)) continue;
    for (const name of POINT_LISTS) {
      const points = annotation.lookup(name);
      if (points instanceof PDFArray) annotation.set(name, moved(points, shrink, page.doc.context));
    }
  }
}

/** A pattern is laid on the page itself, whatever the content's scale. Some programs draw their pictures with one. */
function movedPatterns(patterns: PDFDict, { scale, x, y }: Shrink): PDFDict {
  const { context } = patterns;
  const copies = context.obj({});
  for (const name of patterns.keys()) {
    const pattern = patterns.lookup(name);
    if (!(pattern instanceof PDFDict || pattern instanceof PDFRawStream)) continue;
    const copy = pattern.clone();
    const dict = copy instanceof PDFDict ? copy : copy.dict;
    const matrix = dict.lookup(PDFName.of('Matrix'));
    const before = matrix instanceof PDFArray ? numbersIn(matrix) : [1, 0, 0, 1, 0, 0];
    dict.set(
      PDFName.of('Matrix'),
      context.obj(before.map((value, at) => value * scale + ([0, 0, 0, 0, x, y][at] ?? 0))),
    );
    copies.set(name, context.register(copy));
  }
  return copies;
}

/** Pages may share their resources, so this one gets a copy. */
function addResources({ node, doc: { context } }: PDFPage, font: PDFRef, shrink: Shrink): void {
  const copyOf = (value: unknown): PDFDict =>
    value instanceof PDFDict ? value.clone(context) : context.obj({});
  const resources = copyOf(node.lookup(PDFName.of('Resources')));
  const fonts = copyOf(resources.lookup(PDFName.of('Font')));
  fonts.set(FONT, font);
  resources.set(PDFName.of('Font'), fonts);
  const patterns = resources.lookup(PDFName.of('Pattern'));
  if (patterns instanceof PDFDict) resources.set(PDFName.of('Pattern'), movedPatterns(patterns, shrink));
  node.set(PDFName.of('Resources'), resources);
}

/** In hexadecimal, so that no letter can end the string. The font has only Western letters. */
function shown(text: string): string {
  const western = text.replace(/\s+/g, ' ').replace(/[^ -~\xa1-\xff]/gu, '?');
  return `<${Buffer.from(western, 'latin1').toString('hex')}> Tj`;
}

const operands = (values: readonly number[]): string => values.map((value) => value.toFixed(5)).join(' ');

/** `font` is Helvetica, which every reader has, so nothing is embedded and the page's own content is never decoded. */
export function stampPage(page: PDFPage, font: PDFRef, label: string, number: number, count: number): void {
  const { node, doc } = page;
  const box = visibleBox(page);
  const [a, b, c, d, e, f] = uprightOn(page, box);
  const [across, up] = [box[2] - box[0], box[3] - box[1]];
  const [width, height] = a === 0 ? [up, across] : [across, up];
  // A page of any size is fitted to the paper, and its stamp should then come out the same.
  const fitted = Math.max(Math.min(width, height) / A4.short, Math.max(width, height) / A4.long);
  const unit = Math.min(fitted, width / LEAST_WIDTH, height / (4 * STRIP));
  const scale = 1 - (STRIP * unit) / height;
  // The middle of the top edge stays where it is.
  const [x, y] = [(a * width) / 2 + c * height + e, (b * width) / 2 + d * height + f];
  const shrink = { scale, x: x * (1 - scale), y: y * (1 - scale) };

  const numbering = `${number} dari ${count}`;
  const numberingLeft = width / unit - SIDE - numbering.length * DIGIT * FONT_SIZE;
  const room = Math.floor((numberingLeft - SIDE) / (LETTER * FONT_SIZE));
  const fitting = label.length > room ? `${label.slice(0, room - 3)}...` : label;
  // The stamp is drawn first, so that nothing which the content leaves unfinished can move or hide it.
  const stamp = [
    `q ${operands([a * unit, b * unit, c * unit, d * unit, e, f])} cm BT ${FONT.asString()} ${FONT_SIZE} Tf`,
    `${SIDE} ${BASELINE} Td ${shown(fitting)} ${operands([numberingLeft - SIDE])} 0 Td ${shown(numbering)} ET Q`,
    `${operands([scale, 0, 0, scale, shrink.x, shrink.y])} cm`,
    `${operands([box[0], box[1], across, up])} re W n\n`,
  ].join('\n');
  const [stored, contents] = [node.get(PDFName.of('Contents')), node.lookup(PDFName.of('Contents'))];
  const own = contents instanceof PDFArray ? contents.asArray() : stored && contents ? [stored] : [];
  node.set(
    PDFName.of('Contents'),
    doc.context.obj([doc.context.register(doc.context.stream(stamp)), ...own]),
  );
  addResources(page, font, shrink);
  moveAnnotations(page, shrink);
}
