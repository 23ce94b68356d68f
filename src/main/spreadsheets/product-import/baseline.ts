// What a product was when it was exported. It travels in a cell of the file, so it holds on any PC and after any sorting.
import { crc32 } from 'node:zlib';
import { cellText, type Cell } from '@/shared/sheets/cells';
import { FIELDS, type FieldKey, type Names } from './fields';
import { comparable } from './readers';
import type { Listing } from './shop';

/** The fields of version 1, in its order. Files keep it for good, so another list needs another version. */
const KEYS = (
  'sku name category price stock unit weight weightKg description kind isbn showcase status taxed minOrder brand ' +
  'warranty wholesales zone1 zone2 zone3 zone4 zone5 zone5a zone5b length width height withShippingCost isUmkm ' +
  'isDomestic isSecondhand'
).split(' ') as FieldKey[];
const DIGITS = 5;
const FORMAT = new RegExp(`^v1:(.+):([0-9a-z]{${KEYS.length * DIGITS}})$`);

export interface Baseline {
  productId: string;
  /** A checksum for each field, since the values themselves would not fit a cell. */
  checksums: string;
}

function checksum(key: FieldKey, value: Cell): string {
  return (crc32(comparable(key, value)) % 36 ** DIGITS).toString(36).padStart(DIGITS, '0');
}

export function baselineCell(productId: string, product: Listing, names: Names): string {
  return `v1:${productId}:${KEYS.map((key) => checksum(key, FIELDS[key].show(product, names))).join('')}`;
}

/** A cell that is empty, damaged or from a later release gives none. */
export function readBaseline(cell: Cell): Baseline | undefined {
  const [, productId, checksums] = FORMAT.exec(cellText(cell)) ?? [];
  return productId && checksums ? { productId, checksums } : undefined;
}

export function wasExported({ checksums }: Baseline, key: FieldKey, value: Cell): boolean {
  return checksums.startsWith(checksum(key, value), KEYS.indexOf(key) * DIGITS);
}
