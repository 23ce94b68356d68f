import {
  placeAndDate,
  signatureLines,
  type SchoolPaper,
  type Stationery,
} from '@/shared/domain/school-paper';
import type { Sheet } from '../writing/workbook';

/** Excel refuses a sheet's name that is longer, or has one of these. */
const sheetName = (caption: string): string => caption.replace(/[\\/?*[\]:]/g, ' ').slice(0, 31);

/** A school's paper as sheets, one for each of its tables, each with the letterhead and the signatures. */
export function sheetsOf(paper: SchoolPaper, { letterhead, signers }: Stationery): Sheet[] {
  const { title, subtitle, facts = [], tables, notes = [], date } = paper;
  const { authority, name, address, contact } = letterhead;
  const school = [...authority.split('\n'), name, address, contact];
  const stated = facts.flatMap(([label, value]) => (value === null ? [] : `${label}: ${value}`));
  const signing = {
    notes,
    placeAndDate: placeAndDate(letterhead, date),
    signatures: paper.signatures.map((signature) => signatureLines(signature, signers)),
  };
  return tables.map(({ caption, columns, rows, totals }, index) => ({
    name: sheetName(caption ?? (index === 0 ? 'Laporan' : `Laporan ${index + 1}`)),
    titles: [[title, subtitle].filter(Boolean).join(', '), ...school, ...stated, caption ?? ''].filter(
      Boolean,
    ),
    // A width in points does not suit a sheet, whose columns fit their content.
    columns: columns.map(({ width, ...column }) => column),
    rows,
    totals,
    signing,
  }));
}
