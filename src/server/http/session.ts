// Laravel's session and Sanctum's two ways of signing in: a cookie with an XSRF token, or a Bearer token.
import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { DAY_MS } from '@/shared/domain/dates';
import { deleteRows, insertRow, updateRows } from '@/sqlite/rows';
import type { Row, Work } from '../db/tables';
import { staleXsrf } from './errors';

const SESSION_COOKIE = 'siplah_session';
const LIFETIME_MS = 30 * DAY_MS;
/** Sliding the expiry on every call would make each read a write, here and in the client's jar. */
const SLIDE_AFTER_MS = 3_600_000;

/** Sign-ins keep real time, so that moving the practice clock on signs nobody out. */
type SessionWork = Pick<Work, 'db'> & { realNow: Date };

export type Session = Row<'sessions'> & { token: string };

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
export const hashOf = (token: string): string => digest(token).toString('hex');
const oldestAlive = (now: Date): string => new Date(now.getTime() - LIFETIME_MS).toISOString();

/** Derived, so it changes with the session and is never stored. 32 bytes in base64 end in `=`. */
export const xsrfOf = (token: string): string => createHmac('sha256', token).update('xsrf').digest('base64');

export function isSameSecret(given: string | undefined, expected: string): boolean {
  return given !== undefined && timingSafeEqual(digest(given), digest(expected));
}

function isFromOwnOrigin({ req }: Context): boolean {
  const own = new URL(req.url).host;
  return [req.header('origin'), req.header('referer')].some((from) => URL.parse(from ?? '')?.host === own);
}

function bearerToken({ req }: Context): string | undefined {
  return /^Bearer (.+)$/i.exec(req.header('authorization') ?? '')?.[1];
}

export function sendCookies(http: Context, token: string): void {
  const options = { path: '/', maxAge: LIFETIME_MS / 1000, sameSite: 'Lax' } as const;
  setCookie(http, 'XSRF-TOKEN', xsrfOf(token), options);
  setCookie(http, SESSION_COOKIE, token, { ...options, httpOnly: true });
}

/** The request's live session, if it has one, with its expiry moved on. */
export async function resumeSession(
  { db, realNow: now }: SessionWork,
  http: Context,
  isPage = false,
): Promise<Session | null> {
  const bearer = bearerToken(http);
  const token = bearer ?? (isPage || isFromOwnOrigin(http) ? getCookie(http, SESSION_COOKIE) : undefined);
  if (token === undefined) return null;
  const session = await db
    .selectFrom('sessions')
    .selectAll()
    .where('hash', '=', hashOf(token))
    .where('kind', '=', bearer === undefined ? 'cookie' : 'token')
    .where('used_at', '>', oldestAlive(now))
    .executeTakeFirst();
  if (!session) return null;

  if (now.getTime() - Date.parse(session.used_at) >= SLIDE_AFTER_MS) {
    await updateRows(db, 'sessions', { hash: session.hash }, { used_at: now.toISOString() });
    if (session.kind === 'cookie') sendCookies(http, token);
  }
  return { ...session, token };
}

/** Only a write that relies on cookies needs the token. An expired session has none that could match. */
export function checkXsrf(http: Context, session: Session | null, formToken: unknown): void {
  const reads = http.req.method === 'GET' || http.req.method === 'HEAD';
  if (reads || bearerToken(http) !== undefined || (!session && !isFromOwnOrigin(http))) return;
  const given = typeof formToken === 'string' ? formToken : http.req.header('x-xsrf-token');
  if (!session || !isSameSecret(given, xsrfOf(session.token))) throw staleXsrf();
}

/** Answers the new session's token. Only its hash is kept. */
export async function openSession(
  { db, realNow: now }: SessionWork,
  kind: Session['kind'],
  userId: number | null,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db.deleteFrom('sessions').where('used_at', '<=', oldestAlive(now)).execute();
  await insertRow(db, 'sessions', { hash: hashOf(token), kind, user_id: userId, used_at: now.toISOString() });
  return token;
}

export async function closeSession({ db }: Work, session: Session): Promise<void> {
  await deleteRows(db, 'sessions', { hash: session.hash });
}
