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
import { invoiceTitle } from './invoice-heading';
import { pdfGrid } from './pdf-grid';
import { readCashBook } from './read-cash-book';
import { readPlan } from './read-plan';
import type { TextLine } from './text-lines';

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

const ADVICE = 'Pakai berkas yang diunduh langsung dari ARKAS.';

/** What to make of a file that is none of ARKAS's. */
interface Otherwise<Other> {
  invoice: (lines: TextLine[]) => Other;
  /** The refusal for any other kind. */
  unknown: string;
}

function readerOf(rows: readonly GridRow[]): (typeof KINDS)[number][1] | undefined {
  const title = squeezed(textOf(rows.slice(0, TITLE_ROWS)));
  return KINDS.find(([pattern]) => pattern.test(title))?.[1];
}

function reportIn(rows: readonly GridRow[], unknown: string): ArkasReport {
  // Before the kind, since a file that lacks its first page has no title either.
  checkPages(rows);
  const read = readerOf(rows);
  if (!read) throw refusal(unknown);
  return read(rows);
}

async function readPdf<Other>(
  bytes: Uint8Array,
  { invoice, unknown }: Otherwise<Other>,
): Promise<ArkasReport | Other> {
  const [{ withPdf }, { drawingOf }, { linesOf }] = await Promise.all([
    import('./pdf-pages'),
    import('./pdf-drawing'),
    import('./pdf-text'),
  ]);
  return withPdf(bytes, ADVICE, async (eachPage) => {
    const rows = pdfGrid(await eachPage(drawingOf));
    if (rows.length === 0)
      throw refusal(`PDF ini tidak berisi teks, seperti hasil pindai atau “Print to PDF”. ${ADVICE}`);
    const lines = readerOf(rows) ? [] : (await eachPage(linesOf)).flat();
    return invoiceTitle(lines) === null ? reportIn(rows, unknown) : invoice(lines);
  });
}

export async function readArkasOr<Other>(
  bytes: Uint8Array,
  otherwise: Otherwise<Other>,
): Promise<ArkasReport | Other> {
  if (bytes.length > BOOK_LIMITS.fileBytes) throw refusal(REPORT_TOO_LARGE);
  const kind = sniffFileKind(bytes);
  if (kind === 'pdf') return readPdf(bytes, otherwise);
  if (kind !== null)
    throw refusal('Berkas ini gambar. Pakai PDF atau Excel yang diunduh langsung dari ARKAS.');
  const sheets = await readSheets(bytes);
  const [unread] = unreadNotes(sheets);
  if (unread) throw refusal(unread);
  return reportIn(sheetGrid(sheets), otherwise.unknown);
}

/** Reads a plan or a cash book whole, or refuses it. No message quotes a row's text, since rows name people. */
export function readArkas(bytes: Uint8Array): Promise<ArkasReport> {
  return readArkasOr<never>(bytes, {
    invoice: () => {
      throw refusal('Berkas ini invoice, bukan unduhan ARKAS. Buka lewat “Catat belanja lain”.');
    },
    unknown: 'Berkas ini bukan RKAS, kertas kerja, atau buku kas dari ARKAS.',
  });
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
