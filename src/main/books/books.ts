import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { BookedSchool, ImportOutcome, SchoolYear, YearBooks } from '@/shared/bridge/books';
import { titleOf, vouchersOf, type ArkasReport } from '@/shared/domain/books/arkas';
import { cashMonths } from '@/shared/domain/books/cash-months';
import { planBalances } from '@/shared/domain/books/plan-balance';
import { changesBetween } from '@/shared/domain/books/revisions';
import type { Clock } from '@/shared/domain/dates';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { formatNumber, formatRupiah, sum } from '@/shared/domain/money';
import { mutex } from '@/shared/mutex';
import { FailureError, failureIn } from '@/shared/results';
import type { Archive } from '../papers/archive/archive';
import { readRecord, subfolders, writeRecord } from '../papers/archive/records';
import { shortName, unusedName, writeWhole } from '../storage/disk';
import type { JobRunner, JobTransport } from '../tasks/jobs';
import type { Task } from '../tasks/tasks';
import type { bookJobs } from './jobs';
import { reportRecord, type ReportRecord } from './report-record';

const BOOKS_FOLDER = 'Pembukuan';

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

function extensionOf(bytes: Uint8Array): string {
  if (sniffFileKind(bytes) === 'pdf') return 'pdf';
  return Buffer.from(bytes.subarray(0, 2)).toString() === 'PK' ? 'xlsx' : 'csv';
}

/** Each school's plans and cash books. They lie in its archive folder, and belong to no account. */
export class Books {
  private readonly inTurn = mutex();

  constructor(
    private readonly archive: Archive,
    private readonly transport: JobTransport,
    private readonly clock: Clock,
  ) {}

  async schools(): Promise<BookedSchool[]> {
    const schools: BookedSchool[] = [];
    for (const { folder, name, npsn } of await this.archive.realSchools()) {
      const names = (await subfolders(path.join(folder, BOOKS_FOLDER))).map((inner) => path.basename(inner));
      const years = names.filter((each) => /^\d{4}$/.test(each)).map(Number);
      if (npsn !== null && years.length > 0) schools.push({ npsn, name, years: years.sort((a, b) => b - a) });
    }
    return schools;
  }

  async year({ npsn, year }: SchoolYear): Promise<YearBooks> {
    const school = (await this.archive.realSchools()).find((each) => each.npsn === npsn);
    if (!school)
      throw new FailureError({ kind: 'not-found', message: 'Sekolah ini tidak ada lagi di folder arsip.' });
    const folder = path.join(school.folder, BOOKS_FOLDER, String(year));
    const records: ReportRecord[] = [];
    const problems: string[] = [];
    for (const name of (await readdir(folder).catch(() => [])).filter((each) => each.endsWith('.json'))) {
      const record = await readRecord(path.join(folder, name), reportRecord).catch(
        (error: unknown) => void problems.push(failureIn(error).message),
      );
      if (record) records.push(record);
    }
    const reports = records
      .sort((a, b) => b.importedAt.localeCompare(a.importedAt))
      .map(({ report }) => report);
    const plans = reports.filter((report) => report.kind === 'plan');
    const { months, notes } = cashMonths(reports.filter((report) => report.kind === 'cash-book'));
    const names = Object.fromEntries(plans.toReversed().flatMap((plan) => Object.entries(plan.names)));
    return { months, notes, balances: planBalances(plans, months), names, problems };
  }

  /** Nothing is stored until every file has been read, so cancelling the reading changes nothing. */
  async import(files: readonly Uint8Array[], task: Task): Promise<ImportOutcome[]> {
    const runJob = this.transport as JobRunner<typeof bookJobs>;
    const results = await runJob('readArkas', files, task);
    task.signal.throwIfAborted();
    const places = results.map((result) => result.ok && `${result.value.npsn} ${titleOf(result.value)}`);
    const outcomes: ImportOutcome[] = [];
    for (const [index, bytes] of files.entries()) {
      const result = results[index];
      if (!result?.ok) outcomes.push({ outcome: 'refused', message: result?.failure.message ?? '' });
      // An earlier download that is dropped in along with its revision must not undo it.
      else if (places.includes(places[index] ?? false, index + 1))
        outcomes.push({ outcome: 'passed over', title: titleOf(result.value) });
      else {
        const stored = this.inTurn(() => this.store(result.value, bytes));
        outcomes.push(
          await stored.catch((error: unknown) => ({ outcome: 'refused', message: failureIn(error).message })),
        );
      }
    }
    return outcomes;
  }

  private async store(report: ArkasReport, bytes: Uint8Array): Promise<ImportOutcome> {
    const { npsn, schoolName, year } = report;
    const title = titleOf(report);
    const folder = path.join(
      await this.archive.realFolderOf({ name: schoolName, npsn }),
      BOOKS_FOLDER,
      String(year),
    );
    const file = path.join(folder, `${shortName(title)}.json`);
    const earlier = (await readRecord(file, reportRecord))?.report;
    const told = { title, npsn, schoolName, year, says: summaryOf(report), changes: [] };
    if (isDeepStrictEqual(earlier, report)) return { ...told, outcome: 'unchanged' };
    // An earlier download stays beside its revision. The record goes last, so that it never names a missing file.
    const original = unusedName(folder, title, extensionOf(bytes));
    await writeWhole(path.join(folder, original), bytes);
    await writeRecord(file, {
      original,
      importedAt: this.clock().toISOString(),
      report,
    } satisfies ReportRecord);
    return earlier
      ? { ...told, outcome: 'revised', changes: changesBetween(earlier, report) }
      : { ...told, outcome: 'new' };
  }
}
