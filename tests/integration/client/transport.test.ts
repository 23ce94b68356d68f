import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { failureOf, openApp, PATIENT } from './support/app';
import { calls, PNG, serve, serveScript } from './support/backends';
import { probe } from './support/probe';

const redirect = (status, location) => ({ status, headers: { location } });

describe('nothing is retried', () => {
  test.each(['GET', 'PUT', 'DELETE', 'POST'] as const)('a %s', async (method) => {
    const { send, backend } = await probe({
      [`${method} /cut`]: 'drop',
      [`${method} /gateway`]: { status: 502 },
      [`${method} /busy`]: { status: 429, headers: { 'retry-after': '1' } },
    });
    const paths = ['/cut', '/gateway', '/busy'] as const;
    const kinds = [];
    for (const path of paths) kinds.push((await failureOf(send(`${method} ${path}`))).kind);
    expect(kinds).toEqual(['unreachable', 'server', 'throttled']);
    expect(calls(backend)).toEqual(paths.map((path) => `${method} ${path}`));
  });
});

describe('redirects', () => {
  test.each([301, 302, 303, 307, 308])('a write does not follow a %i', async (status) => {
    const moved = redirect(status, '/y');
    const { send, backend } = await probe({ 'POST /x': moved, 'GET /x': moved });
    expect(await failureOf(send('POST /x'))).toMatchObject({ status });
    expect(await failureOf(send('GET /x'))).toMatchObject({ status });
    expect(calls(backend)).toEqual(['POST /x', 'GET /x']);
  });

  test('a read follows one, with its cookies', async () => {
    const { get, backend } = await probe({ 'GET /x': redirect(301, '/y'), 'GET /y': { json: [1] } });
    expect(await get('/x')).toEqual([1]);
    expect(backend.requests[1].headers.cookie).toContain('session=s1');
  });

  test('a loop ends', async () => {
    const { get } = await probe({ 'GET /x': redirect(302, '/x') });
    expect(await failureOf(get('/x'))).toMatchObject({ kind: 'server', status: 302 });
  });
});

describe('another origin', () => {
  test('gets no cookie or token, and can plant none', async () => {
    const other = await serve(() => ({ json: [1], headers: { 'set-cookie': 'session=planted; path=/' } }));
    const { get, backend } = await probe(
      {
        'POST /buyer/token': {
          json: { token: 't0k3n' },
          headers: { 'set-cookie': ['session=s1; path=/', 'XSRF-TOKEN=abc; path=/'] },
        },
        'GET /x': redirect(302, `${other.url}/y`),
      },
      { settings: { signIn: 'token' } },
    );
    await get('/x');
    await get('/x');
    expect(backend.requests[1].headers).toMatchObject({
      authorization: 'Bearer t0k3n',
      cookie: 'session=s1; XSRF-TOKEN=abc',
    });
    expect(other.requests).toHaveLength(2);
    expect(JSON.stringify(other.requests.map(({ headers }) => headers))).not.toMatch(
      /cookie|xsrf|authorization|referer/i,
    );
  });

  test('gets no write, and so no XSRF token', async () => {
    const other = await serve(() => ({ status: 204 }));
    const { send } = await probe({ 'POST /x': redirect(307, other.url) });
    await failureOf(send('POST /x'));
    expect(other.requests).toEqual([]);
  });

  test('does not get the practice marketplace’s secret', async () => {
    const other = await serve(() => ({ body: 'pong' }));
    const practice = await serveScript({ 'GET /ping': redirect(302, other.url) });
    const address = async () => ({ baseUrl: practice.url, headers: { 'x-practice-secret': 'rahasia' } });
    const app = await openApp(null, { practice: { address, reset: async () => undefined } });
    await app.read('system.ping');
    expect(practice.requests[0].headers['x-practice-secret']).toBe('rahasia');
    expect(other.requests[0].headers).not.toHaveProperty('x-practice-secret');
  });

  test.each([401, 503])('cannot speak for the backend with a %i', async (status) => {
    const other = await serve(() => ({ status }));
    const { app, get } = await probe({ 'GET /x': redirect(302, other.url) });
    expect(await failureOf(get('/x'))).toMatchObject({ kind: 'server', status });
    expect(app.core.state().accounts).toHaveLength(1);
    expect(app.core.state().servers[0].maintenance).toBe(false);
  });

  test('is asked for a picture only when it is the configured file host', async () => {
    const picture = () => ({ body: PNG, headers: { 'content-type': 'image/png' } });
    const [files, stranger] = await Promise.all([serve(picture), serve(picture)]);
    const { app } = await probe({}, { settings: { staticBaseUrl: `${files.url}/berkas` } });
    const { papers, accounts } = app.core;
    expect(await papers.fileCache.image(accounts.active, 'a.png')).toMatchObject({ mediaType: 'image/png' });
    expect(await papers.fileCache.image(accounts.active, `${stranger.url}/a.png`)).toBeNull();
    expect(calls(files)).toEqual(['GET /berkas/a.png']);
    expect(files.requests[0].headers).not.toHaveProperty('cookie');
    expect(stranger.requests).toEqual([]);
  });
});

test('a bad cookie is ignored, and the good one beside it is kept', async () => {
  const cookies = ['foreign=1; Domain=lain.test', ';;;', 'good=1; path=/'];
  const { get, backend } = await probe({ 'GET /x': { json: [], headers: { 'set-cookie': cookies } } });
  await get('/x');
  await get('/x');
  expect(backend.requests[1].headers.cookie).toBe('XSRF-TOKEN=abc%3D; session=s1; good=1');
});

describe('a call always ends', () => {
  async function pingFailure(step, timeouts) {
    const backend = await serveScript({ 'GET /ping': step });
    const app = await openApp(backend.url, { timeouts: { ...PATIENT, totalMs: 60_000, ...timeouts } });
    return failureOf(app.read('system.ping'));
  }
  const TOO_SLOW = { kind: 'unreachable', message: 'Error : 0 Message: Server terlalu lama menjawab.' };

  test('on silence', async () => {
    expect(await pingFailure('hang', { idleMs: 100 })).toMatchObject(TOO_SLOW);
  });

  test('on a body that stalls', async () => {
    const stall = (_, response) => {
      response.write('[');
      return 'hang';
    };
    expect(await pingFailure(stall, { idleMs: 100 })).toMatchObject(TOO_SLOW);
  });

  test('on a body that trickles for ever', async () => {
    const trickle = (_, response) => {
      const timer = setInterval(() => response.write(' '), 10);
      response.on('close', () => clearInterval(timer));
      return 'hang';
    };
    expect(await pingFailure(trickle, { totalMs: 150 })).toMatchObject(TOO_SLOW);
  });

  test('on a body that is cut short', async () => {
    const cut = (_, response) => {
      response.writeHead(200, { 'content-length': '100' });
      response.write('12', () => response.destroy());
      return 'hang';
    };
    expect(await pingFailure(cut, {})).toMatchObject({ kind: 'unreachable' });
  });

  test('on a body that is far too large', async () => {
    expect(await pingFailure({ body: Buffer.alloc(21_000_000, 32) }, {})).toMatchObject({
      kind: 'unreadable',
    });
  });
});

describe('an answer is bounded', () => {
  const list = (count, entry) => `[${Array(count).fill(entry).join()}]`;

  test.each([
    [
      'once unpacked',
      () => ({ body: gzipSync(Buffer.alloc(21_000_000, 32)), headers: { 'content-encoding': 'gzip' } }),
    ],
    ['in depth', () => ({ body: `${'['.repeat(1_000_000)}${']'.repeat(1_000_000)}` })],
    [
      'in depth, under a key that is not converted',
      () => ({ body: `{"errors":${'['.repeat(99)}${']'.repeat(99)}}` }),
    ],
    ['in rows', () => ({ body: list(10_001, '{"id":1}') })],
    ['in values', () => ({ body: list(1000, list(1000, 0)) })],
  ])('%s', async (_, reply) => {
    const { get } = await probe({ 'GET /x': reply });
    expect(await failureOf(get('/x'))).toMatchObject({ kind: 'unreadable' });
  });

  test('but a long list passes, and brackets inside a text count for nothing', async () => {
    const name = `\\"${'[,'.repeat(20_000)}\\`;
    const { get } = await probe({
      'GET /rows': { body: list(10_000, '{"id":1}') },
      'GET /text': { json: [name, 1] },
    });
    expect(await get('/rows')).toHaveLength(10_000);
    expect(await get('/text')).toEqual([name, 1]);
  });

  test('and one endless text is cut without hiding the rows beside it', async () => {
    const { get, send } = await probe({
      'GET /x': { json: [{ name: 'a'.repeat(5_000_000) }, { name: 'Globe' }] },
      'POST /x': { json: { code: 200, message: 'a'.repeat(5_000_000) } },
    });
    expect((await get('/x')).map(({ name }) => name.length)).toEqual([100_001, 5]);
    expect((await send('POST /x')).message).toHaveLength(501);
  });
});
