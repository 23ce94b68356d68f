import type { Plan, PlanLine } from '@/shared/domain/books/arkas';
import { sum } from '@/shared/domain/money';
import { refusal } from '../../spreadsheets/reading/refusals';
import {
  activityIn,
  cellsBy,
  codeIn,
  cutShort,
  mustEqual,
  numberIn,
  plain,
  squeezed,
  textOf,
  wholeRupiah,
  withHeadings,
} from './grid';
import type { Column, GridRow } from './grid';
import { headingOf } from './heading';

const HEADINGS: Record<string, string> = {
  NOURUT: 'number',
  KODEREKENING: 'account',
  KODEPROGRAM: 'activity',
  KODEKEGIATAN: 'activity',
  URAIAN: 'text',
  URAIANKEGIATAN: 'text',
  VOLUME: 'quantity',
  SATUAN: 'unit',
  TARIFHARGA: 'price',
  JUMLAH: 'total',
};
const OWN_KEYS = new Set(Object.values(HEADINGS));

/** In the year's plan an account's subtotal has its code too, and only the lines are numbered. */
const LINE_NUMBER = /^\d{3,}\.\s*/;

const isHeader = ({ cells }: GridRow): boolean =>
  cells.some(({ value }) => squeezed(value) === 'KODEREKENING');

/** A column that is none of the plan's own holds a share of the total, and goes by its heading. */
function columnsIn({ cells }: GridRow, above: readonly Column[]): Column[] {
  const added = cells.flatMap(({ left, value }) => {
    const known = HEADINGS[squeezed(value)];
    // A funding source has a column for running costs and one for capital, which the account's code tells apart.
    if (/^BELANJA(OPERASI|MODAL)$/.test(squeezed(value))) return [];
    return { left, key: known ?? plain(value) };
  });
  return withHeadings(above, added);
}

/** The sources that the plan's table of income names. */
function sourcesIn(above: readonly GridRow[]): string[] {
  return above.flatMap(({ cells: [code, name] }) =>
    code && name && /^\d(\.\d+){3}\.?$/.test(plain(code.value)) ? plain(name.value) : [],
  );
}

/** It is found by its Roman numerals, since a converter parts it from its label. */
function partOf(above: readonly GridRow[], by: Plan['by']): string | null {
  if (by !== 'stage' && by !== 'quarter') return null;
  const written = /:\s*([IV]+(?:(?:,|,? dan) +[IV]+)*)\s*$/m.exec(textOf(above))?.[1];
  return written === undefined ? null : plain(written);
}

export function readPlan(rows: readonly GridRow[], by: Plan['by']): Plan {
  const start = rows.findIndex(isHeader);
  if (start === -1) throw refusal('Tabel belanjanya tidak ditemukan. Unduh ulang dari ARKAS.');
  const above = rows.slice(0, start);
  const heading = headingOf(above.filter(({ isRuled }) => !isRuled));
  const lines: PlanLine[] = [];
  const names: Plan['names'] = {};
  let columns: Column[] = [];
  let isInHeader = false;
  let last: PlanLine | null = null;

  for (const row of rows.slice(start)) {
    const cell = cellsBy(columns, row);
    const number = /^(\d+)\.?$/.exec(codeIn(cell('number')) ?? '')?.[1];
    if (squeezed(row.cells[0]?.value ?? '') === 'JUMLAH' && number === undefined) {
      const total = numberIn(cell('total'), row) ?? 0;
      mustEqual('Jumlah belanja', total, sum(lines.map((line) => line.total)));
      const sources = sourcesIn(above);
      const funding = heading.funding ?? (sources.length === 1 ? (sources[0] ?? null) : null);
      return {
        kind: 'plan',
        ...heading,
        funding,
        by,
        part: partOf(above, by),
        total: wholeRupiah(total),
        lines,
        names,
      };
    }
    if (isHeader(row) || (isInHeader && number === undefined && cell('text').length === 0)) {
      columns = columnsIn(row, isHeader(row) ? [] : columns);
      isInHeader = true;
      continue;
    }
    isInHeader = false;
    const [activity, account, text] = [
      activityIn(cell('activity')),
      codeIn(cell('account')),
      plain(cell('text').join(' ')),
    ];
    if (number === undefined) {
      // A long text may go on at the top of the next page.
      if (row.isRuled && last)
        Object.assign(last, { text: plain(`${last.text} ${text}`), account: last.account + (account ?? '') });
      continue;
    }
    last = null;
    if (account === null || (by === 'year' && !LINE_NUMBER.test(text))) {
      names[account ?? activity ?? ''] = text;
      continue;
    }
    const what = `Jumlah pada nomor urut ${number} (${row.place})`;
    const [quantity, price, total] = ['quantity', 'price', 'total'].map((key) => numberIn(cell(key), row));
    if (activity === null || total == null)
      throw refusal(`Nomor urut ${number} (${row.place}) tidak punya kode kegiatan atau jumlah.`);
    if (quantity != null && price != null) mustEqual(what, total, quantity * price);
    const shares = columns
      .filter(({ key }) => !OWN_KEYS.has(key))
      .map(
        ({ key }) => [key, wholeRupiah(sum(cell(key).map((value) => numberIn([value], row) ?? 0)))] as const,
      );
    if (shares.length > 0) mustEqual(what, total, sum(shares.map(([, amount]) => amount)));
    last = {
      activity,
      account,
      text: by === 'year' ? text.replace(LINE_NUMBER, '') : text,
      quantity: quantity ?? null,
      unit: plain(cell('unit').join(' ')) || null,
      price: price == null ? null : wholeRupiah(price),
      total: wholeRupiah(total),
      shares: Object.fromEntries(shares.filter(([, amount]) => amount !== 0)),
    };
    lines.push(last);
  }
  throw cutShort();
}
