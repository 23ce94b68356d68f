import { sumKnown, type Rupiah } from '../money';
import { billOf, type Bill } from './bill';

interface OrderedLine {
  quantity: number | null;
  price: Rupiah | null;
  /** It covers the whole ordered quantity. */
  taxPrice: Rupiah | null;
}

/** What the bill comes to with these counts. An estimate: the backend works out the one that stands. */
export function countedBill(
  lines: readonly { line: OrderedLine; count: number }[],
  shippingCost: Rupiah | null,
  fine: Rupiah,
): Bill {
  const totalPrice = sumKnown(
    lines.map(({ line, count }) => (line.price === null ? null : line.price * count)),
  );
  const taxPrice = sumKnown(
    lines.map(({ line, count }) =>
      line.taxPrice === null || !line.quantity ? null : Math.round((line.taxPrice / line.quantity) * count),
    ),
  );
  return billOf({ totalPrice, taxPrice, shippingCost, bast: { totalPrice, taxPrice, lateCharge: fine } });
}
