import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import type { ArchiveView } from '@/shared/bridge/papers';
import { PART_NAMES, PARTS, type Period } from '@/shared/domain/books/periods';
import { isSameSource } from '@/shared/domain/books/sources';
import { MONTHS } from '@/shared/domain/dates';
import { chooseSchool, useSchool, useCurrentSchool, useSchools } from './use-archive';

const OWN = 'akun';
const WHOLE_YEAR = 'tahun';
const MONTH_OPTIONS = MONTHS.map((label, index) => ({ value: String(index + 1).padStart(2, '0'), label }));
const PERIOD_OPTIONS = [
  { value: WHOLE_YEAR, label: 'Setahun' },
  ...MONTH_OPTIONS,
  ...PART_NAMES.map((value) => ({ value, label: PARTS[value].label })),
];

/** It shows only when this PC has more than one school's records. */
export function SchoolSelect(): ReactNode {
  const { accountId } = useSchool();
  const params = useListParams();
  const { data: schools = [] } = useSchools();
  const current = useCurrentSchool();
  if (schools.length < 2) return null;
  return (
    <Select
      aria-label="Sekolah"
      w={220}
      data={schools.map(({ school = OWN, name }) => ({ value: school, label: name }))}
      value={current?.school ?? OWN}
      onChange={(picked) => {
        params.set({ tahun: null, bulan: null, dana: null });
        chooseSchool({ accountId, school: picked === OWN ? undefined : (picked ?? undefined) });
      }}
    />
  );
}

export function YearSelect({ view: { year, years } }: { view: ArchiveView }): ReactNode {
  const params = useListParams();
  return (
    <Select
      aria-label="Tahun"
      w={90}
      data={years.map(String)}
      value={String(year)}
      onChange={(tahun) => params.set({ tahun })}
    />
  );
}

/** The period that the address names, or else `defaultMonth`, or else the whole year. */
export function usePeriod({ year }: ArchiveView, defaultMonth?: number): Period {
  const params = useListParams();
  const asked = params.get('bulan') ?? String(defaultMonth).padStart(2, '0');
  return {
    year: String(year),
    month: MONTH_OPTIONS.find(({ value }) => value === asked)?.value ?? null,
    part: PART_NAMES.find((part) => part === asked),
    funding: params.get('dana') ?? null,
  };
}

export function PeriodSelects({ view, period }: { view: ArchiveView; period: Period }): ReactNode {
  const params = useListParams();
  const ordered = [...new Set(view.files.flatMap(({ order }) => order.funding ?? []))];
  const booked = view.months
    .map(({ source }) => source)
    .filter((source) => !ordered.some((name) => isSameSource(name, source)));
  const fundings = [...new Set([...ordered, ...booked, period.funding ?? []].flat())].sort();
  return (
    <>
      <YearSelect view={view} />
      <Select
        aria-label="Bulan"
        w={130}
        data={PERIOD_OPTIONS}
        value={period.part ?? period.month ?? WHOLE_YEAR}
        onChange={(bulan) => params.set({ bulan })}
      />
      <Select
        aria-label="Sumber dana"
        flex="1 1 170px"
        maw={260}
        data={[{ value: '', label: 'Semua dana' }, ...fundings]}
        value={period.funding ?? ''}
        onChange={(dana) => params.set({ dana })}
      />
    </>
  );
}
