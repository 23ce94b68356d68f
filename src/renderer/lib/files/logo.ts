import { encodeJpeg } from './pictures';

/** Sharp at the two centimetres that it is printed at, and small enough to go on every paper. */
const LOGO = { pixels: 320 * 320, quality: 0.9 };

/** A picked picture as a small JPEG in base64, or null when the file is no picture. */
export async function logoFrom(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const bytes = await (await encodeJpeg(picture, LOGO)).bytes();
  picture.close();
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
