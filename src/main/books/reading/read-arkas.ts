import type { ArkasReport } from '@/shared/domain/books/arkas';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { SHEET_LIMITS, unreadNotes } from '@/shared/sheets/cells';
import { readSheets } from '../../spreadsheets/reading/read-sheets';
import { refusal } from '../../spreadsheets/reading/refusals';
import type { Report } from '../../tasks/jobs';
import { sheetGrid, squeezed, textOf, type GridRow } from './grid';
import { checkPages } from './heading';
import { readCashBook } from './read-cash-book';
import { readPlan } from './read-plan';

export const MAX_REPORT_BYTES = SHEET_LIMITS.bytes;
export const TOO_LARGE = `Berkas ini lebih dari ${MAX_REPORT_BYTES / 1e6} MB, jauh lebih besar daripada unduhan ARKAS.`;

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

async function gridOf(bytes: Uint8Array, report?: Report): Promise<GridRow[]> {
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
  const rows = pdfGrid(await readDrawings(bytes, report));
  if (rows.length > 0) return rows;
  throw refusal(
    'PDF ini tidak berisi teks, seperti hasil pindai atau “Print to PDF”. Pakai berkas yang diunduh langsung dari ARKAS.',
  );
}

/** Reads a plan or a cash book whole, or refuses it. No message quotes a row's text, since rows name people. */
export async function readArkas(bytes: Uint8Array, report?: Report): Promise<ArkasReport> {
  if (bytes.length > MAX_REPORT_BYTES) throw refusal(TOO_LARGE);
  const rows = await gridOf(bytes, report);
  const title = squeezed(textOf(rows.slice(0, TITLE_ROWS)));
  const [, read] = KINDS.find(([pattern]) => pattern.test(title)) ?? [];
  // Before the kind, since a file that lacks its first page has no title either.
  checkPages(rows);
  if (!read) throw refusal('Berkas ini bukan RKAS, kertas kerja, atau buku kas dari ARKAS.');
  return read(rows);
}
