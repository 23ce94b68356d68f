import { poppler } from '../../../support/poppler';
import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** An RGBA picture of 4 by 3 pixels, or the same frame around other pixel data. */
export function png(
  pixelData = deflateSync(Buffer.from(`\0${'\x40\x90\xd0\xff'.repeat(4)}`.repeat(3), 'latin1')),
): Buffer {
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, 4, 0, 0, 0, 3, 8, 6, 0, 0, 0])),
    chunk('IDAT', pixelData),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function pdfOfSize(size: number): Buffer {
  return Buffer.from('%PDF-1.4\n'.padEnd(size));
}

/** The text of each page, with runs of spaces and line breaks made one space. */
export function pdfPages(pdf: Buffer): string[] {
  const text = poppler('pdftotext', ['-layout', '-nodiag'], pdf).toString();
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}
