import ExifReader from 'exifreader';

/** The first four numbers of a PDF matrix, whose y axis points up. */
type Turn = readonly [a: number, b: number, c: number, d: number];

const UPRIGHT: Turn = [1, 0, 0, 1];
const BY_ORIENTATION: Partial<Record<number, Turn>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, -1, -1, 0],
  6: [0, -1, 1, 0],
  7: [0, 1, 1, 0],
  8: [0, 1, -1, 0],
};

/** What sets a JPEG or PNG upright. Phones store the sensor's picture and note how it was held. */
export function orientationOf(picture: Uint8Array<ArrayBuffer>): Turn {
  try {
    const { exif } = ExifReader.load(picture.buffer, {
      expanded: true,
      includeTags: { exif: ['Orientation'] },
    });
    return BY_ORIENTATION[Number(exif?.Orientation?.value)] ?? UPRIGHT;
  } catch {
    // A damaged note says nothing about the picture itself.
    return UPRIGHT;
  }
}
