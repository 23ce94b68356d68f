// What becomes of each line under the chosen plan, in words for the user.
import { unitsDiffer } from '@/shared/domain/buying/goods-match';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { withTax } from '@/shared/domain/orders/tax';
import type { Line } from './list-draft';
import { obstacle, type Match, type Need, type ProductOffer } from './needs';
import type { ListPlan } from './use-plan';

export interface LineStatus {
  match: Match;
  pick: ProductOffer | null;
  /** Why there is no pick. */
  label: string | null;
  notes: string[];
  overBudget: boolean;
  needsAttention: boolean;
}

/** Compares the line with the order that it comes from. */
function changesSince({ bought }: Line, need: Need | undefined, pick: ProductOffer | null): string[] {
  if (!bought?.productId) return [];
  const before = need?.products.find(({ id }) => id === bought.productId);
  const problem = before && need && obstacle(before, need.quantity);
  const now = pick && withTax(pick.unit);
  return [
    ...(before ? [] : ['Produk yang dulu dipesan tidak ada lagi di katalog.']),
    ...(problem ? [`Produk yang dulu dipesan: ${problem.toLowerCase()}.`] : []),
    ...(now !== null && bought.price !== null && now !== bought.price
      ? [`Harga ${now > bought.price ? 'naik' : 'turun'} dari ${formatRupiah(bought.price)}.`]
      : []),
  ];
}

function whyNot(
  { line, lookup, suggestion }: Match,
  need: Need | undefined,
  plan: ListPlan,
): [string, ...string[]] {
  if (line.omitted) return ['Tidak dibeli'];
  if (line.problems.length > 0) return ['Perlu diperbaiki', ...line.problems];
  if (!lookup) return [plan.task.progress ? 'Sedang dicari' : 'Belum dicari'];
  if ('failure' in lookup) return ['Gagal dicari', lookup.failure];
  if (!need) {
    if (line.chosen.length > 0)
      return ['Tidak ditemukan', 'Barang yang Anda pilih tidak ada lagi di katalog.'];
    if (!suggestion) return ['Tidak ditemukan'];
    const unit =
      suggestion.unit !== null && (line.unit === null || unitsDiffer(line.unit, suggestion.unit))
        ? `, dijual per ${suggestion.unit}`
        : '';
    return ['Perlu dipilih', `Mungkin ${suggestion.name}${unit}.`];
  }
  const shopId = plan.chosen.parcels[0]?.shopId;
  const tried =
    need.offers.length > 0 ? need.products.filter(({ merchantId }) => merchantId === shopId) : need.products;
  const [bestStocked] = tried.toSorted((a, b) => (b.stock ?? 0) - (a.stock ?? 0));
  const reason = bestStocked && obstacle(bestStocked, need.quantity);
  const obstacles = reason ? [`${reason}.`] : [];
  return need.offers.length > 0
    ? ['Tidak ada di toko ini', ...obstacles, 'Tersedia di toko lain.']
    : ['Tidak dapat dipenuhi', ...obstacles];
}

export function lineStatuses(plan: ListPlan): LineStatus[] {
  const places = new Map(
    plan.needs.flatMap(({ matches }, index) => matches.map((match) => [match, index] as const)),
  );
  return plan.matches.map((match) => {
    const { line, lookup } = match;
    const index = places.get(match) ?? -1;
    const [need, pick = null] = [plan.needs[index], plan.chosen.picks[index]];
    const [label = null, ...reasons] = pick ? [] : whyNot(match, need, plan);
    const wasSought = lookup !== undefined && 'value' in lookup && !line.omitted && line.chosen.length === 0;
    const notes = [
      ...(wasSought && line.problems.length === 0 ? changesSince(line, need, pick) : []),
      ...reasons,
      ...(need && need.matches.length > 1
        ? [`Digabung dengan baris lain menjadi ${formatNumber(need.quantity)}.`]
        : []),
      ...(pick && unitsDiffer(line.unit, pick.product.unit)
        ? [`Jumlahnya dihitung dalam ${pick.product.unit ?? ''}.`]
        : []),
    ];
    const overBudget = pick !== null && line.budget !== null && withTax(pick.unit) > line.budget;
    return { match, pick, label, notes, overBudget, needsAttention: overBudget || (!pick && !line.omitted) };
  });
}
