// Where to buy a list: at one shop, at two, or split across any number.
import { sum, type Rupiah } from '../money';

/** One product that fills one need whole. The amounts are for its whole quantity. */
export interface Offer {
  shopId: string;
  price: Rupiah;
  tax: Rupiah;
  /** What is charged for shipping. */
  grams: number;
}

/** Never less for more weight. Null is unknown, and counts as nothing. */
export type Shipping = (shopId: string, grams: number) => Rupiah | null;

export interface Parcel<Pick extends Offer> {
  shopId: string;
  offers: Pick[];
  shipping: Rupiah | null;
  total: Rupiah;
}

export interface Plan<Pick extends Offer> {
  /** For each need; null where this plan cannot fill it. */
  picks: (Pick | null)[];
  filled: number;
  parcels: Parcel<Pick>[];
  total: Rupiah;
}

/** Each need lists its offers. */
type Needs<Pick> = readonly (readonly Pick[])[];

/** Bounds on the work, so that the window stays responsive on any list. */
const SEARCH_STEPS = 50_000;
const STARTING_SHOPS = 8;
const PAIRED_SHOPS = 12;

const costOf = ({ price, tax }: Offer): Rupiah => price + tax;
const byCost = (a: Offer, b: Offer): number => costOf(a) - costOf(b);

function planOf<Pick extends Offer>(picks: (Pick | null)[], shippingOf: Shipping): Plan<Pick> {
  const chosen = picks.filter((pick) => pick !== null);
  const parcels = [...Map.groupBy(chosen, ({ shopId }) => shopId)].map(([shopId, offers]) => {
    const shipping = shippingOf(shopId, sum(offers.map(({ grams }) => grams)));
    return { shopId, offers, shipping, total: sum(offers.map(costOf)) + (shipping ?? 0) };
  });
  return { picks, filled: chosen.length, parcels, total: sum(parcels.map(({ total }) => total)) };
}

/** The running cost of a set of picks. */
class Basket {
  total = 0;
  private readonly grams = new Map<string, number>();

  constructor(private readonly shippingOf: Shipping) {}

  change(offer: Offer, sign: 1 | -1): void {
    const before = this.grams.get(offer.shopId) ?? 0;
    const after = before + sign * offer.grams;
    this.grams.set(offer.shopId, after);
    this.total +=
      sign * costOf(offer) +
      (this.shippingOf(offer.shopId, after) ?? 0) -
      (this.shippingOf(offer.shopId, before) ?? 0);
  }
}

/** Moves one need at a time to its best offer, until no move saves anything. */
function settle<Pick extends Offer>(
  needs: Needs<Pick>,
  start: (Pick | null)[],
  shippingOf: Shipping,
): Plan<Pick> {
  const picks = [...start];
  const basket = new Basket(shippingOf);
  for (const pick of picks) if (pick) basket.change(pick, 1);
  for (let before = Infinity; basket.total < before;) {
    before = basket.total;
    needs.forEach((offers, index) => {
      let best = picks[index];
      if (!best) return;
      let lowest = basket.total;
      basket.change(best, -1);
      for (const offer of offers) {
        basket.change(offer, 1);
        if (basket.total < lowest) [best, lowest] = [offer, basket.total];
        basket.change(offer, -1);
      }
      basket.change(best, 1);
      picks[index] = best;
    });
  }
  return planOf(picks, shippingOf);
}

/** Branch and bound, from a plan to beat. `proven` is false when it ran out of steps. */
function search<Pick extends Offer>(
  needs: Needs<Pick>,
  toBeat: Plan<Pick>,
  shippingOf: Shipping,
): Plan<Pick> & { proven: boolean } {
  const basket = new Basket(shippingOf);
  const picks: (Pick | null)[] = needs.map(() => null);
  let best = toBeat;
  let steps = 0;
  const least = needs.map(([cheapest]) => (cheapest ? costOf(cheapest) : 0));

  function visit(index: number, leastToCome: Rupiah): void {
    if (basket.total + leastToCome >= best.total || ++steps > SEARCH_STEPS) return;
    const offers = needs[index];
    if (!offers) {
      best = planOf([...picks], shippingOf);
      return;
    }
    if (offers.length === 0) visit(index + 1, leastToCome);
    for (const offer of offers) {
      picks[index] = offer;
      basket.change(offer, 1);
      visit(index + 1, leastToCome - (least[index] ?? 0));
      basket.change(offer, -1);
    }
  }
  visit(0, sum(least));
  return { ...best, proven: steps <= SEARCH_STEPS };
}

/** Each shop's plan: the most complete first, and then the cheapest. */
export function singleShopPlans<Pick extends Offer>(needs: Needs<Pick>, shippingOf: Shipping): Plan<Pick>[] {
  return [...new Set(needs.flat().map(({ shopId }) => shopId))]
    .map((shopId) => {
      const own = needs.map((offers) => offers.filter((offer) => offer.shopId === shopId).sort(byCost));
      const start = settle(
        own,
        own.map(([cheapest = null]) => cheapest),
        shippingOf,
      );
      return own.some((offers) => offers.length > 1) ? search(own, start, shippingOf) : start;
    })
    .sort((a, b) => b.filled - a.filled || a.total - b.total);
}

/** The cheapest way to fill every need that has an offer. It never costs more than a complete shop does. */
export function bestSplit<Pick extends Offer>(
  given: Needs<Pick>,
  singles: readonly Plan<Pick>[],
  shippingOf: Shipping,
): Plan<Pick> & { proven: boolean } {
  const needs = given.map((offers) => offers.toSorted(byCost));
  const cheapest = needs.map(([first = null]) => first);
  const completed = (picks: (Pick | null)[]): Plan<Pick> =>
    settle(
      needs,
      cheapest.map((fallback, index) => picks[index] ?? fallback),
      shippingOf,
    );
  const cheaper = (a: Plan<Pick>, b: Plan<Pick>): Plan<Pick> => (b.total < a.total ? b : a);
  let best = singles
    .slice(0, STARTING_SHOPS)
    .map(({ picks }) => completed(picks))
    .reduce(cheaper, completed([]));

  // Leaving a shop saves its shipping only once its last line has gone, which single moves cannot see.
  for (const { shopId } of best.parcels.toSorted((a, b) => a.total - b.total).slice(0, STARTING_SHOPS)) {
    const others = new Set(best.parcels.map((parcel) => parcel.shopId).filter((id) => id !== shopId));
    const moved = best.picks.map((pick, index) =>
      pick?.shopId === shopId ? (needs[index]?.find((offer) => others.has(offer.shopId)) ?? pick) : pick,
    );
    best = cheaper(best, completed(moved));
  }
  return search(needs, best, shippingOf);
}

/** The most complete way with at most two shops, and then the cheapest. Each order costs the school a set of papers. */
export function bestPair<Pick extends Offer>(
  needs: Needs<Pick>,
  singles: readonly Plan<Pick>[],
  shippingOf: Shipping,
): Plan<Pick> | undefined {
  const within = (plans: readonly Plan<Pick>[]): Pick[][] =>
    needs.map((offers) =>
      offers.filter(({ shopId }) => plans.some(({ parcels }) => parcels[0]?.shopId === shopId)),
    );
  const filledBy = (one: Plan<Pick>, other: Plan<Pick>): number =>
    one.picks.filter((pick, index) => pick ?? other.picks[index]).length;
  // A shop with few of the goods may be just the one that has the rest, so any shop can be the second.
  const pairs = singles
    .slice(0, PAIRED_SHOPS)
    .flatMap((one, index) => singles.slice(index + 1).map((other) => [one, other] as const));
  const most = Math.max(0, ...pairs.map((pair) => filledBy(...pair)));
  const [best] = pairs
    .filter((pair) => filledBy(...pair) === most)
    .slice(0, PAIRED_SHOPS * PAIRED_SHOPS)
    .map((pair) => {
      const starts = [pair, [pair[1], pair[0]] as const].map(([one, other]) =>
        needs.map((_, index) => one.picks[index] ?? other.picks[index] ?? null),
      );
      return {
        pair,
        total: Math.min(...starts.map((start) => settle(within(pair), start, shippingOf).total)),
      };
    })
    .sort((a, b) => a.total - b.total);
  return best ? bestSplit(within(best.pair), best.pair, shippingOf) : singles[0];
}
