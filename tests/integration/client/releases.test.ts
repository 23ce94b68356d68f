import { expect, test } from 'vitest';
import { openApp } from './support/app';
import { calls, serveScript } from './support/backends';
import { policyOf } from './support/policy';

async function told(script) {
  const server = await serveScript(script);
  const policy = policyOf({ updateUrl: `${server.url}/latest.json` });
  const { core, events } = await openApp(null, { version: '1.9.0', policy });
  events.length = 0;
  core.start();
  await expect.poll(() => events.some(({ type }) => type === 'state')).toBe(true);
  return { server, newRelease: core.state().newRelease };
}

test.each([
  [{ version: '1.10.0' }, { version: '1.10.0', link: null }],
  [
    { version: 'v2.0.0', url: 'https://127.0.0.1/unduh' },
    { version: '2.0.0', link: 'https://127.0.0.1/unduh' },
  ],
  [
    { version: '2.0.0', url: 'https://lain.example/a.msi' },
    { version: '2.0.0', link: null },
  ],
  [{ version: '1.9.0' }, null],
  [{ version: '1.9.0-beta.1' }, null],
  [{ version: '1.8.12' }, null],
])('version 1.9.0 hears %j as %j', async (json, expected) => {
  expect((await told({ 'GET /latest.json': { json } })).newRelease).toEqual(expected);
});

test('a redirect is followed, a file from Notepad is read, and nothing of the user goes along', async () => {
  const { server, newRelease } = await told({
    'GET /latest.json': { status: 302, headers: { location: '/v2/latest.json', 'set-cookie': 'a=b' } },
    'GET /v2/latest.json': { body: Buffer.from('\uFEFF{"version": "2.0.0"}\r\n', 'utf16le') },
  });
  expect(newRelease).toMatchObject({ version: '2.0.0' });
  expect(calls(server)).toEqual(['GET /latest.json', 'GET /v2/latest.json']);
  expect(server.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
});

test('an address that is none is refused with its key', () => {
  expect(() => policyOf({ updateUrl: 'latest.json' })).toThrow(/updateUrl salah/);
  expect(policyOf({}).updateUrl).toBeNull();
});
