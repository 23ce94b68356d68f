// What is planned, booked, ordered and left of each line of a year's plan.
import { sum, type Rupiah } from '../money';
import { sourceName, UNNAMED_SOURCE, type Plan, type PlanLine } from './arkas';
import type { CashMonth } from './cash-months';
import { componentOf } from './spending-kinds';

export interface BalanceLine extends Pick<PlanLine, 'activity' | 'account' | 'text'> {
  /** It is null for spending that no line of the plan matches. */
  planned: Rupiah | null;
  booked: Rupiah;
  /** Bought or ordered, and not yet in the cash book. */
  ordered: Rupiah;
}

export interface SourceBalance {
  source: string;
  /** The plans that the figures come from. None means that only a cash book has been opened. */
  plans: Pick<Plan, 'by' | 'month' | 'part'>[];
  /** The months whose cash book has been opened. */
  months: number[];
  lines: BalanceLine[];
}

const SHARED_COLUMNS = [
  [/silpa/i, 'SiLPA'],
  [/kinerja|afirmasi/i, 'BOSP Afirmasi/Kinerja'],
] as const;

/** The year's plan gives some sources one column between them, so their balance is kept together. */
export const columnOf = (source: string): string =>
  source === UNNAMED_SOURCE
    ? source
    : (SHARED_COLUMNS.find(([pattern]) => pattern.test(source))?.[1] ?? sourceName(source));

/** The year's plan has a column for each source. Any other plan is for one source. */
function linesBySource(plan: Plan): [source: string, line: PlanLine, amount: Rupiah][] {
  return plan.lines.flatMap((line): [string, PlanLine, Rupiah][] =>
    plan.by === 'year' && plan.funding === null && Object.keys(line.shares).length > 0
      ? Object.entries(line.shares).map(([source, amount]) => [columnOf(source), line, amount])
      : [[columnOf(plan.funding ?? UNNAMED_SOURCE), line, line.total]],
  );
}

function periodsOf({ by, month, part, funding }: Plan): string[] {
  if (by === 'year') return ['year'];
  return (part?.match(/[IV]+/g) ?? [String(month)]).map((period) => `${period} ${sourceName(funding ?? '')}`);
}

/** Plans restate one another, so only one kind counts, and within it each period once. `plans` come newest first. */
function plansThatCount(plans: readonly Plan[]): Plan[] {
  const by = (['year', 'stage', 'quarter', 'month'] as const).find((kind) =>
    plans.some((plan) => plan.by === kind),
  );
  const widestFirst = plans
    .filter((plan) => plan.by === by)
    .toSorted((a, b) => periodsOf(b).length - periodsOf(a).length);
  const covered = new Set<string>();
  return widestFirst.filter((plan) => {
    if (periodsOf(plan).some((period) => covered.has(period))) return false;
    for (const period of periodsOf(plan)) covered.add(period);
    return true;
  });
}

/** A text wraps differently in each report, so case and spaces do not count. */
export const planLineKey = ({
  activity,
  account,
  text,
}: Pick<BalanceLine, 'activity' | 'account' | 'text'>): string =>
  `${activity} ${account} ${text.toLowerCase().replace(/\s/g, '')}`;

export function planBalances(plans: readonly Plan[], months: readonly CashMonth[]): SourceBalance[] {
  const planned = [...new Set(plans.flatMap((plan) => linesBySource(plan).map(([source]) => source)))];
  // A cash book that names no source is taken for the only one that is planned, unless that has a book of its own.
  const [only] =
    planned.length === 1 && months.every(({ source }) => source === UNNAMED_SOURCE) ? planned : [];
  const sources = [...new Set([...planned, ...months.map(({ source }) => only ?? columnOf(source))])];

  return sources.toSorted().map((source) => {
    const counted = plansThatCount(
      plans.filter((plan) => linesBySource(plan).some(([own]) => own === source)),
    );
    const lines = new Map<string, BalanceLine>();
    const lineFor = ({ activity, account, text }: Parameters<typeof planLineKey>[0]): BalanceLine => {
      const line = lines.get(planLineKey({ activity, account, text })) ?? {
        activity,
        account,
        text,
        planned: null,
        booked: 0,
        ordered: 0,
      };
      lines.set(planLineKey(line), line);
      return line;
    };
    for (const [own, line, amount] of counted.flatMap(linesBySource)) {
      if (own === source) lineFor(line).planned = (lineFor(line).planned ?? 0) + amount;
    }
    const booked = months.filter((month) => (only ?? columnOf(month.source)) === source);
    const vouchers = booked.flatMap((month) => month.vouchers);
    for (const { activity, account, text, amount } of vouchers.flatMap(({ rows }) => rows))
      lineFor({ activity: activity ?? '', account: account ?? '', text }).booked += amount;
    return {
      source,
      plans: counted.map(({ by, month, part }) => ({ by, month, part })),
      months: [...new Set(booked.map(({ month }) => month))],
      lines: [...lines.values()].sort((a, b) => a.activity.localeCompare(b.activity)),
    };
  });
}

export function totalsOf(
  lines: readonly BalanceLine[],
): Record<'planned' | 'booked' | 'ordered' | 'left', Rupiah> {
  const total = (part: 'planned' | 'booked' | 'ordered'): Rupiah => sum(lines.map((line) => line[part] ?? 0));
  const [planned, booked, ordered] = [total('planned'), total('booked'), total('ordered')];
  return { planned, booked, ordered, left: planned - booked - ordered };
}

/** Permendikdasmen 8/2026, Pasal 42 and 43. It names no codes, so each share is an estimate. */
export const LEGAL_SHARES = {
  buku: {
    label: 'Buku',
    isLeast: true,
    basis: 'rekening 5.2.05',
    counts: ({ account }: BalanceLine): boolean => account.startsWith('5.2.05'),
  },
  pemeliharaan: {
    label: 'Pemeliharaan',
    isLeast: false,
    basis: 'kegiatan berkomponen 08',
    counts: ({ activity }: BalanceLine): boolean => componentOf(activity) === '08',
  },
  honor: {
    label: 'Honor',
    isLeast: false,
    basis: 'kegiatan berkomponen 12',
    counts: ({ activity }: BalanceLine): boolean => componentOf(activity) === '12',
  },
};

/** The shares are of a whole year's BOS Reguler, so part of a plan says nothing of them. */
export function hasLegalShares({ source, plans }: SourceBalance): boolean {
  const periods = plans.flatMap(({ part }) => part?.match(/[IV]+/g) ?? ['']).length;
  const whole = { year: 1, stage: 2, quarter: 4, month: 12 };
  return source === 'BOSP Reguler' && plans[0] !== undefined && periods === whole[plans[0].by];
}
