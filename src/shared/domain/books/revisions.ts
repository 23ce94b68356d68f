import { formatRupiah, sum, type Rupiah } from '../money';
import { vouchersOf, type ArkasReport } from './arkas';

/** A plan's lines or a cash book's vouchers, each with its amount and whatever else a revision may change. */
function entriesOf(report: ArkasReport): Map<string, { amount: Rupiah; details: string }> {
  const entries: { name: string; amount: Rupiah; details: object }[] =
    report.kind === 'plan'
      ? report.lines.map((line) => ({
          name: `${line.activity} ${line.text}`,
          amount: line.total,
          details: line,
        }))
      : vouchersOf(report).map((voucher) => ({ name: voucher.no, amount: voucher.total, details: voucher }));
  return new Map(
    [...Map.groupBy(entries, ({ name }) => name)].map(([name, own]) => [
      name,
      { amount: sum(own.map(({ amount }) => amount)), details: JSON.stringify(own) },
    ]),
  );
}

/** What a revision changes, a sentence for each line or voucher. */
export function changesBetween(earlier: ArkasReport, later: ArkasReport): string[] {
  const [before, after] = [entriesOf(earlier), entriesOf(later)];
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((name) => {
    const [old, now] = [before.get(name), after.get(name)];
    if (!old) return `${name}: baru, ${formatRupiah(now?.amount ?? null)}`;
    if (!now) return `${name}: dihapus, tadinya ${formatRupiah(old.amount)}`;
    if (old.amount !== now.amount)
      return `${name}: ${formatRupiah(old.amount)} menjadi ${formatRupiah(now.amount)}`;
    return old.details === now.details ? [] : `${name}: rinciannya berubah, jumlahnya tetap`;
  });
  if (earlier.kind === 'cash-book' && later.kind === 'cash-book' && earlier.closing !== later.closing)
    changes.push(`Saldo akhir: ${formatRupiah(earlier.closing)} menjadi ${formatRupiah(later.closing)}`);
  return changes;
}
