import { withOrders } from '../big-data.ts';
import { launch } from '../electron.ts';
import { compared, inTurns, median, shown } from '../figures.ts';
import { forgetAnswers } from '../in-page.ts';
import { startMarket } from '../market.ts';
import { HEAD_TEACHER, signedIn } from '../profiles.ts';
import { DASHBOARD, ORDER_GROUP, ORDERS, SETTINGS } from '../screens.ts';

const ROUNDS = 5;
const VISITS = 3;
const SCREENS = [ORDERS, ORDER_GROUP, DASHBOARD];

async function schoolWith(count: number) {
  const market = await startMarket(withOrders(count));
  let firstReadMs;
  const profile = await signedIn(market, HEAD_TEACHER, async (app) => {
    const request = { accountId: await app.accountId(), freshness: 'recent' };
    const started = performance.now();
    while ((await app.invoke('orders.overview', request)).data.partial);
    firstReadMs = performance.now() - started;
    const statuses = ['order_rated', 'canceled'];
    const { total } = (await app.invoke('orders.group', { ...request, statuses, q: 'LAMA-', page: 1 })).data;
    if (total < 0.95 * count) throw new Error(`Only ${total} of ${count} orders were read.`);
  });

  async function measure() {
    market.calls.length = 0;
    const app = await launch(profile);
    await market.quietFor(200);
    const pages = market.calls.filter((call) => call.startsWith('GET /buyer/orders?')).length;
    const visit = (screen) => async () => {
      await app.open(SETTINGS);
      // Otherwise the window would draw what it already holds, whatever the list's length.
      await app.inPage(forgetAnswers);
      const time = await app.open(screen);
      await market.quietFor(60);
      return time;
    };
    const visits = await inTurns(VISITS, SCREENS.map(visit));
    await app.quit();
    return { launch: app.launchMs, pages, visits };
  }
  return { measure, firstReadMs };
}

export async function manyOrders() {
  const schools = [await schoolWith(10_000), await schoolWith(1000)];
  const sides = await inTurns(
    ROUNDS,
    schools.map(({ measure }) => measure),
  );
  const both = (pick) => sides.map((rounds) => median(rounds.flatMap(pick)));
  const [pages, fewerPages] = both((round) => round.pages);
  return {
    figures: [
      compared('Launch with 10,000 orders, against 1,000', ...both((round) => round.launch), 1.15),
      ...SCREENS.map(({ name }, index) =>
        compared(`${name}, the same`, ...both(({ visits }) => visits[index]), 1.3),
      ),
      {
        what: 'Pages of the list read at each launch',
        measured: `${pages} of 500`,
        baseline: `${fewerPages} of 50`,
      },
      {
        what: 'Reading the whole list, once after signing in',
        measured: shown(schools[0].firstReadMs),
        baseline: shown(schools[1].firstReadMs),
      },
    ],
  };
}
