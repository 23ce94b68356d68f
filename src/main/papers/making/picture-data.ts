import { sniffFileKind } from '@/shared/domain/file-rules';

const JPEG_SCAN = 0xda;
/** Less than this could occur in any file by chance. */
const LEAST_BYTES = 64;

function jpegScan(file: Buffer): Buffer {
  let at = 2;
  while (at + 4 <= file.length && file[at + 1] !== JPEG_SCAN) at += 2 + file.readUInt16BE(at + 2);
  return file.subarray(at);
}

function pngRows(file: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 8; at + 8 <= file.length; at += 12 + file.readUInt32BE(at))
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
      chunks.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  return Buffer.concat(chunks);
}

/**
 * Whether another picture or a PDF holds this very picture. Most programs put a picture's packed pixels into a PDF
 * as they are. One that was packed anew is not recognised, and is then printed twice rather than lost.
 */
export function isShownIn(picture: Buffer, other: Buffer): boolean {
  const kind = sniffFileKind(picture);
  const pixels = kind === 'jpeg' ? jpegScan(picture) : kind === 'png' ? pngRows(picture) : picture;
  return other.equals(picture) || (pixels.length >= LEAST_BYTES && other.includes(pixels));
}
