import { DAY_MS } from '@/shared/domain/dates';
import { sum } from '@/shared/domain/money';
import { budgetYear } from '../../auth/funding';
import type { Row, Work } from '../../db/tables';
import { found } from '../../http/errors';
import { schoolOf } from '../../http/route';
import { actorFor, ownerOf } from '../../practice/actor';
import { purchase } from './purchase';
import { STEPS, type StepName } from './steps';
import { RECENT, SETTLED, type Story } from './stories';

/** Added to every step, so that those of one day do not share a minute. */
const STEP_GAP_MS = 7 * 60_000;
const NEWEST_SETTLED_DAYS = 30;
/** Early in a year, the settled orders reach back into the last one. */
const MIN_SETTLED_SPAN_DAYS = 45;
/** Leaves room for an order's own two weeks after New Year. */
const FIRST_SETTLED_DAY = '01-25';

const lengthOf = (name: StepName): number => STEPS[name].days * DAY_MS + STEP_GAP_MS;

function settledAcrossYear(now: Date): [idleDays: number, Story][] {
  const sinceFirst = (now.getTime() - Date.parse(`${budgetYear(now)}-${FIRST_SETTLED_DAY}`)) / DAY_MS;
  const span = Math.max(MIN_SETTLED_SPAN_DAYS, sinceFirst - NEWEST_SETTLED_DAYS);
  return SETTLED.map((story, index) => [
    NEWEST_SETTLED_DAYS + Math.floor(span * (1 - index / (SETTLED.length - 1))),
    story,
  ]);
}

async function tell(start: Work, head: Row<'users'>, story: Story): Promise<void> {
  const school = found(await schoolOf(start, head), 'Sekolah');
  const owner = await ownerOf(start, story.shop);
  const order = await purchase({ ...start, school }, actorFor(start, head), story);
  let work = start;
  for (const name of story.steps) {
    work = { db: work.db, now: new Date(work.now.getTime() + lengthOf(name)) };
    await STEPS[name].take({ ...work, order, school: actorFor(work, head), seller: actorFor(work, owner) });
  }
}

/** Gives `kepsek`'s school an order in every status, and a year of spending. */
export async function seedExampleOrders({ db, now }: Work): Promise<void> {
  const head = await db
    .selectFrom('users')
    .selectAll()
    .where('sign_in_code', '=', 'kepsek')
    .executeTakeFirstOrThrow();
  // Lists go by id, so the oldest order is placed first.
  const timeline = [...settledAcrossYear(now), ...RECENT]
    .map(([idleDays, story]) => ({
      story,
      start: now.getTime() - idleDays * DAY_MS - sum(story.steps.map(lengthOf)),
    }))
    .sort((a, b) => a.start - b.start);
  for (const { story, start } of timeline) await tell({ db, now: new Date(start) }, head, story);

  await db.updateTable('orders').set({ untouched_example: 1 }).execute();
  // The list of notifications goes by insertion, and these were made order by order, not day by day.
  const past = await db.deleteFrom('notifications').returningAll().execute();
  const since = new Date(now.getTime() - 3 * DAY_MS).toISOString();
  const lately = past
    .filter(({ created_at }) => created_at >= since)
    .sort((a, b) => a.created_at.localeCompare(b.created_at));
  await db
    .insertInto('notifications')
    .values(lately.map((each) => ({ ...each, read_at: each.created_at })))
    .execute();
}
