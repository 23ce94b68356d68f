// The year's plan has a line for each thing that is bought, and one for the rest of each activity's budget.
import { formatNumber, sum, type Rupiah } from '@/shared/domain/money';
import type { Row } from '../../db/tables';
import type { Fund } from '../../db/values';
import type { CountedItem, Item } from '../../seed/books';
import type { Cell, Report } from './report-pdf';
import type { Purchase } from './spending';

export type PlanItem = Item & { fund: Fund };

const COLUMNS: Record<Fund, string> = {
  BOSREG: 'BOSP REGULER',
  BOSDA: 'BOSP DAERAH',
  BOSKIN: 'AFIRMASI / KINERJA',
};

export const totalOf = (items: readonly Item[]): Rupiah => sum(items.map(({ amount }) => amount));

export function planOf(purchases: readonly Purchase[], activities: readonly Row<'activities'>[]): PlanItem[] {
  const bought = purchases.flatMap(({ fund, planned }) => planned.map((item) => ({ ...item, fund })));
  const rests = activities.map(({ fund, code, name, account_code, budget }) => ({
    fund,
    activity: code,
    activityName: name,
    account: account_code,
    text: `${name} lainnya`,
    amount: budget - totalOf(bought.filter((item) => item.fund === fund && item.activity === code)),
  }));
  return [...bought, ...rests].filter(({ amount }) => amount > 0);
}

/** The total, then each source's running costs and capital. */
function figures(items: readonly PlanItem[]): string[] {
  const shares = Object.keys(COLUMNS).flatMap((fund) =>
    ['5.1', '5.2'].map((kind) => items.filter((item) => item.fund === fund && item.account.startsWith(kind))),
  );
  return [items, ...shares].map((share) => formatNumber(totalOf(share)));
}

const under = (count: number): Cell[] => Array<Cell>(count).fill(null);
const wide = (text: string, across: number): Cell[] => [{ text, across }, ...under(across - 1)];

export function planTable(plan: readonly PlanItem[]): Pick<Report, 'widths' | 'header' | 'rows'> {
  const inOrder = plan.toSorted((a, b) => a.activity.localeCompare(b.activity));
  const rows = [...Map.groupBy(inOrder, ({ activity }) => `${activity}.`)].flatMap(([activity, own]) => [
    ['', activity, own[0]?.activityName ?? '', ...figures(own)],
    ...[...Map.groupBy(own, ({ text }) => text)].map(([text, same], index) => [
      same[0]?.account ?? '',
      activity,
      `${String(index + 1).padStart(3, '0')}. ${text}`,
      ...figures(same),
    ]),
  ]);
  const sources = Object.values(COLUMNS);
  return {
    widths: [30, 84, 52, 238, 70, ...sources.flatMap(() => [70, 70])],
    header: [
      [
        ...['No. Urut', 'Kode Rekening', 'Kode Kegiatan', 'Uraian Kegiatan', 'Jumlah'].map((text) => ({
          text,
          down: 3,
        })),
        ...wide('Sumber Dana dan Alokasi Anggaran', 2 * sources.length),
      ],
      [...under(5), ...sources.flatMap((source) => wide(source, 2))],
      [...under(5), ...sources.flatMap(() => ['Belanja Operasi', 'Belanja Modal'])],
    ],
    rows: [
      ...rows.map((row, index) => [String(index + 1), ...row]),
      [...wide('Jumlah', 4), ...figures(plan)],
    ],
  };
}

/** One month's worksheet, which alone has quantities and prices. */
export function monthTable(items: readonly CountedItem[]): Pick<Report, 'widths' | 'header' | 'rows'> {
  const inOrder = items.toSorted((a, b) => a.activity.localeCompare(b.activity));
  const rows = [...Map.groupBy(inOrder, ({ activity }) => `${activity}.`)].flatMap(([activity, own]) => [
    ['', activity, own[0]?.activityName ?? '', '', '', '', formatNumber(totalOf(own))],
    ...own.map(({ account, text, quantity, unit, amount }) => [
      account,
      activity,
      text,
      String(quantity),
      unit,
      formatNumber(amount / quantity),
      formatNumber(amount),
    ]),
  ]);
  const tall = (text: string): Cell => ({ text, down: 2 });
  return {
    widths: [40, 100, 70, 340, 60, 70, 100, 110],
    header: [
      [
        ...['No. Urut', 'Kode Rekening', 'Kode Program', 'Uraian'].map(tall),
        ...wide('Rincian Perhitungan', 3),
        tall('Jumlah'),
      ],
      [...under(4), 'Volume', 'Satuan', 'Tarif Harga', null],
    ],
    rows: [
      ...rows.map((row, index) => [String(index + 1), ...row]),
      [...wide('Jumlah', 7), formatNumber(totalOf(items))],
    ],
  };
}
