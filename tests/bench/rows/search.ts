import { withProducts } from '../big-data.ts';
import { compared, inTurns, limited, median, percentile, shown, table } from '../figures.ts';
import { startMarket } from '../market.ts';

const ROUNDS = 7;
const WORDS = [
  'kertas',
  'buku',
  'spidol papan tulis',
  'kertas hvs a4',
  'laptop',
  'meja guru',
  'board',
  'mikroskop',
  'tinta printer',
  'a4',
  'tidakada',
];
const KINDS = {
  Results: (q) => `/public/products?q=${q}`,
  'Results, cheapest first': (q) => `/public/products?q=${q}&sort=cheapest`,
  Suggestions: (q) => `/public/search/suggestion?q=${q}`,
};

async function catalogueOf(count: number) {
  const { directUrl } = await startMarket(withProducts(count));
  const { total } = await (await fetch(`${directUrl}/public/products`)).json();
  if (total !== count) throw new Error(`The catalogue has ${total} products instead of ${count}.`);
  return async () => {
    const times = [];
    for (const [kind, pathFor] of Object.entries(KINDS)) {
      for (const words of WORDS) {
        const started = performance.now();
        const answer = await fetch(directUrl + pathFor(encodeURIComponent(words)));
        const { data, products } = await answer.json();
        times.push({ kind, words, ms: performance.now() - started });
        if (((data ?? products).length === 0) !== (words === 'tidakada'))
          throw new Error(`Wrong results for ${words}.`);
      }
    }
    return times;
  };
}

export async function search() {
  const sides = [await catalogueOf(100_000), await catalogueOf(10_000)];
  await inTurns(1, sides);
  const [large, small] = (await inTurns(ROUNDS, sides)).map((rounds) => rounds.flat());
  const msOf = (times) => times.map(({ ms }) => ms);
  const among = (kind, words) =>
    median(msOf(large.filter((time) => time.kind === kind && time.words === words)));
  return {
    figures: [
      compared('Search among 100,000 products, against 10,000', median(msOf(large)), median(msOf(small)), 10),
      limited('The same, p95', percentile(msOf(large), 0.95), 50),
    ],
    details: table(
      ['Among 100,000', ...Object.keys(KINDS)],
      WORDS.map((words) => [words, ...Object.keys(KINDS).map((kind) => shown(among(kind, words)))]),
    ),
  };
}
