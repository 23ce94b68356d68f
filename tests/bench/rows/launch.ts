import { setTimeout as sleep } from 'node:timers/promises';
import { BLANK, launch, type Launch } from '../electron.ts';
import { compared, inTurns, median } from '../figures.ts';
import { HEAD_TEACHER, remoteSchool, signedIn } from '../profiles.ts';
import { newFolder } from '../workspace.ts';

const ROUNDS = 9;
/** Chromium keeps a script's compiled code from its third load on. */
const WARM_UPS = 2;

export async function timeLaunch(options: Launch) {
  const app = await launch(options);
  await sleep(300);
  await app.quit();
  return app.launchMs;
}

async function againstBlank(what: string, profile: Launch, atMost: number) {
  const blank = { ...BLANK, dataDir: newFolder() };
  const sides = [profile, blank].map((side) => () => timeLaunch(side));
  await inTurns(WARM_UPS, sides);
  const [app, baseline] = (await inTurns(ROUNDS, sides)).map(median);
  return { figures: [compared(what, app, baseline, atMost)] };
}

export const launchRemote = async () =>
  againstBlank('Launch to the dashboard, against a blank window', await remoteSchool(), 1.8);

export const launchInPractice = async () =>
  againstBlank('The same in Mode Latihan', await signedIn(null, HEAD_TEACHER), 2.5);
