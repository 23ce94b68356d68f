// A user's e-mail address, phone number and password. Each changes only with an OTP.
import { newPassword, replacePassword, tryPassword, typedPassword } from '../auth/password-rules';
import { issueOtp, LIFETIME_MINUTES, limitSending, revokeSecrets, spendOtp } from '../auth/secrets';
import { legacyDone } from '../http/answers';
import { invalid } from '../http/errors';
import { userRoute, type Route, type UserCall } from '../http/route';
import { email, fieldsOf, phone, text } from '../http/validation';

type Contact = 'email' | 'phone';
type Credential = Contact | 'password';

const CONTACTS = { email, phone };
const NAMES = { email: 'E-mail', phone: 'Nomor ponsel', password: 'Kata sandi' };

async function sendOtp(call: UserCall, what: Credential, to: string): Promise<object> {
  const purpose = `${what}-otp` as const;
  limitSending(call, purpose, call.user.id);
  const otp = await issueOtp(call, purpose, to);
  const subject = `Kode untuk mengubah ${NAMES[what].toLowerCase()}`;
  const body = `Kode Anda ${otp}, berlaku ${LIFETIME_MINUTES[purpose]} menit. Jangan berikan kepada siapa pun.`;
  call.mailbox.send({ to, subject, body }, call.now);
  return legacyDone(`Kode dikirim ke ${to}`);
}

/** Answers where the OTP was sent. */
async function requireOtp(call: UserCall, what: Credential): Promise<string> {
  const { otp } = fieldsOf(call, { otp: text(20) });
  const secret = await spendOtp(call, `${what}-otp`, otp);
  if (!secret) throw invalid('otp', 'Kode salah atau sudah kedaluwarsa.');
  return secret.subject;
}

async function requireUnused(call: UserCall, contact: Contact, value: string, field: string): Promise<void> {
  const others = call.db.selectFrom('users').select('id').where('id', '<>', call.user.id);
  if (await others.where(contact, '=', value).executeTakeFirst()) {
    throw invalid(field, `${NAMES[contact]} ini sudah dipakai akun lain.`);
  }
}

function contactRoutes(contact: Contact): Route[] {
  return [
    userRoute(`POST /apiv1/account/${contact}-update`, async (call) => {
      const value = fieldsOf(call, { [contact]: CONTACTS[contact] })[contact] ?? '';
      await requireUnused(call, contact, value, contact);
      return sendOtp(call, contact, value);
    }),
    userRoute(`POST /public/account/${contact}-confirmation`, async (call) => {
      const { db, user } = call;
      const value = await requireOtp(call, contact);
      // Someone may have taken it while the code was on its way.
      await requireUnused(call, contact, value, 'otp');
      await db.updateTable('users').set(contact, value).where('id', '=', user.id).execute();
      // These may have gone to the old address.
      await revokeSecrets(call, user.id, ['sign-in-link', 'reset-link', 'password-otp']);
      return legacyDone(`${NAMES[contact]} diubah`);
    }),
  ];
}

export const credentialRoutes: Route[] = [
  ...contactRoutes('email'),
  ...contactRoutes('phone'),

  userRoute('POST /apiv1/account/password/check', async (call) => {
    const { password } = fieldsOf(call, { password: typedPassword });
    const hash = call.user.password_hash;
    if (hash === null) throw invalid('password', 'Akun ini belum memiliki kata sandi.');
    if (!(await tryPassword(call, call.user.email, password, hash)))
      throw invalid('password', 'Kata sandi salah.');
    return legacyDone('Kata sandi benar');
  }),
  userRoute('GET /apiv1/account/request-otp', (call) => sendOtp(call, 'password', call.user.email)),
  userRoute('POST /apiv1/account/password-update', async (call) => {
    const { password } = fieldsOf(call, { password: newPassword });
    await requireOtp(call, 'password');
    await replacePassword(call, call.user.id, password);
    return legacyDone('Kata sandi diubah');
  }),
];
