// The seed and the automatic seller go through the real routes, so they obey the rules that people do.
import { Context } from 'hono';
import type { Row, Work } from '../db/tables';
import type { Endpoint } from '../http/route';
import { Throttle } from '../http/throttle';
import { Mailbox } from '../outside/mailbox';
import { ROUTES } from '../routes';

/** `id` fills the `:id` of the path. */
export type Actor = (endpoint: Endpoint, id: number | null, input?: Record<string, unknown>) => Promise<void>;

/** Only signing in and files use the request itself, so these calls share an empty one that is never sent. */
const url = new URL('http://practice.invalid');
const http = new Context(new Request(url));
const memory = { throttle: new Throttle(), mailbox: new Mailbox() };

/** Calls routes as this user, inside the caller's transaction and without HTTP. */
export function actorFor({ db, now }: Work, user: Row<'users'>): Actor {
  const session = {
    hash: '',
    token: '',
    kind: 'token',
    user_id: user.id,
    used_at: now.toISOString(),
  } as const;
  const caller = { ...memory, db, now, realNow: now, user, session, url, http };
  return async (endpoint, id, input = {}) => {
    const route = ROUTES.find((each) => each.endpoint === endpoint);
    if (!route) throw new Error(`No route ${endpoint}`);
    await route.handle({ ...caller, params: { id: id?.toString() }, pathId: id ?? 0, input });
  };
}

export function ownerOf({ db }: Work, merchantId: number): Promise<Row<'users'>> {
  return db.selectFrom('users').selectAll().where('merchant_id', '=', merchantId).executeTakeFirstOrThrow();
}
