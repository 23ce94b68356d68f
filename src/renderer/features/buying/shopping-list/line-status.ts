// What becomes of each line under the chosen plan, in words for the user.
import { leftToBuy } from '@/shared/domain/books/lists';
import { overrunOf } from '@/shared/domain/buying/goods-units';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { withTax } from '@/shared/domain/orders/tax';
import { budgetOf, isWanted, type Match } from './line-match';
import type { Line } from '@/shared/bridge/lists';
import { obstacle, type Need, type ProductOffer } from './needs';
import type { ListPlan } from './use-plan';

export interface LineStatus {
  match: Match;
  pick: ProductOffer | null;
  /** Why there is no pick. */
  label: string | null;
  notes: string[];
  overrun: 'small' | 'wild' | null;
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
  { line, lookup, accepted, suggestion, nearest, doubts, amount, wildCost }: Match,
  need: Need | undefined,
  plan: ListPlan,
): [string, ...string[]] {
  if (line.taken && leftToBuy(line) === 0) {
    const { ordered, received, orderNos } = line.taken;
    if (ordered === 0) return ['Sudah dibelanjakan'];
    return [received < ordered ? 'Sudah dipesan' : 'Sudah diterima', `Pesanan ${orderNos.join(', ')}.`];
  }
  if (line.omitted) return ['Tidak dibeli'];
  if (line.problems.length > 0) return ['Perlu diperbaiki', ...line.problems];
  if (!lookup) return [plan.task.progress ? 'Sedang dicari' : 'Belum dicari'];
  if ('failure' in lookup) return ['Gagal dicari', lookup.failure];
  if (wildCost !== null) return ['Jauh di atas anggaran', 'Tidak masuk keranjang sebelum Anda setujui.'];
  if (accepted[0] && !amount) {
    const sold = accepted[0].unit ?? 'kemasan';
    const written = line.unit === null ? 'Daftar tidak menyebut satuan' : `Daftar menyebut ${line.unit}`;
    return ['Periksa satuan', `${written}, sedangkan barang ini dijual per ${sold}.`];
  }
  if (!need) {
    if (line.chosen.length > 0)
      return ['Tidak ditemukan', 'Barang yang Anda pilih tidak ada lagi di katalog.'];
    if (suggestion) return ['Saran', ...doubts];
    return nearest
      ? ['Tidak ada yang sesuai', `Yang terdekat: ${nearest.name}.`, ...doubts.slice(0, 1)]
      : ['Tidak ditemukan'];
  }
  const shopIds: (string | null)[] = plan.chosen.parcels.map(({ shopId }) => shopId);
  const tried =
    need.offers.length > 0
      ? need.products.filter(({ merchantId }) => shopIds.includes(merchantId))
      : need.products;
  const [bestStocked] = tried.toSorted((a, b) => (b.stock ?? 0) - (a.stock ?? 0));
  const reason = bestStocked && (obstacle(bestStocked, need.quantity) ?? 'Harganya jauh di atas anggaran');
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
    const wasSought = lookup !== undefined && 'value' in lookup && isWanted(line) && line.chosen.length === 0;
    const notes = [
      ...(wasSought && line.problems.length === 0 ? changesSince(line, need, pick) : []),
      ...reasons,
      ...(need && need.matches.length > 1
        ? [`Digabung dengan baris lain menjadi ${formatNumber(need.quantity)}.`]
        : []),
      ...(match.isRemembered && isWanted(line) ? ['Sesuai pilihan sebelumnya.'] : []),
    ];
    const cost = pick ? withTax(pick.unit) * (match.amount?.quantity ?? 0) : match.wildCost;
    const overrun = cost === null || !isWanted(line) ? null : overrunOf(cost, budgetOf(line));
    const needsAttention = overrun !== null || (!pick && isWanted(line));
    return { match, pick, label, notes, overrun, needsAttention };
  });
}
