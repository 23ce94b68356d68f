// What to ask a catalogue for a line, knowing only that its search finds names that hold the words.
import { normaliseIsbn } from './catalogue';
import { rankGoods, type Listing } from './goods-match';
import { readGoods } from './goods-reading';

const MAX_SEARCHES = 6;
const MAX_TEXT = 200;
/** No product's name holds every word of a longer line. */
const MAX_WORDS = 12;

/** From the narrowest, since a large catalogue buries the right goods under a broad search. */
function searchesFor(name: string): { narrow: string[]; broad: string[] } {
  const isbn = normaliseIsbn(name);
  if (isbn !== null) return { narrow: [name], broad: [isbn] };
  const { kind, head, specs, others } = readGoods(name);
  const written = name
    .slice(0, MAX_TEXT)
    .toLowerCase()
    .replace(/[\s-]+$/, '');
  const [usual = head.join(' '), second] = kind?.names ?? [];
  // Shops spell a measure's unit in many ways, so only its number is asked for.
  const details = [...specs.map(({ text }) => /\b\d[\d.,]*\b/.exec(text)?.[0] ?? text), ...others];
  return {
    narrow: [
      written.split(/\s+/).length <= MAX_WORDS ? written : '',
      [usual, ...[...new Set(details)].slice(0, 2)].join(' '),
    ],
    broad: [usual, second ?? '', kind?.parent?.names[0] ?? head.join(' '), kind?.names[2] ?? ''],
  };
}

/** Stops at the first search that finds a plain fit. A broad search may end on goods worth offering. */
export async function findGoods<Product extends Listing>(
  name: string,
  search: (q: string) => Promise<Product[]>,
): Promise<Product[]> {
  const { narrow, broad } = searchesFor(name);
  const found: Product[] = [];
  for (const q of [...new Set([...narrow, ...broad])].filter(Boolean).slice(0, MAX_SEARCHES)) {
    found.push(...(await search(q.slice(0, MAX_TEXT))));
    const fit = rankGoods(name, found)[0]?.fit;
    const isOffered = fit?.grade === 'plain' || fit?.grade === 'guess';
    if (isOffered && (fit.doubts.length === 0 || broad.indexOf(q) > 0)) break;
  }
  return found;
}
