import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { dayOf } from '@/shared/domain/dates';
import { monthsName, type Months } from '@/shared/domain/selling/sales';

/** Tax papers are kept for ten years. */
const YEARS = 10;

export const thisMonth = (): string => dayOf(serverNow()).slice(0, 7);

/** A period is written `2026` or `2026-11`. */
export const monthsOf = (period: string): Months =>
  period.length === 4 ? { from: `${period}-01`, to: `${period}-12` } : { from: period, to: period };

export function usePeriodParam(): string | undefined {
  return /^\d{4}(-(0[1-9]|1[0-2]))?$/.exec(useListParams().get('periode') ?? '')?.[0];
}

/** With `none`, the first choice is no period at all. */
export function MonthsSelect({ period, none }: { period: string | undefined; none?: string }): ReactNode {
  const params = useListParams();
  const now = thisMonth();
  const periods = Array.from({ length: YEARS }, (_, back) => String(Number(now.slice(0, 4)) - back)).flatMap(
    (year) => [
      year,
      ...Array.from({ length: 12 }, (_, index) => `${year}-${String(12 - index).padStart(2, '0')}`).filter(
        (month) => month <= now,
      ),
    ],
  );
  const options = [...new Set([...periods, period ?? now])].map((value) => ({
    value,
    label: monthsName(monthsOf(value)),
  }));
  return (
    <Select
      aria-label="Periode"
      w={170}
      data={none === undefined ? options : [{ value: '', label: none }, ...options]}
      value={period ?? ''}
      onChange={(periode) => params.set({ periode })}
    />
  );
}
