// `npm run -s books -- FILE` prints what the app reads from a download of ARKAS's.
import { readFile, stat } from 'node:fs/promises';
import { BOOK_LIMITS, REPORT_TOO_LARGE } from '@/shared/bridge/books';
import { vouchersOf, type ArkasReport } from '@/shared/domain/books/arkas';
import { FailureError } from '@/shared/results';
import { refusal } from '../spreadsheets/reading/refusals';
import { readArkas } from './reading/read-arkas';

function printed(report: ArkasReport): object {
  if (report.kind === 'plan') {
    const { names, lines, ...plan } = report;
    return { ...plan, lines: lines.map(({ shares, ...line }) => line) };
  }
  const { rows, ...book } = report;
  return { ...book, rowCount: rows.length, vouchers: vouchersOf(report) };
}

const [file = ''] = process.argv.slice(2);
const unreadable = (): never => {
  throw refusal(`Berkas ${file} tidak ada atau tidak dapat dibuka.`);
};
// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit(1));
try {
  if ((await stat(file).catch(unreadable)).size > BOOK_LIMITS.fileBytes) throw refusal(REPORT_TOO_LARGE);
  const report = await readArkas(await readFile(file).catch(unreadable));
  process.stdout.write(`${JSON.stringify(printed(report), null, 2)}\n`);
} catch (error) {
  if (!(error instanceof FailureError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
