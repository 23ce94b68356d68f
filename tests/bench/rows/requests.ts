import { launch, type Launch } from '../electron.ts';
import { table } from '../figures.ts';
import { forgetAnswers, passTime } from '../in-page.ts';
import { BACKGROUND_DELAY_MS, remoteMarket, remoteSchool, remoteShop } from '../profiles.ts';
import { SCHOOL, SETTINGS, SHOP, ORDERS, type Screen } from '../screens.ts';

const QUIET_MS = 150;

/** `SIPLAH_CALLS=1` lists the requests themselves. */
async function countFor(role: string, profile: Launch, screens: Screen[]) {
  const market = await remoteMarket();
  async function count(what: string, work: () => Promise<unknown>) {
    market.calls.length = 0;
    await work();
    await market.quietFor(QUIET_MS);
    const calls = market.calls.filter((call) => !call.includes(' /static/'));
    if (process.env.SIPLAH_CALLS) console.error([`${role}: ${what}`, ...calls].join('\n  '));
    return calls.length;
  }

  // Once before, so that nothing is left to fetch ahead.
  const earlier = await launch(profile);
  await market.quietFor(BACKGROUND_DELAY_MS);
  await earlier.quit();
  let app;
  const atLaunch = await count('launch', async () => {
    app = await launch(profile);
    await market.quietFor(BACKGROUND_DELAY_MS);
  });
  const rows = [[`${role}: Launch, with the background's work`, atLaunch, '', '']];
  for (const screen of screens) {
    const visit = async (what: string, before?: () => Promise<unknown>) => {
      await app.open(screen === SETTINGS ? ORDERS : SETTINGS);
      await market.quietFor(40);
      await before?.();
      return count(`${screen.name}, ${what}`, () => app.open(screen));
    };
    rows.push([
      `${role}: ${screen.name}`,
      await visit('first', () => app.inPage(forgetAnswers)),
      await visit('at once'),
      await visit('later', () => app.inPage(passTime, 60_000)),
    ]);
  }
  await app.quit();
  return rows;
}

export async function requests() {
  const rows = [
    ...(await countFor('School', await remoteSchool(), SCHOOL)),
    ...(await countFor('Shop', await remoteShop(), SHOP)),
  ];
  return {
    figures: [],
    details: table(['Requests, pictures aside', 'First visit', 'Again at once', 'A minute later'], rows),
  };
}
