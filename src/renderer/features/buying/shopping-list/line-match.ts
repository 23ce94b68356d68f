// From one line and what the catalogue answered, to its goods and how many of them to buy.
import type { Product } from '@/shared/api/shapes/product';
import { leftToBuy } from '@/shared/domain/books/lists';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { fullName, judgeGoods, wordsKey, type Goods, type Verdict } from '@/shared/domain/buying/goods-match';
import {
  mayMeanPacks,
  overrunOf,
  unitsDiffer,
  unitsHeld,
  unitsToBuy,
} from '@/shared/domain/buying/goods-units';
import { listedPrice, type Zone } from '@/shared/domain/buying/pricing';
import { addTax, applicableTaxPercent, withTax, type UnitPrice } from '@/shared/domain/orders/tax';
import type { Chosen, Line } from '@/shared/bridge/lists';
import type { Lookup } from './use-lookups';

export interface Terms {
  zone: Zone | '5' | null;
  schoolTaxed: boolean;
  taxPercent: number;
}

export interface Amount {
  /** In the unit that the goods are sold by, rounded up. */
  quantity: number;
  /** How many of the line's units one of those holds: 50 lembar in a pack, or a twelfth of a lusin in a buah. */
  holds: number;
}

export interface Match {
  line: Line;
  lookup: Lookup<Product[]> | undefined;
  /** The goods that count as this line. */
  accepted: Goods<Product>[];
  /** They count because the school picked them for the same words before. */
  isRemembered: boolean;
  /** The goods worth offering, when none count. */
  suggestion: Goods<Product> | null;
  /** The right kind in a size or colour that will not do. */
  nearest: Goods<Product> | null;
  /** What stands against the suggestion or the nearest goods. */
  doubts: string[];
  /** Null while no goods count, or the line's unit cannot be converted to theirs. */
  amount: Amount | null;
  /** The lowest cost, when it is so far over the budget that the line waits for the user. */
  wildCost: number | null;
}

/** The budget for what is left of the line. */
export function budgetOf(line: Line): number | null {
  return Math.round((line.budget ?? 0) * (leftToBuy(line) ?? 0)) || null;
}

export const isWanted = (line: Line): boolean => !line.omitted && leftToBuy(line) !== 0;

export function unitPriceOf(product: Product, quantity: number, terms: Terms): UnitPrice | null {
  if (!product.prices || product.prices.price <= 0) return null;
  const percent = applicableTaxPercent(terms.taxPercent, product.taxed, terms.schoolTaxed);
  return addTax(listedPrice(product.prices, terms.zone, quantity), percent);
}

/** With tax, among the shops that can sell this quantity if any can. */
export function lowestUnitPrice(
  goods: readonly Goods<Product>[],
  quantity: number,
  terms: Terms,
): number | null {
  const all = goods.flatMap(({ products }) => products);
  const able = all.filter((product) => quantityProblem(quantity, product) === null);
  const prices = (able.length > 0 ? able : all).flatMap(
    (product) => unitPriceOf(product, quantity, terms) ?? [],
  );
  return prices.length > 0 ? Math.min(...prices.map(withTax)) : null;
}

/** How many of the line's units one unit of these goods holds. Null is a question for the user. */
export function holdsOf(line: Line, goods: Goods<Product>, terms: Terms): number | null {
  if (line.conversion && !unitsDiffer(line.conversion.unit, goods.unit)) return line.conversion.holds;
  const isReordered = goods.products.some(({ id }) => id === line.bought?.productId);
  if (isReordered && !unitsDiffer(line.unit, goods.unit)) return 1;
  const holds = unitsHeld({ name: fullName(line), unit: line.unit }, goods);
  const price = lowestUnitPrice([goods], 1, terms) ?? Infinity;
  return holds !== null && mayMeanPacks(line, goods.unit, holds, price) ? null : holds;
}

export function amountOf(line: Line, holds: number | null): Amount | null {
  const quantity = leftToBuy(line);
  return holds === null || !quantity ? null : { quantity: unitsToBuy(quantity, holds), holds };
}

/** What the user agreed to for other goods does not pass to these. */
export function withGoods(line: Line, goods: readonly Goods<Product>[]): Line {
  const chosen = goods.map(({ key, name }) => ({ key, name }));
  return { ...line, chosen, conversion: undefined, overrunAllowed: undefined };
}

/** A line from a past order already names its product. */
export function rememberedFor(line: Line, corrections: Record<string, Chosen>): Chosen {
  if (line.chosen.length > 0 || line.bought?.productId) return [];
  const words = wordsKey(fullName(line));
  return (Object.hasOwn(corrections, words) ? corrections[words] : undefined) ?? [];
}

/** A change to one line must not judge a thousand others again. */
const verdicts = new WeakMap<Line, { found: Product[]; verdict: Verdict<Product> }>();

function verdictOn(line: Line, found: Product[]): Verdict<Product> {
  const known = verdicts.get(line);
  const verdict = known?.found === found ? known.verdict : judgeGoods(line, found);
  verdicts.set(line, { found, verdict });
  return verdict;
}

const among = (ranked: Goods<Product>[], chosen: Chosen): Goods<Product>[] =>
  ranked.filter((goods) => chosen.some(({ key }) => key === goods.key));

/** An earlier release keyed goods otherwise, and rewrote the line in their unit when they were picked. */
function pickedEarlier(ranked: Goods<Product>[], { chosen, unit }: Line): Goods<Product>[] {
  return ranked.filter(
    (goods) =>
      !unitsDiffer(unit, goods.unit) &&
      chosen.some(({ key, name }) =>
        goods.products.some(
          (product) => product.name === name && product.isSecondhand === key.endsWith('|bekas'),
        ),
      ),
  );
}

const NOTHING: Product[] = [];

export function matchOf(line: Line, lookup: Match['lookup'], remembered: Chosen, terms: Terms): Match {
  const { ranked, sure, guess, nearest, doubts } = verdictOn(
    line,
    lookup && 'value' in lookup ? lookup.value : NOTHING,
  );
  const hasChosen = line.chosen.length > 0;
  const recalled = among(ranked, remembered);
  const earlier = pickedEarlier(ranked, line);
  const reordered = ranked.filter(({ products }) => products.some(({ id }) => id === line.bought?.productId));
  const sources = hasChosen ? [among(ranked, line.chosen), earlier] : [reordered, recalled, sure];
  const goods = sources.find((each) => each.length > 0) ?? [];

  const allHolds = goods.map((each) =>
    goods === earlier && !line.conversion ? 1 : holdsOf(line, each, terms),
  );
  const [holds = null] = allHolds;
  // One quantity is bought, so goods in another packing cannot stand in for the first.
  const accepted = goods.filter((_, at) => allHolds[at] === holds);
  const amount = amountOf(line, holds);
  const cost = amount ? amount.quantity * (lowestUnitPrice(accepted, amount.quantity, terms) ?? 0) : 0;
  const isOpen = !hasChosen && accepted.length === 0;
  return {
    line,
    lookup,
    accepted,
    isRemembered: goods === recalled,
    suggestion: isOpen ? guess : null,
    nearest: isOpen ? nearest : null,
    doubts: isOpen ? doubts : [],
    amount,
    wildCost: !line.overrunAllowed && overrunOf(cost, budgetOf(line)) === 'wild' ? cost : null,
  };
}
