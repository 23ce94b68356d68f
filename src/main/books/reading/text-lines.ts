// Text with its place on the page, and finding what stands beside or below it.

/** Positions are in points from the page's top left corner, and `y` is the baseline. */
export interface Phrase {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
}

export interface TextLine {
  page: number;
  y: number;
  text: string;
  words: Phrase[];
  /** The words in groups, parted where the gap is wider than a space. */
  phrases: Phrase[];
}

/** These are shares of the font's size. A cell of one line is centred half a line off a neighbour of two. */
const [SAME_ROW, SAME_BLOCK] = [0.8, 2.2];
/** How many lines either way can lie within a row's height. */
const NEARBY_LINES = 3;

/** The lines that are level with a phrase of the line at `index`. */
export function levelWith(lines: readonly TextLine[], index: number, { y, size }: Phrase): TextLine[] {
  return lines
    .slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1)
    .filter((line) => line.page === lines[index]?.page && Math.abs(line.y - y) <= SAME_ROW * size);
}

export const fromLeft = (phrases: readonly Phrase[]): Phrase[] => phrases.toSorted((a, b) => a.left - b.left);

/** The phrases that follow one another under a phrase of the line at `index`, until a blank line. */
export function columnBelow(lines: readonly TextLine[], index: number, top: Phrase): Phrase[] {
  const column: Phrase[] = [];
  for (const { page, y, phrases } of lines.slice(index + 1)) {
    const above = column.at(-1) ?? top;
    if (page !== lines[index]?.page || y - above.y > SAME_BLOCK * above.size) break;
    const below = phrases.find(({ left, right }) => left < top.right && right > top.left);
    if (below && below.y > above.y) column.push(below);
  }
  return column;
}

export function takeWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): Item[] {
  const end = items.findIndex((item) => !holds(item));
  return items.slice(0, end === -1 ? undefined : end);
}

/** A wrap drops the space that it happens at, and there was none after a hyphen. */
export const unwrapped = (texts: readonly string[]): string =>
  texts
    .join('\n')
    .replace(/(?<=\S-)\n/g, '')
    .replace(/\s+/g, ' ')
    .trim();
