import { dayOf } from '@/shared/domain/dates';
import type { FundingSource } from '../db/values';

const FUNDS = { BOSREG: 'BOS Reguler', BOSKIN: 'BOS Kinerja', BOSDA: 'BOS Daerah' };

/** Funding sources belong to a budget year, so last year's codes stop working on 1 January. */
export function fundingSources(now: Date): FundingSource[] {
  const year = Number(dayOf(now).slice(0, 4));
  return Object.entries(FUNDS).map(([code, name]) => ({
    code: `${code}${year}`,
    name: `${name} ${year}`,
    year,
  }));
}

export function fundingSourceOf(code: string | null, now: Date): FundingSource | null {
  return fundingSources(now).find((source) => source.code === code) ?? null;
}
