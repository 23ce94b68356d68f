// A look-alike of Laravel with Sanctum, as strict and as odd as a live backend may be. It lacks every route
// that the app only assumes. To grow it, add an area under `routes/` and list it here.
import { startScriptedServer } from '../scripted-server';
import type { Action, Recorded, Reply, ScriptedServer } from '../scripted-server';
import { createData, rowsOf, type Data, type Row } from './data';
import type { Area, Context, Input } from './route';
import { auth, buyerAccount } from './routes/auth';
import { billing } from './routes/billing';
import { buyerCarts } from './routes/carts';
import { catalogue } from './routes/catalogue';
import { buyerComplaints, sellerComplaints } from './routes/complaints';
import { documents } from './routes/documents';
import { lists } from './routes/lists';
import { mapping } from './routes/mapping';
import { buyerNegotiations, sellerNegotiations } from './routes/negotiations';
import { notifications } from './routes/notifications';
import { buyerOrders } from './routes/orders';
import { reviews } from './routes/reviews';
import { seller } from './routes/seller';
import { shop } from './routes/shop';
import { following, shops } from './routes/shops';
import { cookiesFor, isFromFrontend, Sessions } from './session';
import { identityPage } from './sites/identity';
import { schoolSite } from './sites/school';
import { sellerSite } from './sites/seller';

const AREAS: Area[] = [
  auth,
  buyerAccount,
  catalogue,
  shops,
  following,
  lists,
  buyerCarts,
  mapping,
  buyerOrders,
  reviews,
  documents,
  billing,
  buyerNegotiations,
  buyerComplaints,
  notifications,
  seller,
  shop,
  sellerNegotiations,
  sellerComplaints,
];

const ROUTES = AREAS.flatMap(({ access, routes }) =>
  Object.entries(routes).map(([call, handle]) => {
    const [method, path] = call.split(' ');
    return { method, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '([^/]+)')}/?$`), access, handle };
  }),
);

/** Cut the connection before or after the handler runs, or answer as a gateway would with that status. */
type FailureMode = 'drop-before' | 'drop-after' | number;

export interface AwkwardBackend extends ScriptedServer {
  /** The live records, for a test to read or change. */
  data: Data;
  /** The operator's site for schools. */
  siteUrl: string;
  sellerSiteUrl: string;
  /** The ministry's sign-in page, under the other host name `localhost`. */
  identityUrl: string;
  /** Where uploaded files are served. */
  staticUrl: string;
  /** What each of the other servers was asked. `requests` holds the API's alone. */
  requestsTo: Record<'site' | 'sellerSite' | 'identity' | 'static', Recorded[]>;
  /** Plays the bank for the order with this id or number. Its status changes at the next `check-va`. */
  payVirtualAccount(order: string | number): void;
  setMaintenance(on: boolean): void;
  expireSessions(): void;
  /** Applies once, to the next request whose path starts so. */
  failNext(pathPrefix: string, mode: FailureMode): void;
}

const errorPage = (status: number): Reply => ({ status, body: `<html><h1>${status}</h1></html>` });

async function inputOf({ headers, body }: Recorded): Promise<Input> {
  const type = headers['content-type'] ?? '';
  if (type.includes('json') && body.length > 0) return JSON.parse(body.toString());
  if (!/urlencoded|multipart/.test(type)) return {};
  const input: Input = {};
  for (const [field, value] of await new Response(body, { headers: { 'content-type': type } }).formData()) {
    input[field] =
      typeof value === 'string'
        ? value
        : { name: value.name, type: value.type, bytes: Buffer.from(await value.arrayBuffer()) };
  }
  return input;
}

async function dispatch(context: Omit<Context, 'id' | 'input'>): Promise<Reply> {
  const { request, session, sessions } = context;
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(request.path));
  const route = onPath.find(({ method }) => method === request.method);
  if (onPath.length === 0) return { status: 404, json: { message: '' } };
  if (!route) {
    const message = `The ${request.method} method is not supported for this route.`;
    return { status: 405, json: { message } };
  }
  if (session && request.method !== 'GET' && request.headers['x-xsrf-token'] !== session.csrf) {
    return { status: 419, json: { message: 'CSRF token mismatch.' } };
  }
  if (route.access !== 'public' && route.access !== (session?.role ?? sessions.bearerRole(request))) {
    return { status: 401, json: { message: 'Unauthenticated.' } };
  }
  const id = decodeURIComponent(route.pattern.exec(request.path)?.[1] ?? '');
  return route.handle({ ...context, input: await inputOf(request), id });
}

/** Laravel answers a failure in JSON only when JSON is the first thing accepted. */
function negotiate({ headers }: Recorded, reply: Reply): Reply {
  const status = reply.status ?? 200;
  if (status < 400 || /^[^,]*[/+]json/.test(headers.accept ?? '')) return reply;
  return status === 401 || status === 422 ? { status: 302, headers: { location: '/' } } : errorPage(status);
}

function corsHeaders({ headers }: Recorded, sites: string[]): Reply['headers'] {
  if (!headers.origin || !sites.includes(headers.origin)) return {};
  return {
    'access-control-allow-origin': headers.origin,
    'access-control-allow-credentials': 'true',
    'access-control-allow-methods': 'GET, POST, PUT, DELETE',
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    vary: 'Origin',
  };
}

function staticFile({ uploads }: Data, { path }: Recorded): Reply {
  const file = uploads.get(path.slice(1));
  return file ? { headers: { 'content-type': file.type }, body: file.bytes } : errorPage(404);
}

function payVirtualAccount({ orders }: Data, key: string | number): void {
  const order = orders.find(({ id, order_no }) => String(id) === String(key) || order_no === key);
  const accounts = rowsOf(order?.payments).filter((payment: Row) => payment.va);
  if (accounts.length === 0) throw new Error(`Order ${key} has no virtual account.`);
  for (const account of accounts) account.paid = true;
}

export async function startAwkwardBackend(
  options: Partial<Pick<Data, 'checkoutGivesAddress'>> = {},
): Promise<AwkwardBackend> {
  const data = { ...createData(), ...options };
  const sessions = new Sessions();
  const failures: { pathPrefix: string; mode: FailureMode }[] = [];
  let maintenance = false;

  const site: ScriptedServer = await startScriptedServer((request) =>
    schoolSite(request, server.url, identityUrl),
  );
  const sellers: ScriptedServer = await startScriptedServer((request) => sellerSite(request, server.url));
  const identity = await startScriptedServer((request) => identityPage(request, site.url));
  const files = await startScriptedServer((request) => staticFile(data, request));
  const identityUrl: string = identity.url.replace('127.0.0.1', 'localhost');
  const sites = [site.url, sellers.url];

  async function answer(request: Recorded): Promise<Reply | 'drop'> {
    if (request.method === 'OPTIONS') return { status: 204 };
    if (maintenance) return negotiate(request, { status: 503, json: { message: 'Service Unavailable' } });
    const planned = failures.findIndex(({ pathPrefix }) => request.path.startsWith(pathPrefix));
    const mode = planned === -1 ? null : failures.splice(planned, 1)[0].mode;
    if (mode === 'drop-before') return 'drop';
    if (mode === 429) return { ...errorPage(mode), headers: { 'retry-after': '30' } };
    if (typeof mode === 'number') return errorPage(mode);

    // A document opens in a tab of its own, so its route reads the session whoever the referrer is.
    const hasSession = isFromFrontend(request, sites) || request.path.startsWith('/document/');
    const session = hasSession ? sessions.resume(request) : null;
    const reply = negotiate(request, await dispatch({ request, session, sessions, data, siteUrl: site.url }));
    if (mode === 'drop-after') return 'drop';
    // The CSRF middleware sets the cookies, so a request that it turns away gets none.
    if (!session || [404, 405, 419].includes(reply.status ?? 200)) return reply;
    return { ...reply, headers: { ...reply.headers, 'set-cookie': cookiesFor(request, session) } };
  }

  const server: ScriptedServer = await startScriptedServer(async (request): Promise<Action> => {
    const reply = await answer(request);
    return reply === 'drop'
      ? reply
      : { ...reply, headers: { ...reply.headers, ...corsHeaders(request, sites) } };
  });

  return {
    ...server,
    data,
    siteUrl: site.url,
    sellerSiteUrl: sellers.url,
    identityUrl,
    staticUrl: files.url,
    requestsTo: {
      site: site.requests,
      sellerSite: sellers.requests,
      identity: identity.requests,
      static: files.requests,
    },
    payVirtualAccount: (order) => payVirtualAccount(data, order),
    setMaintenance(on) {
      maintenance = on;
    },
    expireSessions: () => sessions.expireAll(),
    failNext(pathPrefix, mode) {
      failures.push({ pathPrefix, mode });
    },
    async close() {
      await Promise.all([server, site, sellers, identity, files].map((each) => each.close()));
    },
  };
}
