import { useMemo } from 'react';
import { useActiveId, useServer } from '@/renderer/lib/session';
import type { TaskRunner } from '@/renderer/ui/use-task';
import type { BuyerProfile } from '@/shared/api/profile';
import { bestPair, bestSplit, singleShopPlans, type Plan } from '@/shared/domain/buying/shopping-plan';
import { shippingEstimator } from '@/shared/domain/selling/shipping-estimate';
import { lookUpLine, lookupKey, lookUpTariffs } from './catalogue-lookups';
import { isWanted, matchOf, rememberedFor, type Match, type Terms } from './line-match';
import type { ListDraft, ShoppingList } from '@/shared/bridge/lists';
import { needsOf, type Need, type ProductOffer } from './needs';
import { useCorrections } from './use-corrections';
import { useLookups } from './use-lookups';

/** The shops with the most of the list's goods. Others borrow their estimate. */
const QUOTED_SHOPS = 12;

export interface ListPlan {
  terms: Terms;
  matches: Match[];
  needs: Need[];
  singles: Plan<ProductOffer>[];
  /** Undefined when no shop has anything. */
  single: Plan<ProductOffer> | undefined;
  split: Plan<ProductOffer> & { proven: boolean };
  pair: Plan<ProductOffer> | undefined;
  way: NonNullable<ListDraft['way']>;
  chosen: Plan<ProductOffer>;
  /** The shops whose shipping rests on their own couriers' prices. */
  quoted: ReadonlySet<string>;
  task: Pick<TaskRunner, 'progress' | 'cancel'>;
  /** What failed or was cancelled. */
  lacking: { lines: number; shops: number; retry: () => void };
}

export function usePlan({ lines, way, shopId }: ShoppingList, { school }: BuyerProfile): ListPlan {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const { corrections } = useCorrections();
  const terms = useMemo(
    () => ({ taxPercent, zone: school?.zone ?? null, schoolTaxed: school?.taxed ?? true }),
    [taxPercent, school],
  );
  const sought = useMemo(
    () =>
      lines.map((line) => {
        const remembered = rememberedFor(line, corrections ?? {});
        return { line, remembered, key: lookupKey(line, remembered) };
      }),
    [lines, corrections],
  );
  const keys = sought.filter(({ line }) => line.name !== '' && isWanted(line)).map(({ key }) => key);
  const goods = useLookups(corrections ? keys : [], (key, signal) => lookUpLine(accountId, key, signal));
  // A long list is not ranked and planned again after each of its searches.
  const found = goods.progress && goods.progress.total - goods.progress.done > 1 ? null : goods.results;
  const matches = useMemo(
    () => sought.map(({ line, remembered, key }) => matchOf(line, found?.get(key), remembered, terms)),
    [sought, found, terms],
  );
  const needs = useMemo(() => needsOf(matches, terms), [matches, terms]);

  const destination = school?.ongkirId ?? null;
  const shipped = needs.flatMap(({ offers }) => offers).filter(({ grams }) => grams > 0);
  const shops = [...Map.groupBy(shipped, (offer) => offer.shopId)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const tariffs = useLookups(
    destination === null || goods.progress ? [] : shops.slice(0, QUOTED_SHOPS).map(([id]) => id),
    (id, signal) => lookUpTariffs(accountId, id, destination ?? '', signal),
  );
  const rates = tariffs.progress ? null : tariffs.results;

  const plans = useMemo(() => {
    const byShop = new Map(
      [...(rates ?? [])].flatMap(([id, result]) =>
        'value' in result && result.value.length > 0 ? [[id, result.value] as const] : [],
      ),
    );
    const shipping = shippingEstimator(byShop);
    const offers = needs.map((need) => need.offers);
    const singles = singleShopPlans(offers, shipping);
    return {
      singles,
      pair: bestPair(offers, singles, shipping),
      split: bestSplit(offers, singles, shipping),
      quoted: new Set(byShop.keys()),
    };
  }, [needs, rates]);

  const { singles, pair, split } = plans;
  // A shop that has nothing of what is left to buy is not chosen any more.
  const single = singles.find(({ parcels }) => parcels[0]?.shopId === shopId) ?? singles[0];
  const ways = { single, pair, split };
  const isAsGood = (plan: Plan<ProductOffer> | undefined): boolean =>
    plan?.filled === split.filled && plan.total <= split.total;
  const chosenWay = way ?? (isAsGood(single) ? 'single' : isAsGood(pair) ? 'pair' : 'split');
  const [active, label] = goods.progress
    ? [goods, 'Mencari barang']
    : [tariffs, 'Menghitung ongkos kirim toko'];
  const { progress } = active;
  return {
    ...plans,
    terms,
    matches,
    needs,
    single,
    way: chosenWay,
    chosen: ways[chosenWay] ?? split,
    task: {
      progress: progress && { ...progress, label: `${label} ${progress.done + 1} dari ${progress.total}` },
      cancel: active.cancel,
    },
    lacking: {
      lines: goods.lacking,
      shops: tariffs.lacking,
      retry() {
        goods.retry();
        tariffs.retry();
      },
    },
  };
}
