// What a change of price would do to each ticked product, and sending it.
import { problemOf } from '@/renderer/lib/bridge';
import { readNow } from '@/renderer/lib/use-read';
import { sendWrite } from '@/renderer/ui/send-write';
import { detailsOf } from '@/shared/api/product-details';
import type { ProductDetails } from '@/shared/api/products';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';
import { priceDoubts } from '@/shared/domain/selling/price-doubts';
import { repriced, type OwnPrices, type PriceChange } from '@/shared/domain/selling/reprice';
import { failureError, type WriteResult } from '@/shared/results';
import { ceilingOf } from './confirm-prices';
import { editProduct } from './edit-product';
import { fewAtATime, keyInput } from './read-products';

export type Priced = { product: OwnProduct } & (
  { before: ProductDetails; ceiling: Rupiah | null } | { problem: string }
);

export interface Repricing {
  product: OwnProduct;
  before: ProductDetails;
  after: OwnPrices;
  doubts: string[];
}

export interface Unpriced {
  product: OwnProduct;
  problem: string;
}

/** A ticked row may be old, and a list may lack zone and wholesale prices. */
export function readPrices(
  accountId: string,
  products: readonly OwnProduct[],
  signal: AbortSignal,
): Promise<Priced[]> {
  async function read(product: OwnProduct): Promise<Priced> {
    try {
      const before = detailsOf(await readNow(accountId, 'products.details', keyInput(product)));
      if (before.price === 0) return { product, problem: 'Belum punya harga.' };
      return { product, before, ceiling: await ceilingOf(accountId, before) };
    } catch (error) {
      return { product, problem: problemOf(error) };
    }
  }
  return fewAtATime(products, read, signal);
}

/** The size of the change, or what is wrong with it. */
export function readSize(typed: string, unit: PriceChange['unit'], isCut: boolean): number | string {
  if (unit === 'rupiah') {
    const parsed = parseRupiah(typed);
    return parsed.ok ? parsed.amount || 'Harus lebih dari Rp0' : parsed.message;
  }
  const digits = /^\s*(\d{1,3}(?:[.,]\d\d?)?)\s*%?\s*$/.exec(typed)?.[1];
  if (digits === undefined) return 'Tulis misalnya 5 atau 7,5';
  const percent = Number(digits.replace(',', '.'));
  if (isCut && percent >= 100) return 'Harus di bawah 100%';
  return percent || 'Harus lebih dari 0%';
}

export function planRepricing(
  priced: Priced,
  change: PriceChange | null,
  taxPercent: number,
): Repricing | Unpriced {
  if ('problem' in priced) return priced;
  const { product, before, ceiling } = priced;
  const after = change ? repriced(before, change) : before;
  if (!after) return { product, problem: 'Salah satu harganya akan menjadi Rp0 atau di luar batas.' };
  const doubts = priceDoubts(before, { ...before, ...after }, { taxPercent, ceiling });
  // Zones and tiers move with the price, so a doubt about that speaks for them too.
  const told = doubts.filter(({ field }) => field === doubts[0]?.field);
  return { product, before, after, doubts: told.map(({ message }) => message) };
}

const fingerprint = ({ price, zonePrices, wholesales }: OwnPrices): string =>
  JSON.stringify([price, zonePrices, wholesales]);

/** It sends the previewed prices themselves, so a second try cannot raise them twice. */
export function sendRepricing(
  accountId: string,
  { product, before, after }: Repricing,
): Promise<WriteResult<unknown>> {
  return editProduct(accountId, product, after, (input, current) => {
    if (![before, after].map(fingerprint).includes(fingerprint(current)))
      throw failureError('rejected', 'Harganya sudah berubah sejak pratinjau, jadi tidak ditimpa.');
    return sendWrite(accountId, 'products.update', input);
  });
}
