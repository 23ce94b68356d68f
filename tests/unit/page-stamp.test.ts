import { degrees, PDFDocument, PDFName, type PDFPage } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { Binder } from '@/main/papers/making/binder';
import { poppler } from '../support/poppler';

async function stamped(draw: (page: PDFPage) => void, label = 'BNU01 · PO-1') {
  const source = await PDFDocument.create();
  draw(source.addPage([595, 842]));
  const binder = await Binder.create('Uji');
  const [page] = await binder.add(await source.save());
  binder.number([{ page, label }]);
  const pdf = Buffer.from(await binder.save([]));
  const picture = poppler('pdftoppm', ['-r', '72', '-gray', '-cropbox'], pdf);
  const [head, width, height] = /^P5\n(\d+) (\d+)\n255\n/.exec(picture.toString('latin1'))!;
  return {
    size: [+width, +height],
    text: poppler('pdftotext', ['-layout'], pdf).toString().replace(/\s+/g, ' ').trim(),
    /** The grey at that many points from the left and from the foot. */
    grey: (x: number, up: number) => picture[head.length + (+height - 1 - up) * +width + x],
  };
}

function fill(page: PDFPage, operators: string) {
  page.node.addContentStream(page.doc.context.register(page.doc.context.stream(operators)));
}

test.each([0, 90, 180, 270, -90])(
  'a page that is black to its edges and turned by %i keeps a clear strip',
  async (angle) => {
    const { size, text, grey } = await stamped((page) => {
      // It paints beyond its page, and leaves its graphics state unfinished.
      fill(page, 'q 2 0 0 2 0 0 cm -500 -500 3000 3000 re f');
      page.setRotation(degrees(angle));
    });
    expect(size).toEqual(angle % 180 === 0 ? [595, 842] : [842, 595]);
    expect(text).toBe('BNU01 · PO-1 1 dari 1');
    expect([grey(300, 20), grey(300, 27), grey(300, 33), grey(300, size[1] - 2)]).toEqual([255, 255, 0, 0]);
    const ink = Array.from({ length: 50 }, (_, x) => grey(36 + x, 20));
    expect(Math.min(...ink)).toBeLessThan(128);
  },
);

test('a cropped page gets its stamp inside what is shown, and shows no more than before', async () => {
  const { size, text, grey } = await stamped((page) => {
    fill(page, '0 0 595 200 re f');
    page.setCropBox(100, 200, 400, 500);
  });
  expect([size, text, grey(200, 3), grey(200, 25)]).toEqual([[400, 500], 'BNU01 · PO-1 1 dari 1', 255, 255]);
});

test('an electronic stamp and a pattern at the foot move up with the content', async () => {
  const { grey } = await stamped((page) => {
    const { context } = page.doc;
    const Rect = [250, 0, 300, 20];
    const look = context.register(context.stream('0 0 595 842 re f', { Subtype: 'Form', BBox: Rect }));
    page.node.addAnnot(context.register(context.obj({ Subtype: 'Stamp', F: 4, Rect, AP: { N: look } })));
    const tiling = {
      PatternType: 1,
      PaintType: 1,
      TilingType: 1,
      BBox: [0, 0, 595, 842],
      XStep: 595,
      YStep: 842,
    };
    const pattern = context.register(context.stream('0 0 595 20 re f', { ...tiling, Resources: {} }));
    page.node.normalizedEntries().Resources.set(PDFName.of('Pattern'), context.obj({ P: pattern }));
    fill(page, '/Pattern cs /P scn 350 0 50 100 re f');
  });
  // What lay from 0 to 20 points above the foot now lies from 30 to 49.
  for (const x of [275, 375]) expect([grey(x, 10), grey(x, 40), grey(x, 55)]).toEqual([255, 0, 255]);
});

test('a label stays text, and never runs into the number', async () => {
  const { text } = await stamped(() => undefined, `) Tj (学 \\ ${'W'.repeat(20)} ${'nota '.repeat(60)}`);
  expect(text).toMatch(/^\) Tj \(\? \\ W{20} nota.*\.\.\. 1 dari 1$/);
});
