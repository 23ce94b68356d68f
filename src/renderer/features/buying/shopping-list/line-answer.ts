// The one click that settles a line's doubt in its row.
import { leftToBuy } from '@/shared/domain/books/lists';
import { formatNumber } from '@/shared/domain/money';
import { isWanted, lowestUnitPrice, withGoods, type Match, type Terms } from './line-match';
import type { Line } from '@/shared/bridge/lists';

export interface Answer {
  label: string;
  /** The line once the user has agreed. */
  line: Line;
}

/** A budget within this factor of the price shows that the line's unit and the goods' are the same thing. */
const NEAR_PRICE = 2;

export function answerTo(
  { line, suggestion, accepted, amount, wildCost }: Match,
  terms: Terms,
): Answer | null {
  if (!isWanted(line) || line.problems.length > 0) return null;
  if (suggestion) return { label: 'Terima', line: withGoods(line, [suggestion]) };
  if (wildCost !== null) return { label: 'Tetap beli', line: { ...line, overrunAllowed: true } };
  const [goods] = accepted;
  if (!goods || amount || line.quantity === null || line.budget === null) return null;
  const price = lowestUnitPrice(accepted, line.quantity, terms);
  if (price === null || Math.max(price / line.budget, line.budget / price) > NEAR_PRICE) return null;
  return {
    label: `Beli ${formatNumber(Math.ceil(leftToBuy(line) ?? 0))} ${goods.unit ?? ''}`.trim(),
    line: { ...line, conversion: { unit: goods.unit, holds: 1 } },
  };
}
