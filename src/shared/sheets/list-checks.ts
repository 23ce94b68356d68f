// Checks a shopping list against the sums that its sheet states, and against common sense.
import { formatNumber, formatRupiah } from '../domain/money';
import type { Cell } from './cells';
import type { ListKey, ListLine } from './shopping-list';
import { cellOf, problemAt, type TableRow } from './table';
import { readCount, readMoney, type CellReader } from './values';

type Row = TableRow<ListKey>;

export interface ReadRow {
  row: Row;
  line: ListLine;
}

export interface ListReading {
  kept: readonly ReadRow[];
  /** Rows that say they are a total. */
  totals: readonly Row[];
  /** The other rows without goods. One with an amount may head a section, or be tax or shipping. */
  others: readonly Row[];
}

/** Amounts that a closing total may add or take off. */
const ADJUSTMENT =
  /\b(ppn|pph|pajak|ongkir|ongkos|kirim|pengiriman|diskon|potongan|rabat|pembulatan|materai|meterai)\b/i;
/** A school orders this many only of copies, and those have a price. */
const HUGE_QUANTITY = 50_000;

function valueOf(cell: Cell, read: CellReader<number>): number | null {
  // A discount is written with a minus.
  const reading = read(typeof cell === 'number' ? Math.abs(cell) : (cell?.replace(/^\s*[-−]/, '') ?? null));
  return reading.ok ? reading.value : null;
}

const moneyOf = (row: Row, key: ListKey): number | null => valueOf(cellOf(row, key), readMoney);
const costOf = ({ quantity, price }: ListLine): number | null =>
  quantity === null || price === null ? null : quantity * price;
const sharesTotal = (row: Row | undefined): boolean =>
  row?.inherited?.includes(row.positions.total ?? -1) ?? false;

function lineDoubts(kept: readonly ReadRow[]): string[] {
  const doubts: string[] = [];
  let [cost, slack] = [0, 0];
  for (const [index, { row, line }] of kept.entries()) {
    // An amount merged over several lines is either each one's, or the sum of them all.
    if (!sharesTotal(row)) [cost, slack] = [0, 0];
    cost += costOf(line) ?? NaN;
    // Each price was rounded to whole rupiah.
    slack += (line.quantity ?? 0) / 2 + 1;
    const stated = moneyOf(row, 'total');
    if (!stated || Number.isNaN(cost) || sharesTotal(kept[index + 1]?.row)) continue;
    if (Math.abs(stated - cost) <= slack || stated === costOf(line)) continue;
    const { cell } = problemAt(row, 'total', '');
    doubts.push(
      `${cell}: tertulis ${formatRupiah(stated)}, tetapi jumlah × harga satuannya ${formatRupiah(cost)}.`,
    );
  }
  return doubts;
}

/** The sums of one figure from the first line to each later one. Null when a line lacks that figure. */
function runningSums(figures: readonly (number | null)[]): number[] | null {
  const sums = [0];
  for (const figure of figures) {
    if (figure === null) return null;
    sums.push((sums.at(-1) ?? 0) + figure);
  }
  return sums;
}

function amountOf({ row, line }: ReadRow, index: number, kept: readonly ReadRow[]): number | null {
  const isShared = sharesTotal(row) || sharesTotal(kept[index + 1]?.row);
  // Excel's own sum counts an empty amount as nothing.
  const isBlank = row.positions.total !== undefined && line.problems.length === 0;
  return (isShared ? null : moneyOf(row, 'total')) ?? costOf(line) ?? (isBlank ? 0 : null);
}

/** Each stated sum must be that of the lines between its row and another break in the list, above or below. */
function totalDoubts({ kept, totals, others }: ListReading): string[] {
  const amounts = runningSums(kept.map(amountOf));
  const prices = runningSums(kept.map(({ line }) => line.price));
  const quantities = runningSums(kept.map(({ line }) => line.quantity));
  const counts = runningSums(kept.map(() => 1));
  let linesAbove = 0;
  const breaks = [
    ...totals.map((row) => ({ row, isTotal: true })),
    ...others.map((row) => ({ row, isTotal: false })),
  ]
    .sort((a, b) => a.row.number - b.row.number)
    .map((each) => {
      while ((kept[linesAbove]?.row.number ?? Infinity) < each.row.number) linesAbove++;
      return { ...each, at: linesAbove };
    });
  const ends = [...new Set([0, ...breaks.map(({ at }) => at), kept.length])];
  // Amounts with cents were rounded one by one.
  const slack = kept.filter(({ row }) =>
    /[.,](?!\d{3}$)\d*[1-9]\d*$/.test(String(cellOf(row, 'total') ?? cellOf(row, 'price'))),
  ).length;

  /** Sums only grow, so the break with the wanted one is found by halving. */
  function endsNear(sums: number[], wanted: number): boolean {
    const sumAt = (index: number): number => sums[ends[index] ?? -1] ?? Infinity;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sumAt(middle) < wanted - slack) low = middle + 1;
      else high = middle;
    }
    return sumAt(low) <= wanted + slack;
  }

  const doubts: string[] = [];
  let adjustments = { at: 0, sums: [0] };
  for (const { row, isTotal, at } of breaks) {
    const [total, price] = [moneyOf(row, 'total'), moneyOf(row, 'price')];
    const money = total ?? price;
    if (adjustments.at !== at) adjustments = { at, sums: [0] };
    if (!isTotal && ADJUSTMENT.test(row.cells.join(' '))) {
      adjustments.sums = adjustments.sums
        .slice(0, 27)
        .flatMap((sum) => [sum, sum + (money ?? 0), sum - (money ?? 0)]);
      continue;
    }
    // Under the last line, only a total speaks of the list: the rest is a budget, or what is left of one.
    if (!isTotal && (total === null || at === kept.length)) continue;
    const stated = money ?? valueOf(cellOf(row, 'quantity'), readCount);
    const meanings =
      total !== null ? [amounts] : price !== null ? [amounts, prices] : [quantities, counts, amounts];
    const [likeliest] = meanings;
    if (!stated || !likeliest) continue;
    const isMet = (sums: number[] | null): boolean =>
      sums !== null &&
      adjustments.sums.some((adjustment) =>
        [-1, 1].some((way) => endsNear(sums, (sums[at] ?? 0) + way * (stated - adjustment))),
      );
    if (meanings.some(isMet)) continue;
    const { cell } = problemAt(row, total !== null ? 'total' : price !== null ? 'price' : 'quantity', '');
    const format = money === null ? formatNumber : formatRupiah;
    doubts.push(
      isTotal && at === kept.length
        ? `${cell}: totalnya tertulis ${format(stated)}, tetapi semua barang yang terbaca berjumlah ${format(likeliest[at] ?? 0)}.`
        : `${cell}: ${format(stated)} tidak sama dengan jumlah barang di atas atau di bawahnya, dan baris ini tidak dibaca sebagai barang.`,
    );
  }
  // The closing total says the most, and only the first few doubts are shown.
  return [...doubts.splice(-1), ...doubts];
}

function moneyAsQuantity(kept: readonly ReadRow[]): string[] {
  const huge = kept.find(({ line }) => !line.price && (line.quantity ?? 0) >= HUGE_QUANTITY);
  if (!huge) return [];
  const { cell } = problemAt(huge.row, 'quantity', '');
  return [
    `${cell}: ${formatNumber(huge.line.quantity ?? 0)} tampak seperti jumlah uang, bukan banyaknya barang.`,
  ];
}

/** Why the list may have been misread. The user must look before it is used. */
export function doubtsAbout(reading: ListReading): string[] {
  return [...moneyAsQuantity(reading.kept), ...totalDoubts(reading), ...lineDoubts(reading.kept)];
}
