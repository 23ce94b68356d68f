import type { Context } from 'hono';
import type { Row, Work } from '../db/tables';
import type { Mailbox } from '../outside/mailbox';
import { Refusal, unauthenticated } from './errors';
import type { Session } from './session';
import type { Throttle } from './throttle';

/** What a running server keeps outside its database, and forgets when it stops. */
export interface Memory {
  throttle: Throttle;
  mailbox: Mailbox;
}

export interface Call extends Work, Memory {
  /** `now` without the days that trainees have skipped. */
  realNow: Date;
  http: Context;
  url: URL;
  params: Partial<Record<string, string>>;
  /** The `:id` in the path. One that is no number is an id that no row has. */
  pathId: number;
  /** The query merged with the JSON or form body, as Laravel's `$request->all()`. */
  input: Record<string, unknown>;
  session: Session | null;
  user: Row<'users'> | null;
}

export interface UserCall extends Call {
  session: Session;
  user: Row<'users'>;
}

export interface BuyerCall extends UserCall {
  school: Row<'schools'>;
}

export interface SellerCall extends UserCall {
  merchant: Row<'merchants'>;
}

export type Endpoint = `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
/** Answers a `Response`, or a value to send as JSON. */
type Handler<Given> = (call: Given) => object | Promise<object>;

export interface Route {
  endpoint: Endpoint;
  handle: Handler<Call>;
  /** For callers that keep no cookies: those who ask for a Bearer token, and the identity provider's. */
  withoutXsrf?: boolean;
  /** A page that a person opens: it needs no `Origin` to be signed in, and a refusal is a page too. */
  isPage?: boolean;
  /** For a form that carries more than one file. Its path can have no parameters. */
  maxFiles?: number;
}

const wrongRole = (needed: string): Refusal => new Refusal(403, `Hanya untuk akun ${needed}.`);

function signedIn(call: Call): UserCall {
  const { session, user } = call;
  if (!session || !user) throw unauthenticated();
  return { ...call, session, user };
}

export function publicRoute(endpoint: Endpoint, handle: Handler<Call>): Route {
  return { endpoint, handle };
}

export function userRoute(endpoint: Endpoint, handle: Handler<UserCall>): Route {
  return publicRoute(endpoint, (call) => handle(signedIn(call)));
}

export async function schoolOf(work: Work, user: Row<'users'> | null): Promise<Row<'schools'> | undefined> {
  return user?.school_id ? schoolWithId(work, user.school_id) : undefined;
}

export async function schoolWithId({ db }: Work, id: string): Promise<Row<'schools'>> {
  return db.selectFrom('schools').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export async function merchantOf({ db }: Work, id: number): Promise<Row<'merchants'>> {
  return db.selectFrom('merchants').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function buyerRoute(endpoint: Endpoint, handle: Handler<BuyerCall>): Route {
  return userRoute(endpoint, async (call) => {
    const school = await schoolOf(call, call.user);
    if (!school) throw wrongRole('sekolah');
    return handle({ ...call, school });
  });
}

export function sellerRoute(endpoint: Endpoint, handle: Handler<SellerCall>): Route {
  return userRoute(endpoint, async (call) => {
    if (call.user.merchant_id === null) throw wrongRole('penjual');
    return handle({ ...call, merchant: await merchantOf(call, call.user.merchant_id) });
  });
}

/** For a seller whose shop has registered. */
export function shopRoute(endpoint: Endpoint, handle: Handler<SellerCall>): Route {
  return sellerRoute(endpoint, (call) => {
    if (call.merchant.status !== 'verified') throw new Refusal(409, 'Selesaikan pendaftaran toko dahulu.');
    return handle(call);
  });
}
