// Cuts a page's text into rows and cells by its borders. Wrapped cells lie above and below a row's baseline, and
// headings are centred, so the text's own position would put them in the wrong row or column.
import { plain, type GridCell, type GridRow } from './grid';
import type { Drawing, Rule, Run } from './pdf-drawing';

/** Neighbouring cells draw their common border twice, a fraction of a point apart. */
const NEAR = 2;
/** Texts this far apart on one line are two cells, though no border parts them. */
const WIDE_GAP = 20;

interface Placed extends Run {
  /** The cell's corner, or the text's own place when no cell holds it. */
  left: number;
  top: number;
  /** It is null when no cell holds the text. */
  cellWidth: number | null;
}

/** The nearest lines on both sides of a point, among those that pass it. */
function edgesAround(rules: readonly Rule[], across: number, along: number): [before: number, after: number] {
  let [before, after] = [-Infinity, Infinity];
  for (const { at, from, to } of rules) {
    if (along < from || along > to) continue;
    if (at > across) after = Math.min(after, at);
    else before = Math.max(before, at);
  }
  return [before, after];
}

function placed(run: Run, { horizontal, vertical }: Drawing): Placed {
  // A text may overflow its cell, so it is placed by its first letter.
  const x = run.x + Math.min(run.width / 2, NEAR);
  const [[left, right], [top, bottom]] = [edgesAround(vertical, x, run.y), edgesAround(horizontal, run.y, x)];
  return [left, right, top, bottom].every(Number.isFinite)
    ? { ...run, left, top, cellWidth: right - left }
    : { ...run, left: run.x, top: run.y, cellWidth: null };
}

/** Groups what lies at nearly the same place, in the order of those places. */
function clustered(runs: readonly Placed[], placeOf: (run: Placed) => number): [Placed, ...Placed[]][] {
  const groups: [Placed, ...Placed[]][] = [];
  for (const run of runs.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const last = groups.at(-1);
    if (last && placeOf(run) - placeOf(last[0]) <= NEAR) last.push(run);
    else groups.push([run]);
  }
  return groups;
}

/** A wrap drops the space that it happens at. There was none after a hyphen, or where one long word fills the line. */
function wrapsInsideWord(line: Placed, next: Placed): boolean {
  const letter = next.width / next.text.length;
  const isFull = line.width + letter >= (line.cellWidth ?? Infinity) - 2 * NEAR;
  return /\S-$/.test(line.text) || (isFull && !/\s/.test(line.text.trimStart()));
}

function cellsOf(runs: [Placed, ...Placed[]]): GridCell[] {
  let cell = { left: runs[0].left, value: '' };
  const cells = [cell];
  let before: Placed | undefined;
  for (const run of clustered(runs, ({ y }) => y).flatMap((line) => line.toSorted((a, b) => a.x - b.x))) {
    if (before && run.y - before.y > NEAR) cell.value += wrapsInsideWord(before, run) ? '' : ' ';
    else if (before && run.x - before.x - before.width > WIDE_GAP)
      cells.push((cell = { left: run.x, value: '' }));
    cell.value += run.text;
    before = run;
  }
  return cells.map(({ left, value }) => ({ left, value: plain(value) }));
}

export function pdfGrid(drawings: readonly Drawing[]): GridRow[] {
  return drawings.flatMap((drawing, index) => {
    const runs = drawing.runs.filter(({ text }) => text.trim() !== '').map((run) => placed(run, drawing));
    return clustered(runs, ({ top }) => top).map((row) => ({
      cells: clustered(row, ({ left }) => left).flatMap(cellsOf),
      place: `halaman ${index + 1}`,
      isRuled: row.every(({ cellWidth }) => cellWidth !== null),
    }));
  });
}
