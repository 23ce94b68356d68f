import { formatRupiah, spread, type Rupiah } from '../money';

/** A school with this note maps its spending inside the app, against the budgets its backend lists. */
export const IN_APP_MAPPING_NOTE = 'use_fake_arkas';

export interface MappedLine {
  activityId: string;
  /** It includes tax. */
  total: Rupiah;
}

/** What a purchase takes from each RKAS activity. Shipping is spread over the lines by their amounts. */
export function spendingByActivity(lines: readonly MappedLine[], shipping: Rupiah): Map<string, Rupiah> {
  const spending = new Map<string, Rupiah>();
  const shares = spread(
    shipping,
    lines.map(({ total }) => total),
  );
  lines.forEach(({ activityId, total }, index) => {
    spending.set(activityId, (spending.get(activityId) ?? 0) + total + (shares[index] ?? 0));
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
