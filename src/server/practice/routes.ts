// No real backend has these. They let one trainee finish an order alone.
import { z } from 'zod';
import { MAX_CLOCK_STEP_DAYS } from '@/shared/practice';
import type { Work } from '../db/tables';
import { done } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { buyerRoute, publicRoute, userRoute, type Route, type UserCall } from '../http/route';
import { boolean, fieldsOf, integer, text, validate } from '../http/validation';
import { moveOrder } from '../orders/move-order';
import { MOVES } from '../orders/moves';
import { ownOrder } from '../orders/order';
import { arkasDownloads } from '../outside/arkas/downloads';
import { advanceClock } from './clock';
import { detailsOf, OUTSIDE_MOVES } from './outside-moves';

export async function hasAutoSeller({ db }: Work, schoolId: string): Promise<boolean> {
  return (
    (await db.selectFrom('auto_sellers').selectAll().where('school_id', '=', schoolId).execute()).length > 0
  );
}

async function listMoves(call: UserCall): Promise<object[]> {
  const order = await ownOrder(call);
  const details = await Promise.all(OUTSIDE_MOVES.map((move) => detailsOf(call, order, move)));
  return OUTSIDE_MOVES.filter((_, index) => details[index]).map(({ name, party, label }) => ({
    name,
    party,
    label,
  }));
}

async function play(call: UserCall): Promise<object> {
  const order = await ownOrder(call);
  const { name } = fieldsOf(call, { name: text(50) });
  const move = OUTSIDE_MOVES.find((each) => each.name === name);
  if (!move) throw invalid('name', 'Langkah ini tidak dikenal.');
  const details = await detailsOf(call, order, move);
  if (!details) throw new Refusal(409, `"${move.label}" tidak dapat dilakukan pada pesanan ini sekarang.`);
  await moveOrder(call, order, move.name, details);
  return done(MOVES[move.name].says);
}

export const practiceRoutes: Route[] = [
  publicRoute('GET /practice/mailbox', ({ mailbox }) => mailbox.messages),
  buyerRoute('GET /practice/arkas', (call) => arkasDownloads(call, call.school)),

  userRoute('GET /practice/orders/:id/moves', listMoves),
  userRoute('POST /practice/orders/:id/moves', play),

  userRoute('POST /practice/clock', async ({ db, input }) => {
    const { days } = validate(z.object({ days: integer(1, MAX_CLOCK_STEP_DAYS) }), input);
    await advanceClock(db, days);
    return done(`Waktu latihan maju ${days} hari`);
  }),

  buyerRoute('GET /practice/settings', async (call) => ({
    auto_seller: await hasAutoSeller(call, call.school.id),
  })),
  // Being a write of the school's, switching it on sets the sellers going at once.
  buyerRoute('POST /practice/auto-seller', async ({ db, school, input }) => {
    const { enabled } = validate(z.object({ enabled: boolean }), input);
    if (enabled) await db.replaceInto('auto_sellers').values({ school_id: school.id }).execute();
    else await db.deleteFrom('auto_sellers').where('school_id', '=', school.id).execute();
    return done(enabled ? 'Penjual otomatis dinyalakan' : 'Penjual otomatis dimatikan');
  }),
];
