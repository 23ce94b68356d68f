// What a report says of itself above its table and in its footers.
import type { Heading } from '@/shared/domain/books/arkas';
import { MONTHS } from '@/shared/domain/dates';
import { refusal } from '../../spreadsheets/reading/refusals';
import { plain, textOf, type GridRow } from './grid';

export function headingOf(above: readonly GridRow[]): Heading {
  const text = textOf(above);
  const npsn = /NPSN\s*:\s*([\dA-Z]{8})\b/i.exec(text)?.[1];
  // A converter puts all the labels in one cell, and their values in the next.
  const schoolName = /Nama Sekolah[^:]*:\s*([^\t\r\n]+)/i.exec(text)?.[1];
  const year = /TAHUN(?: ANGGARAN)?\s*:\s*(\d{4})/i.exec(text)?.[1];
  if (!npsn || !schoolName || !year)
    throw refusal(
      'NPSN, nama sekolah, atau tahunnya tidak tertulis di halaman pertama. Unduh ulang dari ARKAS.',
    );
  const month = /\bBulan\s*:\s*([a-z]+)/i.exec(text)?.[1]?.toLowerCase();
  const funding = /^Sumber Dana[ \t]*:?[ \t]*([^\s:][^\t\r\n]*)/im.exec(text)?.[1];
  return {
    npsn: npsn.toUpperCase(),
    schoolName: plain(schoolName),
    year: Number(year),
    month: MONTHS.findIndex((name) => name.toLowerCase() === month) + 1 || null,
    funding: funding === undefined ? null : plain(funding),
  };
}

/** A report with footers must have every page, once. */
export function checkPages(rows: readonly GridRow[]): void {
  const footers = [...textOf(rows).matchAll(/(?:^|\s)Halaman\s+(\d+)\s+dari\s+(\d+)\s*$/gim)];
  const numbers = footers.map(([, number]) => Number(number));
  const count = Number(footers[0]?.[2] ?? 0);
  for (let page = 1; page <= count; page++) {
    if (!numbers.includes(page))
      throw refusal(`Halaman ${page} dari ${count} tidak ada. Unduh ulang dari ARKAS.`);
  }
  if (numbers.length > count)
    throw refusal(
      'Berkas ini berisi lebih dari satu laporan, atau ada halaman ganda. Buka tiap unduhan ARKAS sendiri-sendiri.',
    );
}
