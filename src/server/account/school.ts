// What a school's settings show and do.
import { createHash } from 'node:crypto';
import { selectRows, updateRows } from '@/sqlite/rows';
import { fundingSources } from '../auth/funding';
import { expiryOf, issueToken, LIFETIME_MINUTES, limitSending, spendToken } from '../auth/secrets';
import { userWire } from '../auth/wire';
import { done } from '../http/answers';
import { Refusal } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';

const PURPOSE = 'school-link';

/** It has the form of Laravel's signed links. The signature is a token, so that it also works only once. */
async function sendVerification(call: BuyerCall): Promise<object> {
  const { school, user } = call;
  if (school.email_verified_at) throw new Refusal(409, 'E-mail sekolah sudah terverifikasi.');
  limitSending(call, PURPOSE, school.id);
  const hash = createHash('sha1').update(school.email).digest('hex');
  const expires = Math.floor(expiryOf(PURPOSE, call.realNow).getTime() / 1000);
  const signed = `/buyer/school-email/verify/${school.id}/${hash}?expires=${expires}`;
  const link = `${call.url.origin}${signed}&signature=${await issueToken(call, PURPOSE, user.id, signed)}`;
  const body = `Buka tautan ini untuk memverifikasi e-mail ${school.name}. Tautan berlaku ${LIFETIME_MINUTES[PURPOSE]} menit.`;
  call.mailbox.send({ to: school.email, subject: 'Verifikasi e-mail sekolah', body, link }, call.now);
  return done(`Tautan verifikasi dikirim ke ${school.email}`);
}

async function verify(call: BuyerCall): Promise<object> {
  const { db, now, params, school, url } = call;
  const [signed, signature = ''] = (url.pathname + url.search).split('&signature=');
  const secret = await spendToken(call, PURPOSE, signature);
  if (!secret || secret.subject !== signed || params.school !== school.id) {
    throw new Refusal(403, 'Tautan ini sudah dipakai, kedaluwarsa, atau bukan untuk sekolah ini.');
  }
  const email_verified_at = school.email_verified_at ?? now.toISOString();
  await updateRows(db, 'schools', { id: school.id }, { email_verified_at });
  return done('E-mail sekolah terverifikasi');
}

export const schoolRoutes: Route[] = [
  buyerRoute('GET /buyer/users', async ({ db, school }) =>
    (await selectRows(db, 'users', { school_id: school.id })).map(userWire),
  ),
  buyerRoute('POST /buyer/funding-sources', ({ now }) => done('Sumber dana diperbarui', fundingSources(now))),
  buyerRoute('POST /buyer/school-email/verification-notification', sendVerification),
  buyerRoute('GET /buyer/school-email/verify/:school/:hash', verify),
];
