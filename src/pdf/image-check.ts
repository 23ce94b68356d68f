// pdfmake trusts an image's bytes: a damaged one fails the whole document, or comes out as a blank box.
import { crc32, inflateSync } from 'node:zlib';
import { sniffFileKind } from '@/shared/domain/file-rules';

/** A small PNG can unpack to gigabytes. */
const MAX_PIXELS = 50_000_000;
const PNG_CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const LAST_PNG_FILTER = 4;

/** First column, first row, column step and row step of each pass over the image. */
type Pass = readonly [number, number, number, number];
const PLAIN: readonly Pass[] = [[0, 0, 1, 1]];
// prettier-ignore
const INTERLACED: readonly Pass[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

function isWholePng(file: Buffer): boolean {
  const packed: Buffer[] = [];
  for (let at = 8, type = ''; type !== 'IEND';) {
    const end = at + 8 + file.readUInt32BE(at);
    if (crc32(file.subarray(at + 4, end)) !== file.readUInt32BE(end)) return false;
    type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IDAT') packed.push(file.subarray(at + 8, end));
    at = end + 4;
  }

  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const bitsPerPixel = file.readUInt8(24) * (PNG_CHANNELS[file.readUInt8(25)] ?? 0);
  if (width * height * bitsPerPixel === 0 || width * height > MAX_PIXELS) return false;
  const rows = inflateSync(Buffer.concat(packed), {
    maxOutputLength: height * (width * Math.ceil(bitsPerPixel / 8) + 8),
  });
  let at = 0;
  for (const [left, top, across, down] of file.readUInt8(28) === 1 ? INTERLACED : PLAIN) {
    const rowBytes = Math.ceil((Math.ceil((width - left) / across) * bitsPerPixel) / 8);
    for (let y = top; y < height && rowBytes > 0; y += down, at += 1 + rowBytes) {
      if (rows.readUInt8(at) > LAST_PNG_FILTER) return false;
    }
  }
  return at === rows.length;
}

const JPEG = { frames: [0xc0, 0xc1, 0xc2], scan: 0xda, end: Buffer.from([0xff, 0xd9]), channels: [1, 3, 4] };

function isWholeJpeg(file: Buffer): boolean {
  let hasFrame = false;
  for (let at = 2; file.readUInt8(at) === 0xff; at += 2 + file.readUInt16BE(at + 2)) {
    const marker = file.readUInt8(at + 1);
    if (marker === JPEG.scan) return hasFrame && file.includes(JPEG.end, at);
    if (JPEG.frames.includes(marker)) {
      const pixels = file.readUInt16BE(at + 5) * file.readUInt16BE(at + 7);
      hasFrame = pixels > 0 && JPEG.channels.includes(file.readUInt8(at + 9));
    }
  }
  return false;
}

export function isWholeImage(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const kind = sniffFileKind(bytes);
  try {
    return kind === 'png' ? isWholePng(file) : kind === 'jpeg' && isWholeJpeg(file);
  } catch {
    // A read past the end, or data that does not unpack.
    return false;
  }
}
