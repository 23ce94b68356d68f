// The example orders' photos. They are built by hand, since loading an image library would slow the first start.
import { crc32, deflateSync } from 'node:zlib';

const WIDTH = 240;
const HEIGHT = 180;

/** Wall, floor, cardboard and tape. */
const PALETTE = Buffer.from('e8edf2b9c2ccc89b62f1dfb8', 'hex');
const BOXES = [
  { left: 40, top: 90, width: 76, height: 62 },
  { left: 122, top: 90, width: 76, height: 62 },
  { left: 84, top: 36, width: 70, height: 52 },
];

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A drawing of three parcels, to stand in for a photo of the goods. Each order's is its own, as an auditor expects. */
export function parcelPhoto(orderId: number): File {
  // Each row starts with a filter byte, which stays 0.
  const pixels = Buffer.alloc((WIDTH + 1) * HEIGHT);
  const paint = (colour: number, left: number, top: number, width: number, height: number): void => {
    for (let y = top; y < top + height; y++) {
      const start = y * (WIDTH + 1) + 1 + left;
      pixels.fill(colour, start, start + width);
    }
  };
  paint(1, 0, 135, WIDTH, HEIGHT - 135);
  for (const { left, top, width, height } of BOXES) {
    paint(2, left, top, width, height);
    paint(3, left + width / 2 - 6, top, 12, height / 2);
  }
  paint(3, 8 + (orderId % 200), 164, 24, 8);
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, WIDTH, 0, 0, 0, HEIGHT, 8, 3, 0, 0, 0])),
    chunk('PLTE', PALETTE),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return new File([png], 'foto-barang.png');
}
