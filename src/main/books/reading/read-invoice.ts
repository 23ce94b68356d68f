import { BOOK_LIMITS } from '@/shared/bridge/books';
import type { Invoice } from '@/shared/domain/books/invoice';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { formatRupiah, MAX_RUPIAH, sum } from '@/shared/domain/money';
import { refusal } from '../../spreadsheets/reading/refusals';
import { invoiceHeading, invoiceTitle } from './invoice-heading';
import { invoiceLines } from './invoice-lines';
import { invoiceTable } from './invoice-table';
import { invoiceTotals } from './invoice-totals';
import type { TextLine } from './text-lines';

const ADVICE = 'Pakai PDF yang diunduh langsung dari SIPLah, atau ketik belanjanya sendiri.';

const lacking = (what: string): Error => refusal(`${what} tidak ditemukan di invoice ini. ${ADVICE}`);

/** Figures are taken as printed. Where they disagree, the user is told and decides. */
export function invoiceIn(text: TextLine[]): Invoice {
  const { above, rows, below } = invoiceTable(text);
  const { orderNo, date, ...heading } = invoiceHeading(above, text);
  const totals = invoiceTotals(below);
  const [grandTotal, another] = totals.grandTotals;
  const printed = totals.payable ?? grandTotal;
  if (orderNo === null) throw lacking('Nomor pesanan SIPLah');
  if (date === null) throw lacking('Tanggal dokumen');
  if (printed === undefined || printed > MAX_RUPIAH) throw lacking('Total tagihan');
  if (another !== undefined)
    throw refusal('PDF ini berisi lebih dari satu invoice. Buka tiap invoice sendiri-sendiri.');

  const total = Math.round(printed);
  const fine = Math.round(totals.fine);
  const { lines, doubts } = invoiceLines(rows, totals);
  const added = sum(lines.map((line) => line.total));
  if (rows.length === 0) doubts.push('Rincian barangnya tidak terbaca. Ketik dari invoice.');
  else if (added - fine !== total)
    doubts.push(
      `Jumlah rinciannya ${formatRupiah(added)}, padahal totalnya ${formatRupiah(total)}. Periksa apakah ada baris atau halaman yang terlewat.`,
    );
  if (fine > 0) doubts.push(`Totalnya sudah dikurangi denda keterlambatan ${formatRupiah(fine)}.`);
  if (grandTotal !== undefined && grandTotal !== printed)
    doubts.push(
      `GRAND TOTAL tertulis ${formatRupiah(Math.round(grandTotal))}, tetapi yang dibayar sekolah ${formatRupiah(total)}. Yang dipakai adalah angka kedua.`,
    );
  if (heading.seller === null) doubts.push('Nama penyedianya tidak terbaca.');
  const tax = totals.vat === null ? null : Math.round(totals.vat);
  return { kind: 'invoice', orderNo, date, ...heading, total, tax, lines, doubts };
}

/** Reads an operator's invoice or proforma, or refuses it. No message quotes a row's text. */
export async function readInvoice(bytes: Uint8Array): Promise<Invoice> {
  if (bytes.length > BOOK_LIMITS.fileBytes)
    throw refusal(`Berkas ini lebih dari ${BOOK_LIMITS.fileBytes / 1e6} MB. ${ADVICE}`);
  if (sniffFileKind(bytes) !== 'pdf') throw refusal(`Berkas ini bukan PDF. ${ADVICE}`);
  const [{ withPdf }, { linesOf }] = await Promise.all([import('./pdf-pages'), import('./pdf-text')]);
  const text = (await withPdf(bytes, ADVICE, (eachPage) => eachPage(linesOf))).flat();
  if (text.length === 0)
    throw refusal(`PDF ini tidak berisi teks, seperti hasil pindai atau foto. ${ADVICE}`);
  if (invoiceTitle(text) === null) throw refusal(`PDF ini bukan invoice atau proforma invoice. ${ADVICE}`);
  return invoiceIn(text);
}
