// The links that a visitor asks for. The answer never tells whether the address has an account.
import { html } from 'hono/html';
import { normalisePhone } from '@/shared/domain/account/school';
import { done, legacyDone } from '../http/answers';
import { invalid } from '../http/errors';
import { sendPage } from '../http/page';
import { publicRoute, type Call, type Route } from '../http/route';
import { email, fieldsOf, text } from '../http/validation';
import { newPassword, replacePassword } from './password-rules';
import { findToken, issueToken, LIFETIME_MINUTES, limitSending } from './secrets';

const SENT = 'Jika akunnya terdaftar, tautan sudah dikirim';

const LINKS = {
  'sign-in-link': { subject: 'Tautan masuk', use: 'masuk', path: '/?token=' },
  'reset-link': {
    subject: 'Atur ulang kata sandi',
    use: 'membuat kata sandi baru',
    path: '/reset-password/',
  },
};

async function sendLink(call: Call, purpose: keyof typeof LINKS, to: string): Promise<void> {
  limitSending(call, purpose, to);
  const user = await call.db
    .selectFrom('users')
    .select('id')
    .where((eb) => eb('email', '=', to).or('phone', '=', to))
    .where(purpose === 'sign-in-link' ? 'school_id' : 'password_hash', 'is not', null)
    .executeTakeFirst();
  if (!user) return;
  const { subject, use, path } = LINKS[purpose];
  const link = call.url.origin + path + (await issueToken(call, purpose, user.id));
  const body = `Buka tautan ini untuk ${use}. Tautan berlaku ${LIFETIME_MINUTES[purpose]} menit, sekali pakai.`;
  call.mailbox.send({ to, subject, body, link }, call.now);
}

async function userToReset(call: Call): Promise<number> {
  const secret = await findToken(call, 'reset-link', call.params.token ?? '');
  if (!secret) throw invalid('token', 'Tautan ini sudah dipakai atau kedaluwarsa. Minta tautan baru.');
  return secret.user_id;
}

/** Opening a link in a browser does not use it up. */
export function landingPage({ http }: Call): Promise<Response> {
  const advice = html`<p>Untuk memakai tautan dari e-mail, salin lalu tempel di aplikasi Siplah Desktop.</p>`;
  return sendPage(http, 'Server latihan Siplah', advice);
}

export const linkRoutes: Route[] = [
  publicRoute('GET /reset-password/:token', landingPage),

  publicRoute('POST /buyer/send-login-email', async (call) => {
    await sendLink(call, 'sign-in-link', fieldsOf(call, { email }).email);
    return done(SENT);
  }),

  publicRoute('POST /public/account/request-reset-password', async (call) => {
    const typed = fieldsOf(call, { reset_password_id: text(254) }).reset_password_id;
    await sendLink(call, 'reset-link', normalisePhone(typed) ?? typed);
    return legacyDone(SENT);
  }),
  publicRoute('POST /public/account/check-reset-password-token/:token', async (call) => {
    await userToReset(call);
    return legacyDone('Tautan masih berlaku');
  }),
  publicRoute('POST /public/account/reset-password/:token', async (call) => {
    const { password } = fieldsOf(call, { password: newPassword });
    await replacePassword(call, await userToReset(call), password);
    return legacyDone('Kata sandi diubah');
  }),
];
