import { crc32 } from 'node:zlib';
import { PDFDict, PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { Binder } from '@/main/papers/making/binder';
import { bytesOf, filledForm, layeredPage, withPrefix } from '../support/pdf-samples';
import { poppler } from '../support/poppler';

async function bind(...files: Uint8Array[]) {
  const binder = await Binder.create('Uji');
  for (const file of files) await binder.add(file);
  return Buffer.from(await binder.save([]));
}
const pagesOf = (pdf: Buffer) =>
  poppler('pdftotext', [], pdf)
    .toString()
    .split('\f')
    .slice(0, -1)
    .map((page) => page.trim());

/** The grey of a point of the first page, given as shares of its width and height from the top left. */
function greys(pdf: Buffer) {
  const picture = poppler('pdftoppm', ['-r', '20', '-gray', '-l', '1'], pdf);
  const [head, width, height] = /^P5\n(\d+) (\d+)\n255\n/.exec(picture.toString('latin1'))!;
  return (x: number, y: number) =>
    picture[head.length + Math.floor(y * +height) * +width + Math.floor(x * +width)];
}

describe('a bound PDF, read by poppler,', () => {
  test('shows each form its own value, although their fields share a name', async () => {
    const forms = await Promise.all(
      ['Rp415.900', 'Rp72.050'].map(async (value) => bytesOf(await filledForm(value))),
    );
    expect(pagesOf(await bind(...forms))).toEqual(['Rp415.900', 'Rp72.050']);
  });

  test('shows the value of a field rather than an outdated picture of it', async () => {
    const pdf = await filledForm('lama');
    pdf.getForm().updateFieldAppearances();
    pdf.getForm().getTextField('nilai').acroField.setValue(PDFHexString.fromText('baru'));
    expect(pagesOf(await bind(await bytesOf(pdf)))).toEqual(['baru']);
  });

  test('keeps a hidden field hidden, and a value with a letter that the font lacks', async () => {
    const hidden = await filledForm('rahasia', { F: 6 });
    const foreign = await filledForm('', { V: PDFHexString.fromText('Rp9.100 ✓') });
    expect(pagesOf(await bind(await bytesOf(hidden), await bytesOf(foreign)))).toEqual([
      '',
      expect.stringContaining('Rp9.100'),
    ]);
  });

  test('fits the picture of a signature to its box', async () => {
    const pdf = await filledForm('', { FT: 'Sig', V: {}, Rect: [300, 400, 600, 800] });
    const picture = pdf.context.stream('10 10 5 5 re f', { Subtype: 'Form', BBox: [10, 10, 15, 15] });
    const widget = pdf.getPage(0).node.Annots()!.lookup(0, PDFDict);
    widget.set(PDFName.of('AP'), pdf.context.obj({ N: pdf.context.register(picture) }));
    const grey = greys(await bind(await bytesOf(pdf)));
    expect([grey(0.55, 0.45), grey(0.95, 0.05), grey(0.45, 0.45), grey(0.55, 0.55)]).toEqual([
      0, 0, 255, 255,
    ]);
  });

  test('keeps the layers of several files on or off', async () => {
    const files = [await layeredPage('LUNAS', 'DRAF'), await layeredPage('ASLI', 'SALINAN', 'base')];
    const bound = await bind(...(await Promise.all(files.map(bytesOf))));
    expect([pagesOf(bound), greys(bound)(0.5, 0.8)]).toEqual([['LUNAS', 'ASLI'], 255]);
  });

  test('takes a file with a few lines before its header', async () => {
    expect(pagesOf(await bind(withPrefix(await bytesOf(await filledForm('utuh')))))).toEqual(['utuh']);
  });
});

describe.each(['jpeg', 'png'] as const)('a %s is bound upright', (kind) => {
  // Upright, its quarters are 0 and 70 above, 140 and 210 below. Each case lists them as the camera stored them.
  test.each([
    [1, [0, 70, 140, 210]],
    [2, [70, 0, 210, 140]],
    [3, [210, 140, 70, 0]],
    [4, [140, 210, 0, 70]],
    [5, [0, 140, 70, 210]],
    [6, [70, 210, 0, 140]],
    [7, [210, 70, 140, 0]],
    [8, [140, 0, 210, 70]],
  ])('from orientation %i', async (orientation, stored) => {
    const [width, height] = orientation > 4 ? [32, 64] : [64, 32];
    const canvas = createCanvas(width, height);
    const pen = canvas.getContext('2d');
    stored.forEach((grey, at) => {
      pen.fillStyle = `rgb(${grey},${grey},${grey})`;
      pen.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2);
    });
    const tiff = Buffer.from(`4d4d002a000000080001011200030000000100${'0' + orientation}000000000000`, 'hex');
    const chunk = Buffer.concat([Buffer.from('eXIf'), tiff]);
    const sum = Buffer.from(crc32(chunk).toString(16).padStart(8, '0'), 'hex');
    const [plain, at, note] =
      kind === 'png'
        ? [canvas.toBuffer('image/png'), 33, [Buffer.from([0, 0, 0, tiff.length]), chunk, sum]]
        : [
            canvas.toBuffer('image/jpeg'),
            2,
            [Buffer.from([0xff, 0xe1, 0, tiff.length + 8]), Buffer.from('Exif\0\0'), tiff],
          ];
    const grey = greys(await bind(Buffer.concat([plain.subarray(0, at), ...note, plain.subarray(at)])));
    const seen = [grey(0.1, 0.4), grey(0.9, 0.4), grey(0.1, 0.6), grey(0.9, 0.6)];
    expect(seen.map((value) => Math.round(value / 10) * 10)).toEqual([0, 70, 140, 210]);
    // A wide picture leaves the top of the page white.
    expect(grey(0.4, 0.2)).toBe(255);
  });
});
