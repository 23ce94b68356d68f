// A page's upright text as lines of words, whatever program made it and in whatever order it was drawn.
import { Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Phrase, TextLine } from './text-lines';

/** These are shares of the font's size. */
const [SAME_LINE, SAME_WORD, SPACE, SAME_PHRASE, NEXT_LINE] = [0.3, 0.1, 0.28, 0.65, 1.7];

/** More than two lines of a table hold. */
const NEARBY_WORDS = 60;

const CURRENCY = /(^|[^a-z])Rp\.?$/i;
const DIGITS = /^-?\d[\d.,]*-?$/;
const GROUPED = /^Rp\.? ?\d{1,3}([.,]\d{3})+$/i;

async function wordsOf(page: PDFPageProxy): Promise<Phrase[]> {
  const { transform } = page.getViewport({ scale: 1 });
  return (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [along = 0, slope = 0, , height = 0, x = 0, y = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    // A slanted watermark or stamp would fall into the lines that it crosses.
    if (along <= 0 || Math.abs(slope) > along / 20) return [];
    // pdf.js measures only the whole item, so its words are placed by their count of letters.
    const words = item.str.match(/\S+/g) ?? [];
    const space = SPACE * Math.abs(height);
    const letter = (item.width - space * (words.length - 1)) / words.join('').length;
    let next = x;
    return words.map((text) => {
      const [left, right] = [next, next + letter * text.length];
      next = right + space;
      return { text, left, right, y, size: Math.abs(height), font: item.fontName };
    });
  });
}

function byLine(words: readonly Phrase[]): Phrase[][] {
  const lines: [Phrase, ...Phrase[]][] = [];
  for (const word of words.toSorted((a, b) => a.y - b.y)) {
    const last = lines.at(-1);
    if (last && word.y - last[0].y <= SAME_LINE * word.size) last.push(word);
    else lines.push([word]);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

/** `glue` gives what goes between two neighbours that belong together, or null. */
function joined(
  words: readonly Phrase[],
  glue: (before: Phrase, gap: number, word: Phrase) => string | null,
): Phrase[] {
  const phrases: Phrase[] = [];
  for (const word of words) {
    const before = phrases.at(-1);
    const between = before ? glue(before, (word.left - before.right) / word.size, word) : null;
    if (!before || between === null) phrases.push({ ...word });
    else Object.assign(before, { text: before.text + between + word.text, right: word.right });
  }
  return phrases;
}

/** Some makers imitate bold by drawing a text twice. */
const isEcho = (word: Phrase, before: Phrase | undefined): boolean =>
  word.text === before?.text && word.left - before.left < SAME_WORD * word.size;

/** An amount and its `Rp` count as one word. */
function wholeWords(line: readonly Phrase[]): Phrase[] {
  const drawnOnce = line.filter((word, index) => !isEcho(word, line[index - 1]));
  return joined(
    joined(drawnOnce, (_, gap) => (gap < SAME_WORD ? '' : null)),
    (before, gap, word) =>
      gap < SAME_PHRASE && CURRENCY.test(before.text) && DIGITS.test(word.text) ? ' ' : null,
  );
}

/** In a narrow column an amount wraps, after its `Rp` or within its digits. In a wide one the two may stand far apart. */
function withPartedAmounts(words: readonly Phrase[]): Phrase[] {
  const taken = new Set<Phrase>();
  return words.flatMap((word, index) => {
    if (taken.has(word)) return [];
    if (!/^Rp[\d., ]*$/i.test(word.text)) return word;
    const after = words
      .slice(index + 1, index + NEARBY_WORDS)
      .filter(({ y }) => y - word.y < NEXT_LINE * word.size);
    const below = after.find(({ left, right }) => left < word.right && right > word.left);
    const rest = CURRENCY.test(word.text)
      ? [below, after[0]].find((each) => each && DIGITS.test(each.text))
      : [below].find((each) => each && GROUPED.test(word.text + each.text));
    if (!rest) return word;
    taken.add(rest);
    const left = Math.min(word.left, rest.left);
    return {
      ...word,
      text: word.text + rest.text,
      left,
      right: Math.max(word.right, rest.right),
      y: (word.y + rest.y) / 2,
    };
  });
}

export async function linesOf(page: PDFPageProxy): Promise<TextLine[]> {
  const words = withPartedAmounts(byLine(await wordsOf(page)).flatMap(wholeWords));
  return byLine(words).map((line) => ({
    page: page.pageNumber,
    y: line[0]?.y ?? 0,
    text: line.map(({ text }) => text).join(' '),
    words: line,
    // A colon that stands in a column of its own goes with the value after it.
    phrases: joined(line, (before, gap) => (gap < SAME_PHRASE || before.text === ':' ? ' ' : null)),
  }));
}
