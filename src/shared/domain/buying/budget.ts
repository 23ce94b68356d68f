import { formatRupiah, type Rupiah } from '../money';

/** A school with this note maps its spending inside the app, against the budgets its backend lists. */
export const IN_APP_MAPPING_NOTE = 'use_fake_arkas';

export interface MappedLine {
  activityId: string;
  /** It includes tax. */
  total: Rupiah;
}

/** What a purchase takes from each RKAS activity. Shipping goes to the first line's. */
export function spendingByActivity(lines: readonly MappedLine[], shipping: Rupiah): Map<string, Rupiah> {
  const spending = new Map<string, Rupiah>();
  lines.forEach(({ activityId, total }, index) => {
    spending.set(activityId, (spending.get(activityId) ?? 0) + total + (index === 0 ? shipping : 0));
  });
  return spending;
}

export function budgetProblem(
  spending: ReadonlyMap<string, Rupiah>,
  activities: readonly { id: string; name: string; remaining: Rupiah | null }[],
): string | null {
  for (const { id, name, remaining } of activities) {
    const wanted = spending.get(id);
    if (wanted !== undefined && remaining !== null && wanted > remaining) {
      return `Sisa anggaran ${name} hanya ${formatRupiah(remaining)}, kurang ${formatRupiah(wanted - remaining)}`;
    }
  }
  return null;
}
