import type { Day } from '../dates';
import type { Rupiah } from '../money';

/** The thresholds that differ by district, which each school may change. The shares are percentages. */
export interface SchoolRules {
  buku: number;
  pemeliharaan: number;
  honor: number;
  /** How many days a voucher may lie from a payment, and still be linked to it unasked. */
  matchDays: number;
  /** A unit that costs more is capitalised, on KIB B and KIB E in turn. */
  equipmentThreshold: Rupiah;
  bookThreshold: Rupiah;
}

/** The shares are those of Permendikdasmen 8/2026, Pasal 42 and 43, for a state school. The thresholds are one district's. */
export const DEFAULT_RULES: SchoolRules = {
  buku: 10,
  pemeliharaan: 20,
  honor: 20,
  matchDays: 7,
  equipmentThreshold: 300_000,
  bookThreshold: 100_000,
};

/** Permendikdasmen 8/2026, Pasal 56 to 60. */
export const reportDueDays = (year: number): Day[] => [`${year}-07-31`, `${year + 1}-01-31`];
