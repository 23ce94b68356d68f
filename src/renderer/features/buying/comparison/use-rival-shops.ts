import { useQuery } from '@tanstack/react-query';
import { useActiveId } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import type { Product } from '@/shared/api/shapes/product';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import { sumKnown, type Rupiah } from '@/shared/domain/money';
import { chosenItems, lineTotal } from '../cart-rules';
import { usePricing } from '../use-pricing';

const SEARCHES_AT_ONCE = 3;
const FRESH_MS = 5 * 60_000;

export interface RivalShop {
  merchantId: string;
  name: string;
  /** The lines it can supply, with its product for each. */
  matches: { line: CartItem; product: Product }[];
  /** On the goods with their tax, against the cart. Null unless it has every line. */
  saving: Rupiah | null;
}

async function searchAll(accountId: string, names: string[]): Promise<Product[]> {
  // Kept for a while, so that a change to one line does not search for all of them again.
  const search = async (name: string): Promise<Product[]> =>
    (await readNow(accountId, 'catalogue.products', { q: name.slice(0, 200) }, FRESH_MS)).rows;
  const found: Product[] = [];
  for (let start = 0; start < names.length; start += SEARCHES_AT_ONCE) {
    found.push(...(await Promise.all(names.slice(start, start + SEARCHES_AT_ONCE).map(search))).flat());
  }
  return found;
}

/** Other shops with the cart's goods, the most complete and then the cheapest first. It needs only the plain search. */
export function useRivalShops(cart: Cart): { rivals: RivalShop[]; status: 'pending' | 'error' | 'success' } {
  const accountId = useActiveId();
  const { unitPrice } = usePricing();
  const lines = chosenItems(cart);
  const names = lines.map(({ name }) => name);
  const { data = [], status } = useQuery({
    queryKey: [accountId, 'rivals', names],
    queryFn: () => searchAll(accountId, names),
    meta: { quiet: true },
  });

  const costOf = (line: CartItem, product: Product): Rupiah | null => {
    const unit = unitPrice(product, line.quantity);
    return unit === null ? null : unit * line.quantity;
  };
  const own = sumKnown(lines.map(lineTotal));
  const rivals = [...Map.groupBy(data, ({ merchantId }) => merchantId)].flatMap(
    ([merchantId, products]): RivalShop[] => {
      const matches = lines.flatMap((line) => {
        const [product] = products
          .filter(
            (each) =>
              isSameGoods(each, line.product ?? line) &&
              each.isSecondhand === (line.product?.isSecondhand ?? false) &&
              !quantityProblem(line.quantity, each),
          )
          .sort((a, b) => (costOf(line, a) ?? Infinity) - (costOf(line, b) ?? Infinity));
        return product ? { line, product } : [];
      });
      const [first] = matches;
      if (merchantId === null || merchantId === cart.merchant.id || !first) return [];
      const cost =
        matches.length === lines.length
          ? sumKnown(matches.map(({ line, product }) => costOf(line, product)))
          : null;
      const saving = own === null || cost === null ? null : own - cost;
      return [{ merchantId, name: first.product.merchantName ?? 'Toko', matches, saving }];
    },
  );
  return {
    rivals: rivals.sort((a, b) => b.matches.length - a.matches.length || (b.saving ?? 0) - (a.saving ?? 0)),
    status,
  };
}
