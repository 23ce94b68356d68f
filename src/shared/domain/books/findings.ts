// What an auditor would ask about a school's spending, and what the school has answered.
import type { Instant } from '../dates';
import { monthRange, type Period } from './periods';
import { mayBeSameSource } from './sources';
import { orderKey, type HeldPaper } from './spj';
import { voucherKey } from './vouchers';

export const CHECK_NAMES = {
  transfer: 'Transfer berbeda dari tagihan',
  paidEarly: 'Dibayar sebelum BAST',
  sharedVoucher: 'Satu nomor bukti, dua belanja',
  noProof: 'Tanpa bukti pembayaran',
  split: 'Belanja seperti dipecah',
  missingPaper: 'Berkas wajib belum ada',
  noVoucher: 'Belum punya bukti kas',
  amounts: 'Jumlahnya berbeda',
  unplanned: 'Di luar rencana',
  overPlan: 'Melebihi rencana',
  wrongYear: 'Di luar tahun dananya',
  wrongAccount: 'Barang atau modal',
  dearerShop: 'Bukan yang termurah',
  samePhoto: 'Foto yang sama',
  unregistered: 'Aset belum dicatat',
};
export type CheckName = keyof typeof CHECK_NAMES;

export const MAX_EXPLANATION = 1000;

/** The checklist's item that answers a check, although the checklist itself does not require it. */
export const ASKED_ITEMS: Partial<Record<CheckName, string>> = { noProof: 'proof', split: 'comparison' };

export type KnownHolder = HeldPaper['holder'];

export const holderKey = (holder: KnownHolder): string =>
  'voucher' in holder ? voucherKey(holder.voucher) : orderKey(holder);
export const holderName = (holder: KnownHolder): string =>
  'voucher' in holder ? holder.voucher.no : holder.orderNo;

export interface Explanation {
  key: string;
  /** As it was asked. Once the figures in it change, the finding is open again. */
  question: string;
  text: string;
  at: Instant;
}

export interface Finding {
  key: string;
  check: CheckName;
  /** It is written `2026-03`. */
  month: string;
  funding: string | null;
  /** Every voucher and purchase that it concerns. */
  about: KnownHolder[];
  question: string;
  /** Where it is put right. */
  mend: { label: string; at: KnownHolder | 'matching' | 'budget' | 'assets' };
  explanation?: Explanation;
}

export const isOpen = ({ explanation, question }: Finding): boolean => explanation?.question !== question;

export function findingsIn(findings: readonly Finding[], period: Period): Finding[] {
  const [first, last] = monthRange(period);
  return findings.filter(({ month, funding }) => {
    const number = Number(month.slice(5));
    return number >= first && number <= last && mayBeSameSource(funding, period.funding);
  });
}

export const findingsAbout = (findings: readonly Finding[], holder: KnownHolder): Finding[] =>
  findings.filter(({ about }) => about.some((each) => holderKey(each) === holderKey(holder)));

/** Fewer are quicker to read than to unfold. */
const LEAST_FOLDED = 5;

export type Alike = [Finding, ...Finding[]];

/** A real month asks one question of dozens of vouchers. Those stand together, where the first of them stood. */
export function foldAlike(findings: readonly Finding[]): Alike[] {
  const askedOf = (each: Finding): string =>
    JSON.stringify([each.check, each.question, each.explanation?.text, isOpen(each)]);
  const groups = Map.groupBy(findings, askedOf);
  return findings.flatMap((finding): Alike[] => {
    const [first, ...rest] = groups.get(askedOf(finding)) ?? [];
    if (rest.length + 1 < LEAST_FOLDED) return [[finding]];
    return finding === first ? [[first, ...rest]] : [];
  });
}
