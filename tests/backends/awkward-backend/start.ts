// A look-alike of Laravel with Sanctum, as strict and as odd as a live backend may be. It lacks every route
// that the app only assumes. To grow it, add an area under `routes/` and list it here.
import { startScriptedServer } from '../scripted-server';
import type { Action, Recorded, Reply, ScriptedServer } from '../scripted-server';
import { createData, type Data } from './data';
import type { Area, Input } from './route';
import { auth, buyerAccount } from './routes/auth';
import { billing } from './routes/billing';
import { buyerCarts } from './routes/carts';
import { catalogue } from './routes/catalogue';
import { buyerComplaints, sellerComplaints } from './routes/complaints';
import { lists } from './routes/lists';
import { buyerNegotiations, sellerNegotiations } from './routes/negotiations';
import { notifications } from './routes/notifications';
import { buyerOrders } from './routes/orders';
import { seller } from './routes/seller';
import { shop } from './routes/shop';
import { cookiesFor, isFromFrontend, Sessions, type Session } from './session';

const AREAS: Area[] = [
  auth,
  buyerAccount,
  catalogue,
  lists,
  buyerCarts,
  buyerOrders,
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
    return { method, pattern: new RegExp(`^${path.replace('{id}', '([^/]+)')}$`), access, handle };
  }),
);

/** Cut the connection before or after the handler runs, or answer as a gateway would with that status. */
type FailureMode = 'drop-before' | 'drop-after' | number;

export interface AwkwardBackend extends ScriptedServer {
  /** The live records, for a test to read or change. */
  data: Data;
  setMaintenance(on: boolean): void;
  expireSessions(): void;
  /** Applies once, to the next request whose path starts so. */
  failNext(pathPrefix: string, mode: FailureMode): void;
}

const errorPage = (status: number): Reply => ({ status, body: `<html><h1>${status}</h1></html>` });

function inputOf({ headers, body }: Recorded): Input {
  const type = headers['content-type'] ?? '';
  if (type.includes('urlencoded')) return Object.fromEntries(new URLSearchParams(body.toString()));
  if (type.includes('multipart')) {
    const parts = body.toString('latin1').matchAll(/; name="([^"]+)"[^]*?\r\n\r\n([^]*?)\r\n--/g);
    return Object.fromEntries([...parts].map(([, name, value]) => [name, value]));
  }
  return type.includes('json') && body.length > 0 ? JSON.parse(body.toString()) : {};
}

function dispatch(request: Recorded, session: Session | null, sessions: Sessions, data: Data): Reply {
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
  return route.handle({ request, input: inputOf(request), id, data, session, sessions });
}

/** Laravel answers a failure in JSON only when JSON is the first thing accepted. */
function negotiate({ headers }: Recorded, reply: Reply): Reply {
  const status = reply.status ?? 200;
  if (status < 400 || /^[^,]*[/+]json/.test(headers.accept ?? '')) return reply;
  return status === 401 || status === 422 ? { status: 302, headers: { location: '/' } } : errorPage(status);
}

export async function startAwkwardBackend(): Promise<AwkwardBackend> {
  const data = createData();
  const sessions = new Sessions();
  const failures: { pathPrefix: string; mode: FailureMode }[] = [];
  let maintenance = false;

  const server = await startScriptedServer((request): Action => {
    if (maintenance) return negotiate(request, { status: 503, json: { message: 'Service Unavailable' } });
    const planned = failures.findIndex(({ pathPrefix }) => request.path.startsWith(pathPrefix));
    const mode = planned === -1 ? null : failures.splice(planned, 1)[0].mode;
    if (mode === 'drop-before') return 'drop';
    if (mode === 429) return { ...errorPage(mode), headers: { 'retry-after': '30' } };
    if (typeof mode === 'number') return errorPage(mode);

    const session = isFromFrontend(request) ? sessions.resume(request) : null;
    const reply = negotiate(request, dispatch(request, session, sessions, data));
    if (mode === 'drop-after') return 'drop';
    // The CSRF middleware sets the cookies, so a request that it turns away gets none.
    if (!session || [404, 405, 419].includes(reply.status ?? 200)) return reply;
    return { ...reply, headers: { ...reply.headers, 'set-cookie': cookiesFor(session) } };
  });

  return {
    ...server,
    data,
    setMaintenance(on) {
      maintenance = on;
    },
    expireSessions: () => sessions.expireAll(),
    failNext(pathPrefix, mode) {
      failures.push({ pathPrefix, mode });
    },
  };
}
