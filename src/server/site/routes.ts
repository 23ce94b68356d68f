// The simulated operator's own site: just enough to sign in, end a checkout and download an order's papers.
import { setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { DOCUMENTS, visibleDocuments } from '@/shared/domain/orders/order-documents';
import { DEFAULT_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';
import { landingPage } from '../auth/links';
import { typedPassword } from '../auth/password-rules';
import { identifySeller } from '../auth/routes';
import { schoolUserBy } from '../auth/school-user';
import { cartsOf, priceCart } from '../carts/priced-cart';
import { sendPage, xsrfField } from '../http/page';
import { buyerRoute, publicRoute, type BuyerCall, type Call, type Route, type UserCall } from '../http/route';
import { openSession, sendCookies } from '../http/session';
import { fieldsOf, text } from '../http/validation';
import { ordersOf } from '../orders/order';
import { mappingRoutes } from './mapping-page';
import { mappingAddress } from './site-school';

const SHOWN_ORDERS = 20;

async function enter(call: Call, userId: number): Promise<Response> {
  sendCookies(call.http, await openSession(call, 'cookie', userId));
  return call.http.redirect('/', 303);
}

async function showOrders(call: UserCall): Promise<Response> {
  const orders = await ordersOf(call).orderBy('id', 'desc').limit(SHOWN_ORDERS).execute();
  const sections = orders.map(({ order_no, status, compare_id }) => {
    const links = visibleDocuments(status, compare_id !== null).map(
      (kind) =>
        html`<li>
          <a href="/document/${order_no}/${DOCUMENTS[kind].wireName}">${DOCUMENTS[kind].title}</a>
        </li>`,
    );
    return html`<section aria-label="${order_no}">
      <h2>${order_no}</h2>
      <ul>
        ${links}
      </ul>
    </section>`;
  });
  const cart = call.user.school_id === null ? '' : html`<a href="/cart">Keranjang</a>`;
  return sendPage(
    call.http,
    'Situs operator',
    html`<p>Masuk sebagai ${call.user.name}. ${cart}</p>
      ${sections}`,
  );
}

async function showHome(call: Call): Promise<Response> {
  const { session, user, input } = call;
  if (input.token !== undefined) return landingPage(call);
  if (input.code !== undefined) {
    const { id } = await schoolUserBy(call, 'code');
    setCookie(call.http, 'buyer-read', '1');
    return enter(call, id);
  }
  if (session && user) return showOrders({ ...call, session, user });
  const content = html`<h2>Sekolah</h2>
    <p><a href="/practice/identity">Masuk dengan Dapodik</a></p>
    <h2>Penjual</h2>
    <form method="post" action="/practice/site/login">
      <label>E-mail<input name="email" /></label>
      <label>Kata sandi<input name="password" type="password" /></label>
      <button>Masuk sebagai penjual</button>
    </form>`;
  return sendPage(call.http, 'Situs operator', content);
}

async function signSellerIn(call: Call): Promise<Response> {
  const { email, password } = fieldsOf(call, { email: text(254), password: typedPassword });
  return enter(call, (await identifySeller(call, 'email', email, password)).userId);
}

async function showCarts(call: BuyerCall): Promise<Response> {
  const forms = [];
  for (const row of await cartsOf(call).execute()) {
    const { merchant, chosen } = await priceCart(call, row);
    if (chosen.length === 0) continue;
    forms.push(
      html`<form method="post" aria-label="${merchant.name}">
        <h2>${merchant.name}</h2>
        ${xsrfField(call)}
        <input type="hidden" name="id" value="${row.id}" />
        <label>Batas waktu (hari)<input name="time_limit" value="${DEFAULT_TIME_LIMIT_DAYS}" /></label>
        <label>Catatan<input name="note" /></label>
        <button>Lanjutkan</button>
      </form>`,
    );
  }
  return sendPage(call.http, 'Keranjang', forms.length > 0 ? forms : 'Keranjang masih kosong.');
}

export const siteRoutes: Route[] = [
  publicRoute('GET /', showHome),
  { ...publicRoute('POST /practice/site/login', signSellerIn), withoutXsrf: true },
  buyerRoute('GET /cart', showCarts),
  buyerRoute('POST /cart', (call) => {
    const { id, time_limit, note } = call.input;
    return call.http.redirect(mappingAddress(call, 'plain', { carts: [{ id, time_limit, note }] }), 303);
  }),
  ...mappingRoutes,
].map((route) => ({ ...route, isPage: true }));
