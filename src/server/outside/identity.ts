// The simulated identity provider. It stands for another site, so it knows nothing of sessions or XSRF.
import { randomUUID } from 'node:crypto';
import { html } from 'hono/html';
import { schoolUserBy } from '../auth/school-user';
import { issueToken } from '../auth/secrets';
import { done } from '../http/answers';
import { found } from '../http/errors';
import { sendPage } from '../http/page';
import { publicRoute, type Call, type Route } from '../http/route';
import { callerOf } from '../http/throttle';
import { fieldsOf, id } from '../http/validation';

function schoolUsers({ db }: Call): Promise<{ id: number; position: string; school: string }[]> {
  return db
    .selectFrom('users')
    .innerJoin('schools', 'schools.id', 'school_id')
    .select(['users.id', 'position', 'schools.name as school'])
    .orderBy('schools.id')
    .orderBy('users.id')
    .execute();
}

async function showUsers(call: Call): Promise<Response> {
  const buttons = (await schoolUsers(call)).map(
    (user) => html`<button name="user" value="${user.id}">${user.position} ${user.school}</button>`,
  );
  const content = html`<p>Ini bukan halaman Dapodik yang asli. Pilih pengguna latihan, tanpa kata sandi.</p>
    <form method="post" action="/practice/identity">${buttons}</form>`;
  return sendPage(call.http, 'Masuk dengan Dapodik', content);
}

async function chooseUser(call: Call): Promise<Response> {
  const form = fieldsOf(call, { user: id });
  const chosen = (await schoolUsers(call)).find((user) => user.id === form.user);
  call.throttle.count({ key: `identity ${callerOf(call.http)}`, attempts: 30, minutes: 1 }, call.realNow);
  const code = await issueToken(call, 'identity-code', found(chosen, 'Pengguna').id);
  return call.http.redirect(`${call.url.origin}/?code=${code}`, 302);
}

async function exchange(call: Call): Promise<{ data: string }> {
  return { data: await issueToken(call, 'identity-data', (await schoolUserBy(call, 'code')).id) };
}

export const identityRoutes: Route[] = [
  publicRoute('GET /public/check-dapodik', () => done('Dapodik dapat dihubungi', { available: true })),
  publicRoute('GET /practice/identity', showUsers),
  publicRoute('POST /practice/identity', chooseUser),
  publicRoute('POST /practice/identity/exchange', exchange),
  // The token is the provider's own, and opens nothing in the marketplace.
  publicRoute('POST /practice/identity/sso', async (call) => ({
    token: randomUUID(),
    ...(await exchange(call)),
  })),
].map((route) => ({ ...route, withoutXsrf: true }));
