import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { titleOf, type ArkasReport, type Plan } from '@/shared/domain/books/arkas';
import { cashMonths, type CashMonth, type Doubt } from '@/shared/domain/books/cash-months';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { shortName, unusedName, writeWhole } from '../../storage/disk';
import { BOOKS_FOLDER, readRecord, readRecords, subfolders, writeRecord } from './records';
import { reportRecord, type ReportRecord } from './report-record';
import type { SchoolFolder } from './school-folder';

export interface YearReports {
  /** The newest comes first. */
  plans: Plan[];
  /** The names of activities and accounts, by their codes. */
  names: Record<string, string>;
  months: CashMonth[];
  /** The reports that could not be read, and what keeps the months from being whole. */
  notes: string[];
  doubts: Doubt[];
}

function extensionOf(bytes: Uint8Array): string {
  if (sniffFileKind(bytes) === 'pdf') return 'pdf';
  return Buffer.from(bytes.subarray(0, 2)).toString() === 'PK' ? 'xlsx' : 'csv';
}

export async function bookedYears(schoolFolder: string): Promise<number[]> {
  const names = (await subfolders(path.join(schoolFolder, BOOKS_FOLDER))).map((inner) =>
    path.basename(inner),
  );
  return names
    .filter((name) => /^\d{4}$/.test(name))
    .map(Number)
    .sort((a, b) => b - a);
}

/** A school's downloads from ARKAS, and what was read from them. */
export class StoredReports {
  private readonly read = new Map<number, { stamps: string; reports: YearReports }>();

  constructor(private readonly school: SchoolFolder) {}

  /** A year is parsed again only when one of its files has changed. */
  async ofYear(year: number): Promise<YearReports> {
    const folder = this.folderOf(year);
    const listed = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
    const files = listed.map((name) => path.join(folder, name));
    const stats = await Promise.all(files.map((file) => stat(file).catch(() => null)));
    const stamps = JSON.stringify([files, stats.map((each) => [each?.size, each?.mtimeMs, each?.ino])]);
    const known = this.read.get(year);
    if (known?.stamps === stamps) return known.reports;

    const { found, problems } = await readRecords(files, (file) => readRecord(file, reportRecord));
    const all = found
      .sort((a, b) => b.record.importedAt.localeCompare(a.record.importedAt))
      .map(({ record }) => record.report);
    const { months, doubts } = cashMonths(all.filter((report) => report.kind === 'cash-book'));
    const plans = all.filter((report) => report.kind === 'plan');
    const names = Object.fromEntries(plans.toReversed().flatMap((plan) => Object.entries(plan.names)));
    const reports = { plans, names, months, doubts, notes: [...problems, ...doubts.map(({ text }) => text)] };
    // A file that another program held for a moment gets another try.
    if (problems.length === 0) this.read.set(year, { stamps, reports });
    return reports;
  }

  /** Answers with the report that this one revises or repeats. A repeat changes nothing. */
  store(report: ArkasReport, bytes: Uint8Array): Promise<ArkasReport | undefined> {
    return this.school.inTurn(async () => {
      const [folder, title] = [this.folderOf(report.year), titleOf(report)];
      const file = path.join(folder, `${shortName(title)}.json`);
      const stored = await readRecord(file, reportRecord);
      const earlier = stored?.report;
      if (isDeepStrictEqual(earlier, report)) return earlier;
      await this.school.begin();
      // An earlier release did not read the signers, so the same download only adds them.
      if (report.kind === 'cash-book' && isDeepStrictEqual({ issuer: report.issuer, ...earlier }, report)) {
        await writeRecord(file, { ...stored, report });
        return report;
      }
      // An earlier download stays beside its revision. The record goes last, so that it never names a missing file.
      const original = unusedName(folder, title, extensionOf(bytes));
      await writeWhole(path.join(folder, original), bytes);
      const importedAt = this.school.clock().toISOString();
      await writeRecord(file, { original, importedAt, report } satisfies ReportRecord);
      return earlier;
    });
  }

  private folderOf(year: number): string {
    return path.join(this.school.folder, BOOKS_FOLDER, String(year));
  }
}
