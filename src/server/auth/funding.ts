import { dayOf } from '@/shared/domain/dates';
import type { Fund, FundingSource } from '../db/values';

const FUNDS: Record<Fund, string> = { BOSREG: 'BOS Reguler', BOSKIN: 'BOS Kinerja', BOSDA: 'BOS Daerah' };

export const budgetYear = (now: Date): number => Number(dayOf(now).slice(0, 4));
export const fundingCodeOf = (fund: string, year: number): string => `${fund}${year}`;

/** Funding sources belong to a budget year, so last year's codes stop working on 1 January. */
export function fundingSources(now: Date): FundingSource[] {
  const year = budgetYear(now);
  return Object.entries(FUNDS).map(([code, name]) => ({
    code: fundingCodeOf(code, year),
    name: `${name} ${year}`,
    year,
  }));
}

export function fundingSourceOf(code: string | null, now: Date): FundingSource | null {
  return fundingSources(now).find((source) => source.code === code) ?? null;
}
