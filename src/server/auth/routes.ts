import { selectRow } from '@/sqlite/rows';
import { done, legacyDone } from '../http/answers';
import { found, invalid, staleXsrf } from '../http/errors';
import {
  buyerRoute,
  merchantOf,
  publicRoute,
  schoolOf,
  sellerRoute,
  type Call,
  type Route,
  type UserCall,
} from '../http/route';
import { closeSession, openSession, sendCookies } from '../http/session';
import { fieldsOf, text } from '../http/validation';
import { tryPassword, typedPassword as password } from './password-rules';
import { schoolUserBy, type Proof } from './school-user';
import { buyerProfile, sellerProfile } from './wire';

const WELCOME = 'Berhasil masuk';

interface Identity {
  userId: number;
  profile: object;
}

async function identifyBuyer(call: Call, proof: Proof): Promise<Identity> {
  const user = await schoolUserBy(call, proof);
  const school = found(await schoolOf(call, user), 'Sekolah');
  return { userId: user.id, profile: buyerProfile(user, school, call.now) };
}

export async function identifySeller(
  call: Call,
  field: string,
  email: string,
  typed: string,
): Promise<Identity> {
  const user = await selectRow(call.db, 'users', { email });
  const isRight = await tryPassword(call, email, typed, user?.password_hash ?? null);
  if (!isRight || !user?.merchant_id) throw invalid(field, 'Email atau kata sandi salah.');
  return { userId: user.id, profile: sellerProfile(user, await merchantOf(call, user.merchant_id)) };
}

/** Replaces the session, and with it the XSRF token. */
async function signInByCookie(call: Call, { userId, profile }: Identity): Promise<object> {
  if (call.session?.kind !== 'cookie') throw staleXsrf();
  await closeSession(call, call.session);
  sendCookies(call.http, await openSession(call, 'cookie', userId));
  return profile;
}

function buyerSignIn(endpoint: Route['endpoint'], proof: Proof, answer = done): Route {
  return publicRoute(endpoint, async (call) =>
    answer(WELCOME, await signInByCookie(call, await identifyBuyer(call, proof))),
  );
}

function tokenRoute(endpoint: Route['endpoint'], identify: (call: Call) => Promise<Identity>): Route {
  const route = publicRoute(endpoint, async (call) => {
    const { userId, profile } = await identify(call);
    return { token: await openSession(call, 'token', userId), user: profile };
  });
  return { ...route, withoutXsrf: true };
}

async function signOut(call: UserCall): Promise<object> {
  await closeSession(call, call.session);
  if (call.session.kind === 'cookie') sendCookies(call.http, await openSession(call, 'cookie', null));
  return done('Berhasil keluar');
}

export const authRoutes: Route[] = [
  publicRoute('GET /public/csrf-cookie', async (call) => {
    const live = call.session?.kind === 'cookie' ? call.session.token : null;
    sendCookies(call.http, live ?? (await openSession(call, 'cookie', null)));
    return call.http.body(null, 204);
  }),

  buyerSignIn('POST /buyer/login', 'code'),
  buyerSignIn('POST /buyer/login/v2', 'data'),
  buyerSignIn('POST /buyer/login-email', 'token'),
  buyerSignIn('POST /public/account/signin-kemendikbud', 'code', legacyDone),
  tokenRoute('POST /buyer/token', (call) => identifyBuyer(call, 'code')),
  buyerRoute('POST /buyer/logout', signOut),
  buyerRoute('GET /buyer/profile', ({ user, school, now }) => buyerProfile(user, school, now)),
  // A session here holds one user, so a school's never has a seller too.
  buyerRoute('GET /seller/check-other', () => done('Tidak ada penjual yang sedang masuk', null)),

  publicRoute('POST /login_check', async (call) => {
    const form = fieldsOf(call, { _username: text(254), _password: password });
    const identity = await identifySeller(call, '_username', form._username, form._password);
    return legacyDone(WELCOME, await signInByCookie(call, identity));
  }),
  tokenRoute('POST /seller/token', (call) => {
    const form = fieldsOf(call, { email: text(254), password });
    return identifySeller(call, 'email', form.email, form.password);
  }),
  sellerRoute('POST /seller/logout', signOut),
  sellerRoute('GET /apiv1/selleraccount/profile', ({ user, merchant }) =>
    legacyDone('Profil toko', sellerProfile(user, merchant)),
  ),
];
