// `npm run -s books -- FILE` prints what the app reads from a download of ARKAS's or an operator's invoice.
import { BOOK_LIMITS, REPORT_TOO_LARGE } from '@/shared/bridge/books';
import { vouchersOf, type ArkasReport } from '@/shared/domain/books/arkas';
import type { Invoice } from '@/shared/domain/books/invoice';
import { printFromFile } from '../spreadsheets/file-command';
import { readArkasOr } from './reading/read-arkas';
import { invoiceIn } from './reading/read-invoice';

const UNKNOWN =
  'Berkas ini bukan RKAS, kertas kerja, atau buku kas dari ARKAS, dan bukan PDF invoice SIPLah.';

function printed(report: ArkasReport | Invoice): object {
  if (report.kind === 'invoice') return report;
  if (report.kind === 'plan') {
    const { names, lines, ...plan } = report;
    return { ...plan, lines: lines.map(({ shares, ...line }) => line) };
  }
  const { rows, ...book } = report;
  return { ...book, rowCount: rows.length, vouchers: vouchersOf(report) };
}

const [file = ''] = process.argv.slice(2);
const limit = { bytes: BOOK_LIMITS.fileBytes, tooLarge: REPORT_TOO_LARGE };
process.exitCode = await printFromFile(file, limit, async (bytes) =>
  JSON.stringify(printed(await readArkasOr(bytes, { invoice: invoiceIn, unknown: UNKNOWN })), null, 2),
);
