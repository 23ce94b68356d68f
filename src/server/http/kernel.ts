// What every request goes through, in Laravel's order: size, session, XSRF, then the handler.
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Clock } from '@/shared/domain/dates';
import { PRACTICE_CLOCK_HEADER, PRACTICE_MARK_HEADER, PRACTICE_SECRET_HEADER } from '@/shared/practice';
import { selectRow } from '@/sqlite/rows';
import type { Database, Row, Work } from '../db/tables';
import { clockOffset, practiceNow } from '../practice/clock';
import { Refusal, TooManyAttempts } from './errors';
import { sendRefusal } from './page';
import type { Memory, Route } from './route';
import { checkXsrf, isSameSecret, resumeSession } from './session';
import { pathId } from './validation';

/** Above the largest file allowed, so that one a little too large gets the rule's own message. */
const MAX_UPLOAD_BYTES = 12_000_000;
const MAX_BODY_BYTES = 1_000_000;

export interface KernelOptions {
  database: Database;
  memory: Memory;
  clock: Clock;
  secret: string | undefined;
  routes: readonly Route[];
  /** Does what has fallen due by the clock, before each request looks at the data. */
  catchUp: (work: Work) => Promise<void>;
  /** Does what a signed-in user's write sets off, in the write's own transaction. */
  followUp: (work: Work, user: Row<'users'>) => Promise<void>;
}

const contentType = (http: Context): string => http.req.header('content-type')?.toLowerCase() ?? '';

/** As in Laravel, a body that cannot be read counts as empty, and validation then names what is missing. */
async function readInput(http: Context): Promise<Record<string, unknown>> {
  const reading: Promise<unknown> = contentType(http).includes('json')
    ? http.req.json()
    : http.req.parseBody();
  const body = await reading.catch(() => null);
  const lists = Object.entries(http.req.queries()).filter(([name]) => name.endsWith('[]'));
  const listed = Object.fromEntries(lists.map(([name, values]) => [name.slice(0, -2), values]));
  return { ...http.req.query(), ...listed, ...(typeof body === 'object' ? body : null) };
}

function answerFailure(http: Context, refusal: Refusal): Response {
  const { status, message, errors } = refusal;
  if (refusal instanceof TooManyAttempts) http.header('Retry-After', String(refusal.seconds));
  const wantsJson = /^[^,;]*[/+]json/i.test(http.req.header('accept') ?? '');
  // In front of a real Laravel, the web server answers for static files and for size, and never redirects.
  const fromWebServer = status === 413 || http.req.path.startsWith('/static/');
  return wantsJson || fromWebServer ? http.json({ message, errors }, status) : http.redirect('/', 302);
}

async function dispatch(http: Context, route: Route, options: KernelOptions): Promise<Response> {
  const { database, memory, clock, catchUp, followUp } = options;
  // Read before any transaction opens: there is one connection, and a slow upload must not hold it.
  const input = await readInput(http);
  const realNow = clock();
  // A transaction of its own, so that a refusal by the handler undoes neither of these.
  const session = await database.transaction().execute(async (db) => {
    await catchUp({ db, now: await practiceNow(db, realNow) });
    return resumeSession({ db, realNow }, http, route.isPage);
  });
  if (!route.withoutXsrf) checkXsrf(http, session, input._token);

  const answer = await database.transaction().execute(async (db) => {
    const user = await selectRow(db, 'users', { id: session?.user_id ?? null });
    const params = http.req.param();
    const request = { ...memory, http, url: new URL(http.req.url), params, pathId: pathId(params.id), input };
    const now = await practiceNow(db, realNow);
    const handled = await route.handle({ ...request, db, now, realNow, session, user: user ?? null });
    // The write may have moved the clock.
    if (user && !route.endpoint.startsWith('GET'))
      await followUp({ db, now: await practiceNow(db, realNow) }, user);
    return handled;
  });
  return answer instanceof Response ? answer : http.json(answer);
}

export function createKernel(options: KernelOptions): Hono {
  const app = new Hono({ strict: false });
  const { secret } = options;

  // Read after the handler, so that the answer to a move of the clock already has the new offset.
  app.use(async (http, next) => {
    await next();
    http.header('Date', options.clock().toUTCString());
    http.header(PRACTICE_CLOCK_HEADER, String(await clockOffset(options.database)));
  });
  app.use(async (http: Context<object, string>, next) => {
    http.header(PRACTICE_MARK_HEADER, '1');
    http.header('X-Content-Type-Options', 'nosniff');
    http.header('Cache-Control', 'no-cache, private');
    if (secret !== undefined && !isSameSecret(http.req.header(PRACTICE_SECRET_HEADER), secret)) {
      return http.json({ message: 'Server latihan ini hanya melayani aplikasinya sendiri.' }, 403);
    }
    if (!http.req.header('content-length')) {
      // bodyLimit copies a request of unknown length, which the Node adapter's stand-in for one cannot bear.
      const { url, method, headers, body } = http.req.raw;
      const streamed = { method, headers, body, duplex: 'half' };
      if (body) http.req.raw = new Request(url, streamed);
    }
    const called = `${http.req.method} ${http.req.path}`;
    const files = options.routes.find(({ endpoint }) => endpoint === called)?.maxFiles ?? 1;
    return bodyLimit({
      maxSize: contentType(http).startsWith('multipart/') ? files * MAX_UPLOAD_BYTES : MAX_BODY_BYTES,
      onError: () => answerFailure(http, new Refusal(413, 'Data yang dikirim terlalu besar.')),
    })(http, next);
  });

  for (const route of options.routes) {
    const [method = '', path = ''] = route.endpoint.split(' ');
    app.on(method, path, (http) =>
      dispatch(http, route, options).catch((error: unknown) => {
        if (route.isPage && error instanceof Refusal) return sendRefusal(http, error);
        throw error;
      }),
    );
  }

  app.notFound((http) => answerFailure(http, new Refusal(404, 'Alamat tidak ditemukan.')));
  app.onError((error, http) => {
    if (error instanceof Refusal) return answerFailure(http, error);
    console.error(`${http.req.method} ${http.req.path}`, error);
    return http.json({ message: 'Terjadi kesalahan pada server latihan.' }, 500);
  });
  return app;
}
