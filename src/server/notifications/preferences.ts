import { z } from 'zod';
import { deleteRows, insertRow } from '@/sqlite/rows';
import { done } from '../http/answers';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { boolean, validate } from '../http/validation';
import { TOPICS, type Topic } from './topics';

const KEYS = Object.keys(TOPICS) as Topic[];
const preferencesForm = z.object({
  preferences: z.array(z.object({ key: z.enum(KEYS), enabled: boolean })).max(100),
});

async function preferencesOf({ db, user }: BuyerCall): Promise<object[]> {
  const muted = await db.selectFrom('muted_topics').select('topic').where('user_id', '=', user.id).execute();
  return KEYS.map((key) => ({ key, label: TOPICS[key], enabled: !muted.some(({ topic }) => topic === key) }));
}

/** A topic that is left out stays as it was. */
async function savePreferences(call: BuyerCall): Promise<object> {
  const { db, user } = call;
  for (const { key, enabled } of validate(preferencesForm, call.input).preferences) {
    await deleteRows(db, 'muted_topics', { user_id: user.id, topic: key });
    if (!enabled) await insertRow(db, 'muted_topics', { user_id: user.id, topic: key });
  }
  return done('Pengaturan notifikasi disimpan', await preferencesOf(call));
}

export const preferenceRoutes: Route[] = [
  buyerRoute('GET /buyer/notifications/preferences', preferencesOf),
  buyerRoute('PUT /buyer/notifications/preferences', savePreferences),
];
