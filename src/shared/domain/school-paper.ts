// A paper that a school itself issues, as plain data. One layout makes it a PDF, and another a workbook.
// A shop's tabled papers take the same form.
import { formatLongDate, type Day } from './dates';
import type { Rupiah } from './money';

export const STATIONERY_LIMITS = { line: 120, address: 200, authorityLines: 3, id: 40, logo: 400_000 };

export interface Letterhead {
  /** The government or foundation above the school's name, on up to three lines. */
  authority: string;
  name: string;
  address: string;
  contact: string;
  /** The town that stands before a paper's date. */
  place: string;
  /** Each is a JPEG in base64, or empty. */
  leftLogo: string;
  rightLogo: string;
}

/** What is empty is left to be written by hand. */
export interface Signer {
  name: string;
  id: string;
}

export const SIGNERS = { head: 'Kepala Sekolah', treasurer: 'Bendahara' };
export type SignerRole = keyof typeof SIGNERS;
export const SIGNER_ROLES = Object.keys(SIGNERS) as SignerRole[];
export type Signers = Record<SignerRole, Signer>;

export interface Stationery {
  letterhead: Letterhead;
  signers: Signers;
}

/** Null is an empty cell. */
export type PaperCell = string | number | null;

export interface PaperTable {
  /** It stands above the table, and names its sheet in a workbook. */
  caption?: string;
  /** A width is in points, and the one column without it takes what is left. A `day` is given as a `Day`. */
  columns: { title: string; kind: 'text' | 'number' | 'money' | 'day'; width?: number }[];
  rows: PaperCell[][];
  /** Each begins with its label, which runs on over the empty cells beside it. */
  totals?: PaperCell[][];
}

export interface PaperSignature {
  /** What the signature means, such as `Menyetujui,`. */
  intent?: string;
  by: SignerRole | { role: string; name: string };
  /** Leaves a place for a duty stamp. */
  stamped?: boolean;
}

type Facts = [label: string, value: string | null][];

export interface SchoolPaper {
  title: string;
  number?: string;
  subtitle?: string;
  isLandscape?: boolean;
  /** A letter's opening, line by line. */
  addressee?: string[];
  opening?: string;
  facts?: Facts;
  tables: PaperTable[];
  /** From here on, all stays on one page with the signatures. */
  total?: Rupiah;
  totalLabel?: string;
  closing?: { heading?: string; lines: string[] };
  notes?: string[];
  /** Null leaves it to be written by hand. */
  date: Day | null;
  signatures: PaperSignature[];
}

export const HEAD_AND_TREASURER: PaperSignature[] = [
  { intent: 'Mengetahui,', by: 'head' },
  { by: 'treasurer' },
];

export const toWrite = (length: number): string => '.'.repeat(length);

export function placeAndDate({ place }: Letterhead, date: Day | null): string {
  return `${place || toWrite(20)}, ${date === null ? toWrite(32) : formatLongDate(date)}`;
}

/** A private school's signer has the foundation's own number in place of an 18-digit NIP. */
export function signerIdLine(id: string): string {
  return `${/^\d{18}$/.test(id.replaceAll(' ', '')) ? 'NIP' : 'No. identitas'} ${id}`;
}

export interface SignatureLines {
  intent: string;
  role: string;
  name: string;
  idLine: string;
}

export function signatureLines({ intent = '', by }: PaperSignature, signers: Signers): SignatureLines {
  if (typeof by !== 'string') return { intent, ...by, idLine: '' };
  const { name, id } = signers[by];
  return { intent, role: SIGNERS[by], name, idLine: id && signerIdLine(id) };
}
