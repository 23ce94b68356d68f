// The marketplace's clock is the computer's, plus the days that trainees have skipped. It never goes back.
import { DAY_MS } from '@/shared/domain/dates';
import type { Database } from '../db/tables';

export async function clockOffset(db: Database): Promise<number> {
  return (await db.selectFrom('practice_clock').select('offset_ms').executeTakeFirstOrThrow()).offset_ms;
}

export async function practiceNow(db: Database, realNow: Date): Promise<Date> {
  return new Date(realNow.getTime() + (await clockOffset(db)));
}

export async function advanceClock(db: Database, days: number): Promise<void> {
  await db
    .updateTable('practice_clock')
    .set((eb) => ({ offset_ms: eb('offset_ms', '+', days * DAY_MS) }))
    .execute();
}
