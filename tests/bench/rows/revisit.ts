import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { launch } from '../electron.ts';
import { compared, limited, median, percentile, shown, table } from '../figures.ts';
import { forgetAnswers, passTime } from '../in-page.ts';
import { remoteMarket, remoteSchool } from '../profiles.ts';
import { EVERYDAY } from '../screens.ts';
import { newFolder } from '../workspace.ts';

const LINK_MS = 400;
const ROUNDS = 5;
const AT_LEAST = 5;

/** From outside, so that the app's code is the same on both sides. Its next look finds nothing. */
function emptyCache(dataDir: string) {
  const cache = new DatabaseSync(path.join(dataDir, 'cache.db'), { timeout: 5000 });
  for (const name of ['answers', 'files', 'order_lists', 'listed_orders']) cache.exec(`DELETE FROM ${name}`);
  cache.close();
}

export async function revisit() {
  const [market, profile] = [await remoteMarket(), await remoteSchool()];
  const dataDir = newFolder(profile.dataDir);
  const app = await launch({ ...profile, dataDir });
  const tour = async (before = async () => undefined) => {
    const times = [];
    for (const screen of EVERYDAY) {
      await before();
      times.push(await app.open(screen));
      await market.quietFor(120);
    }
    return times;
  };
  const [inMemory, onDisk, cacheOff] = [[], [], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      market.delayMs = 0;
      await tour();
      market.delayMs = LINK_MS;
      // Old enough to be fetched again behind the screen, as on most visits.
      await app.inPage(passTime, 60_000);
      inMemory.push(await tour());
      // The slow sides vary less, and are measured less often.
      if (round % 2 === 1) continue;
      onDisk.push(await tour(() => app.inPage(forgetAnswers)));
      cacheOff.push(await tour(() => app.inPage(forgetAnswers).then(() => emptyCache(dataDir))));
    }
  } finally {
    market.delayMs = 0;
  }
  await app.quit();

  const [seen, restarted, off] = [inMemory, onDisk, cacheOff].map((tours) => median(tours.flat()));
  const faster = { ratio: off / seen, target: `≥ ${AT_LEAST}× faster`, isHit: off / seen >= AT_LEAST };
  return {
    figures: [
      { ...compared('A screen seen before on a 400 ms link, against no cache', seen, off), ...faster },
      limited('The same, p95', percentile(inMemory.flat(), 0.95), 100),
      { ...compared('The same from the disk alone', restarted, off), ratio: off / restarted },
    ],
    details: table(
      ['On a 400 ms link', 'Seen before', 'From the disk', 'No cache'],
      EVERYDAY.map(({ name }, index) => [
        name,
        ...[inMemory, onDisk, cacheOff].map((tours) => shown(median(tours.map((times) => times[index])))),
      ]),
    ),
  };
}
