import type { Step } from './fit';
import { CAUSES, refusal } from './limits';
import type { Source } from './triage';

/** Upright: both decoders apply the rotation that the camera noted. */
export async function decodePicture({ file, kind }: Source): Promise<ImageBitmap> {
  const decoding =
    kind === 'heic' ? (await import('./heic')).decodeHeic(await file.bytes()) : createImageBitmap(file);
  return decoding.catch(() => {
    throw refusal(`${file.name}: ${CAUSES.damagedPicture}`);
  });
}

/** Only pixels pass through a canvas, so the place and the camera's other notes stay behind. */
export function encodeJpeg(picture: ImageBitmap, { pixels, quality }: Step): Promise<Blob> {
  const scale = Math.min(1, Math.sqrt(pixels / (picture.width * picture.height)));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw refusal(CAUSES.failed);
  // JPEG would turn what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}
