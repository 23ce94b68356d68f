const ORIENTATION_TAG = 0x0112;
const TURNS: Record<number, number> = { 3: 2, 4: 2, 5: 1, 6: 1, 7: 3, 8: 3 };

/** The clockwise quarter turns that set a JPEG upright. Phones store the sensor's picture and note how it was held. */
export function quarterTurnsOf(jpeg: Uint8Array): number {
  const head = Buffer.from(jpeg.subarray(0, 200_000));
  const marker = head.indexOf('Exif\0\0', 0, 'latin1');
  if (marker === -1) return 0;
  try {
    const tiff = new DataView(head.buffer, head.byteOffset + marker + 6, head.length - marker - 6);
    const little = tiff.getUint8(0) === 0x49;
    const directory = tiff.getUint32(4, little);
    for (let entry = 0; entry < tiff.getUint16(directory, little); entry++) {
      const at = directory + 2 + 12 * entry;
      if (tiff.getUint16(at, little) === ORIENTATION_TAG) return TURNS[tiff.getUint16(at + 8, little)] ?? 0;
    }
  } catch {
    // A damaged note says nothing about the picture itself.
  }
  return 0;
}
