import type { CashBook, CashRow } from '@/shared/domain/books/arkas';
import { isDay, parseTypedDay } from '@/shared/domain/dates';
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
import { issuerOf } from './issuer';

const KEYS = ['date', 'activity', 'account', 'voucher', 'text', 'moneyIn', 'moneyOut', 'balance'] as const;
type Key = (typeof KEYS)[number];

/** The tax book has a column for each tax under its one heading for money in. */
const HEADINGS: Record<string, Key> = {
  TANGGAL: 'date',
  KODEKEGIATAN: 'activity',
  NOKODE: 'activity',
  KODEREKENING: 'account',
  NOBUKTI: 'voucher',
  URAIAN: 'text',
  PENERIMAAN: 'moneyIn',
  PENERIMAANDEBIT: 'moneyIn',
  PENGELUARAN: 'moneyOut',
  PENGELUARANKREDIT: 'moneyOut',
  SALDO: 'balance',
};

const firstOf = ({ cells }: GridRow): string => squeezed(cells[0]?.value ?? '');
const isHeader = (row: GridRow): boolean => firstOf(row) === 'TANGGAL';

/** Null for a row that is no heading. Later pages repeat only the columns' numbers. */
function columnsIn(row: GridRow): Column<Key>[] | null {
  const { cells } = row;
  if (isHeader(row))
    return cells.flatMap(({ left, value }) =>
      KEYS.filter((key) => key === HEADINGS[squeezed(value)]).map((key) => ({ key, left })),
    );
  if (cells.map(({ value }) => value).join('') !== '12345678') return null;
  return KEYS.map((key, index) => ({ key, left: cells[index]?.left ?? 0 }));
}

function stated(label: string, below: readonly GridRow[]): number | null {
  const amount = new RegExp(`${label}\\s*:\\s*Rp\\.?\\s*(-?[\\d.,]+)`, 'i').exec(textOf(below))?.[1];
  return amount === undefined || !below[0] ? null : numberIn([amount], below[0]);
}

export function readCashBook(grid: readonly GridRow[], book: CashBook['book']): CashBook {
  const start = grid.findIndex(isHeader);
  if (start === -1) throw refusal('Tabel kasnya tidak ditemukan. Unduh ulang dari ARKAS.');
  const heading = headingOf(grid.slice(0, start));
  const rows: CashRow[] = [];
  let columns: Column<Key>[] = [];
  let [moneyIn, moneyOut] = [0, 0];

  for (const [index, row] of grid.entries()) {
    if (index < start) continue;
    const headings = columnsIn(row);
    if (headings) {
      columns = withHeadings([], headings);
      continue;
    }
    const cell = cellsBy(columns, row);
    const amount = (key: Key): number => sum(cell(key).map((value) => numberIn([value], row) ?? 0));
    if (firstOf(row) === 'JUMLAH') {
      const closing = moneyIn - moneyOut;
      // The year's sheet gives only the balance here.
      if (cell('moneyIn').length > 0) mustEqual('Jumlah penerimaan', amount('moneyIn'), moneyIn);
      if (cell('moneyOut').length > 0) mustEqual('Jumlah pengeluaran', amount('moneyOut'), moneyOut);
      mustEqual('Saldo akhir', amount('balance'), closing);
      const below = grid.slice(index + 1);
      const [inBank, inCash] = [stated('Saldo Bank', below), stated('Saldo Kas Tunai', below)];
      if (book === 'main' && inBank !== null && inCash !== null)
        mustEqual('Saldo bank dan tunai', inBank + inCash, closing);
      return {
        kind: 'cash-book',
        ...heading,
        book,
        rows,
        moneyIn: wholeRupiah(moneyIn),
        moneyOut: wholeRupiah(moneyOut),
        closing: wholeRupiah(closing),
        inBank: inBank === null ? null : wholeRupiah(inBank),
        inCash: inCash === null ? null : wholeRupiah(inCash),
        issuer: issuerOf(grid.slice(0, start), below),
      };
    }
    const [written, account, text] = [
      codeIn(cell('date')),
      codeIn(cell('account')),
      plain(cell('text').join(' ')),
    ];
    // A sheet that was saved again in Excel may hold real dates.
    const date = written === null ? null : isDay(written) ? written : parseTypedDay(written);
    if (date === null) {
      const last = rows.at(-1);
      if (cell('balance').length > 0 && cell('text').length > 0)
        throw refusal(`Ada tanggal yang tidak terbaca di ${row.place}.`);
      // A long text may go on at the top of the next page.
      if (row.isRuled && last)
        Object.assign(last, {
          text: plain(`${last.text} ${text}`),
          account: codeIn([last.account ?? '', account ?? '']),
        });
      continue;
    }
    moneyIn += amount('moneyIn');
    moneyOut += amount('moneyOut');
    mustEqual(`Saldo di ${row.place}`, amount('balance'), moneyIn - moneyOut);
    rows.push({
      date,
      activity: activityIn(cell('activity')),
      account,
      voucher: codeIn(cell('voucher')),
      text,
      moneyIn: wholeRupiah(amount('moneyIn')),
      moneyOut: wholeRupiah(amount('moneyOut')),
    });
  }
  throw cutShort();
}
