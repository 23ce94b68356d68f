// Files ARKAS's downloads under the schools that they name.
import { isDeepStrictEqual } from 'node:util';
import type { ImportOutcome } from '@/shared/bridge/books';
import { titleOf, vouchersOf, type ArkasReport } from '@/shared/domain/books/arkas';
import { changesBetween } from '@/shared/domain/books/revisions';
import { formatNumber, formatRupiah, sum } from '@/shared/domain/money';
import { failureIn, type Result } from '@/shared/results';
import type { Archive } from '../papers/archive/archive';
import type { SchoolArchive } from '../papers/archive/school-archive';

function summaryOf(report: ArkasReport): string {
  if (report.kind === 'plan')
    return `${formatNumber(report.lines.length)} baris belanja, ${formatRupiah(report.total)}.`;
  const rows = `${formatNumber(report.rows.length)} baris`;
  if (report.book !== 'main')
    return `${rows}, masuk ${formatRupiah(report.moneyIn)}, keluar ${formatRupiah(report.moneyOut)}. Disimpan saja, karena isinya mengulang Buku Kas Umum.`;
  const vouchers = vouchersOf(report);
  const total = formatRupiah(sum(vouchers.map((voucher) => voucher.total)));
  const spending =
    vouchers.length > 0 ? `${vouchers.length} bukti belanja senilai ${total}` : 'tanpa belanja';
  return `${rows}, ${spending}, saldo akhir ${formatRupiah(report.closing)}.`;
}

/** `own` is the school of the account on screen. A practice school's files stay with it, apart from the real ones. */
export async function fileReports(
  archive: Archive,
  own: SchoolArchive | null,
  files: readonly Uint8Array[],
  results: readonly Result<ArkasReport>[],
): Promise<ImportOutcome[]> {
  async function store(report: ArkasReport, bytes: Uint8Array): Promise<ImportOutcome> {
    const { npsn, schoolName, year } = report;
    const isPractice = own?.mark === 'LATIHAN' && (await own.school()).npsn === npsn;
    const school = isPractice ? own : await archive.realSchool({ name: schoolName, npsn });
    const earlier = await school.reports.store(report, bytes);
    const isRevised = earlier !== undefined && !isDeepStrictEqual(earlier, report);
    return {
      outcome: isRevised ? 'revised' : earlier ? 'unchanged' : 'new',
      title: titleOf(report),
      school: school === own ? undefined : npsn,
      schoolName,
      year,
      says: summaryOf(report),
      changes: isRevised ? changesBetween(earlier, report) : [],
    };
  }

  const places = results.map((result) => result.ok && `${result.value.npsn} ${titleOf(result.value)}`);
  const outcomes: ImportOutcome[] = [];
  for (const [index, bytes] of files.entries()) {
    const result = results[index];
    if (!result?.ok) outcomes.push({ outcome: 'refused', message: result?.failure.message ?? '' });
    // An earlier download that is dropped in along with its revision must not undo it.
    else if (places.includes(places[index] ?? false, index + 1))
      outcomes.push({ outcome: 'passed over', title: titleOf(result.value) });
    else {
      const refused = (error: unknown): ImportOutcome => ({
        outcome: 'refused',
        message: failureIn(error).message,
      });
      outcomes.push(await store(result.value, bytes).catch(refused));
    }
  }
  return outcomes;
}
