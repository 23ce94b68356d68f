import type { Day } from '../dates';

/** The thresholds that differ by district, which each school may change. The shares are percentages. */
export interface SchoolRules {
  buku: number;
  pemeliharaan: number;
  honor: number;
  /** How many days a voucher may lie from a payment, and still be linked to it unasked. */
  matchDays: number;
}

/** The shares are those of Permendikdasmen 8/2026, Pasal 42 and 43, for a state school. */
export const DEFAULT_RULES: SchoolRules = { buku: 10, pemeliharaan: 20, honor: 20, matchDays: 7 };

/** Permendikdasmen 8/2026, Pasal 56 to 60. */
export const reportDueDays = (year: number): Day[] => [`${year}-07-31`, `${year + 1}-01-31`];
