import { BOOK_LIMITS, REPORT_TOO_LARGE } from '@/shared/bridge/books';
import type { ArkasReport } from '@/shared/domain/books/arkas';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { failureIn, type Result } from '@/shared/results';
import { unreadNotes } from '@/shared/sheets/cells';
import { readSheets } from '../../spreadsheets/reading/read-sheets';
import { refusal } from '../../spreadsheets/reading/refusals';
import type { Report } from '../../tasks/jobs';
import { sheetGrid, squeezed, textOf, type GridRow } from './grid';
import { checkPages } from './heading';
import { readCashBook } from './read-cash-book';
import { readPlan } from './read-plan';

/** A report's title is in its first rows. A file's name says nothing of its kind or period. */
const TITLE_ROWS = 3;
const PLAN = '(KERTASKERJA|RENCANAKEGIATANDANANGGARAN)';

/** The first that fits a title is taken. */
const KINDS: [title: RegExp, read: (rows: readonly GridRow[]) => ArkasReport][] = [
  [/BUKU(KAS)?PEMBANTUPAJAK/, (rows) => readCashBook(rows, 'tax')],
  [/BUKU(KAS)?PEMBANTU(KAS)?BANK/, (rows) => readCashBook(rows, 'bank')],
  [/BUKU(KAS)?PEMBANTU(KAS|TUNAI)/, (rows) => readCashBook(rows, 'cash')],
  [/BUKUKASUMUM/, (rows) => readCashBook(rows, 'main')],
  [new RegExp(`${PLAN}.*PERBULAN`), (rows) => readPlan(rows, 'month')],
  [new RegExp(`${PLAN}.*PERTAHAP`), (rows) => readPlan(rows, 'stage')],
  [new RegExp(`${PLAN}.*PERTRIWULAN`), (rows) => readPlan(rows, 'quarter')],
  [new RegExp(PLAN), (rows) => readPlan(rows, 'year')],
];

async function gridOf(bytes: Uint8Array): Promise<GridRow[]> {
  const kind = sniffFileKind(bytes);
  if (kind === null) {
    const sheets = await readSheets(bytes);
    const [unread] = unreadNotes(sheets);
    if (unread) throw refusal(unread);
    return sheetGrid(sheets);
  }
  if (kind !== 'pdf')
    throw refusal('Berkas ini gambar. Pakai PDF atau Excel yang diunduh langsung dari ARKAS.');
  const [{ readDrawings }, { pdfGrid }] = await Promise.all([import('./pdf-drawing'), import('./pdf-grid')]);
  const rows = pdfGrid(await readDrawings(bytes));
  if (rows.length > 0) return rows;
  throw refusal(
    'PDF ini tidak berisi teks, seperti hasil pindai atau “Print to PDF”. Pakai berkas yang diunduh langsung dari ARKAS.',
  );
}

/** Reads a plan or a cash book whole, or refuses it. No message quotes a row's text, since rows name people. */
export async function readArkas(bytes: Uint8Array): Promise<ArkasReport> {
  if (bytes.length > BOOK_LIMITS.fileBytes) throw refusal(REPORT_TOO_LARGE);
  const rows = await gridOf(bytes);
  const title = squeezed(textOf(rows.slice(0, TITLE_ROWS)));
  const [, read] = KINDS.find(([pattern]) => pattern.test(title)) ?? [];
  // Before the kind, since a file that lacks its first page has no title either.
  checkPages(rows);
  if (!read) throw refusal('Berkas ini bukan RKAS, kertas kerja, atau buku kas dari ARKAS.');
  return read(rows);
}

/** One job reads them all, since loading pdf.js takes longer than reading a month's book. */
export async function readEach(files: readonly Uint8Array[], report: Report): Promise<Result<ArkasReport>[]> {
  const results: Result<ArkasReport>[] = [];
  for (const [done, bytes] of files.entries()) {
    report({ label: `Membaca berkas ${done + 1} dari ${files.length}`, done, total: files.length });
    try {
      results.push({ ok: true, value: await readArkas(bytes) });
    } catch (error) {
      results.push({ ok: false, failure: failureIn(error) });
    }
  }
  return results;
}
