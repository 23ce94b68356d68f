import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';

const folder = path.join(root, '.cache/icons');
export const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
/** An ICNS entry's type → its size in pixels. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** Icons in the Dock leave this share of each side empty. */
const MAC_MARGIN = 0.1;

/** @type {(size: number) => string} */
export const linuxIcon = (size) => path.join(folder, `png/${size}x${size}.png`);

/**
 * @param {number} size
 * @param {number} [margin]
 * @returns {Promise<Buffer>} a PNG
 */
async function draw(size, margin = 0) {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const inset = Math.round(size * margin);
  const side = size - 2 * inset;
  // Sized in the SVG, so that it is drawn at this size and not scaled afterwards.
  const svg = readFileSync(path.join(root, 'resources/icon.svg'), 'utf8').replace(
    '<svg ',
    `<svg width="${side}" height="${side}" `,
  );
  const canvas = createCanvas(size, size);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg)), inset, inset);
  return canvas.encode('png');
}

/** @returns {Promise<Buffer>} */
async function ico() {
  const index = Buffer.alloc(6 + 16 * WINDOWS_SIZES.length);
  index.writeUInt16LE(1, 2);
  index.writeUInt16LE(WINDOWS_SIZES.length, 4);
  /** @type {Buffer[]} */
  const parts = [index];
  for (const [position, size] of WINDOWS_SIZES.entries()) {
    const png = await draw(size);
    const entry = index.subarray(6 + 16 * position);
    // A side of 256 is written as 0.
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(Buffer.concat(parts).length, 12);
    parts.push(png);
  }
  return Buffer.concat(parts);
}

/**
 * @param {string} type
 * @param {Buffer} body
 * @returns {Buffer}
 */
function icnsBlock(type, body) {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

/** @returns {Promise<Buffer>} */
async function icns() {
  const blocks = Object.entries(MAC_SIZES).map(async ([type, size]) =>
    icnsBlock(type, await draw(size, MAC_MARGIN)),
  );
  return icnsBlock('icns', Buffer.concat(await Promise.all(blocks)));
}

/**
 * Draws every system's icons from resources/icon.svg. The builder would download a tool to do it.
 * @returns {Promise<void>}
 */
export async function drawIcons() {
  mkdirSync(path.join(folder, 'png'), { recursive: true });
  for (const size of LINUX_SIZES) writeFileSync(linuxIcon(size), await draw(size));
  writeFileSync(path.join(folder, 'icon.ico'), await ico());
  writeFileSync(path.join(folder, 'icon.icns'), await icns());
}
