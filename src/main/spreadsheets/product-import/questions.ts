// What the user is asked before a cell is applied.
import type { CellQuestion } from '@/shared/bridge/product-import';
import { formatRupiah } from '@/shared/domain/money';
import { priceDoubts, type PriceLimits } from '@/shared/domain/selling/price-doubts';
import { cellOf } from '@/shared/sheets/table';
import { readMoney } from '@/shared/sheets/values';
import type { CellChange } from './cell-changes';
import { valueText, type FieldKey, type Names } from './fields';
import { remarkAt, type Row } from './match';
import type { Listing } from './shop';

export const questionId = (row: Row, key: FieldKey): string => `${row.number}:${key}`;

/** It also catches a sheet whose two prices have changed places. */
function belowCost(row: Row): string | null {
  const [price, cost] = [readMoney(cellOf(row, 'price')), readMoney(cellOf(row, 'cost'))];
  if (!price.ok || !cost.ok || !price.value || !cost.value || price.value >= cost.value) return null;
  return `Harga jual ${formatRupiah(price.value)} di bawah harga beli ${formatRupiah(cost.value)}.`;
}

/** `after` has every change of the row. A cell gets one question, however many reasons there are. */
export function questionsOn(
  row: Row,
  changes: readonly CellChange[],
  { before, after }: { before: Listing; after: Listing },
  names: Names,
  limits: PriceLimits,
): CellQuestion[] {
  const doubts = priceDoubts(before, after, limits);
  return changes.flatMap(({ key, isConflict }) => {
    const reasons = [
      isConflict && 'Sesudah ekspor, ini diubah di berkas dan juga berubah di toko.',
      ...doubts.filter(({ field }) => field === key).map(({ message }) => message),
      key === 'price' && belowCost(row),
    ].filter(Boolean);
    if (reasons.length === 0) return [];
    return {
      ...remarkAt(row, key, reasons.join(' ')),
      id: questionId(row, key),
      inFile: valueText(key, after, names),
      inShop: before.name === '' ? null : valueText(key, before, names),
    };
  });
}
