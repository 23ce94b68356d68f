// A merged cell is saved in its first position only.
import type { Cell, Merge, Sheet } from './cells';
import type { Layout, Positions } from './layout';

export interface FilledRow {
  cells: readonly Cell[];
  /** The positions whose value is merged down from a row above. */
  inherited?: number[];
}

export class Merges {
  private readonly byTop = new Map<number, Merge[]>();
  /** By position, the values that reach down from the table's rows so far. */
  private readonly reaching = new Map<number, { value: Cell; bottom: number }>();

  constructor(private readonly sheet: Sheet) {
    for (const merge of sheet.merges ?? []) {
      const inRow = this.byTop.get(merge[0]);
      if (inRow) inRow.push(merge);
      else this.byTop.set(merge[0], [merge]);
    }
  }

  /** Takes the table's rows from the top. A heading or a total is never given, so it reaches into no row. */
  fill(index: number): FilledRow {
    const own = this.sheet.rows[index] ?? [];
    const inherited: number[] = [];
    for (const [position, { bottom }] of this.reaching) {
      if (bottom < index) this.reaching.delete(position);
      else inherited.push(position);
    }
    const cells =
      inherited.length === 0
        ? own
        : Array.from(
            { length: Math.max(own.length, Math.max(...inherited) + 1) },
            (_, position) => this.reaching.get(position)?.value ?? own[position] ?? null,
          );
    for (const [, left, bottom] of this.byTop.get(index) ?? []) {
      const value = own[left] ?? null;
      if (bottom > index && value !== null) this.reaching.set(left, { value, bottom });
    }
    return inherited.length === 0 ? { cells } : { cells, inherited };
  }

  /** A heading may span several columns, and each row have its value in another of them. */
  locator<Key extends string>({
    headerRow,
    firstRow,
    positions,
  }: Omit<Layout<Key>, 'doubts'>): (cells: readonly Cell[]) => Positions<Key> {
    const entries = Object.entries(positions) as [Key, number][];
    const spans = entries.flatMap(([key, position]) => {
      const lowest = this.sheet.rows
        .slice(headerRow, firstRow)
        .findLastIndex((row) => (row[position] ?? null) !== null);
      const merge =
        lowest < 0 ? undefined : this.byTop.get(headerRow + lowest)?.find(([, left]) => left === position);
      const right = merge?.[3] ?? position;
      const isShared = entries.some(([, other]) => other > position && other <= right);
      return right > position && !isShared ? { key, position, right } : [];
    });
    return (cells) =>
      spans.reduce((located, { key, position, right }) => {
        const offset = cells.slice(position, right + 1).findIndex((cell) => cell !== null);
        return offset > 0 ? { ...located, [key]: position + offset } : located;
      }, positions);
  }
}
