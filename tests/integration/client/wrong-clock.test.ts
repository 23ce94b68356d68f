import { expect, test } from 'vitest';
import type { Reply } from '../../backends/scripted-server';
import { scriptedSchool, sent } from './support/backends';

const DAY = 86_400_000;
const YEAR = 365 * DAY;
const TRUE_TIME = Date.parse('2026-03-02T03:00:00Z');
const dated = (time: number) => ({ date: new Date(time).toUTCString() });

async function pcOutBy(errorMs: number) {
  const world = { pc: TRUE_TIME + errorMs, reply: { json: [], headers: dated(TRUE_TIME) } as Reply };
  const school = await scriptedSchool(
    { 'GET /buyer/orders': () => world.reply },
    { clock: () => new Date(world.pc) },
  );
  const hear = (reply = world.reply) => {
    world.reply = reply;
    return school.app.core.operations.read(school.app.id, 'orders.list', {}).catch(() => null);
  };
  return { ...school, world, hear, first: await hear() };
}

const paperTime = ({ core }) => core.papers.now(core.accounts.active).getTime();
const offsetOf = ({ core }) => core.state().servers[0].clockOffsetMs;
const expectNear = (time: number, expected: number) => expect(Math.abs(time - expected)).toBeLessThan(5000);

test.each([YEAR, -YEAR])('papers and copies are dated by the backend on a PC %d ms out', async (error) => {
  const { app, first } = await pcOutBy(error);
  expectNear(paperTime(app), TRUE_TIME);
  expectNear(Date.parse(first!.fetchedAt), TRUE_TIME);
});

test.each([0, YEAR])('jitter publishes nothing on a PC %d ms out', async (error) => {
  const { app, hear } = await pcOutBy(error);
  app.events.length = 0;
  for (const jitter of [2000, -2000, 9000]) await hear({ json: [], headers: dated(TRUE_TIME + jitter) });
  expect(app.events.filter(({ type }) => type === 'state')).toEqual([]);
  expectNear(offsetOf(app), -error);
});

test('a portal’s page, a proxy’s error, a cached answer and a bad date set no clock', async () => {
  const { app, hear } = await pcOutBy(YEAR);
  const headers = dated(TRUE_TIME - 40 * DAY);
  await hear({ body: '<html>Masuk Wi-Fi</html>', headers });
  await hear({ status: 502, json: { message: 'Bad gateway' }, headers });
  await hear({ json: [], headers: { ...headers, age: '3456000' } });
  await hear({ json: [], headers: { date: '1' } });
  expectNear(paperTime(app), TRUE_TIME);
});

test.each([YEAR, -YEAR])(
  'an error of %d ms holds at an offline start, until it is corrected',
  async (error) => {
    const { app, world } = await pcOutBy(error);
    world.pc += 3 * DAY;
    const later = await app.restart();
    expectNear(paperTime(later), TRUE_TIME + 3 * DAY);
    world.pc = TRUE_TIME + 4 * DAY;
    const corrected = await later.restart();
    expect([paperTime(corrected), offsetOf(corrected)]).toEqual([world.pc, 0]);
  },
);

test.each([YEAR, -YEAR])(
  'an error of %d ms that is corrected while the app runs is dropped',
  async (error) => {
    const { app, world } = await pcOutBy(error);
    expectNear(offsetOf(app), -error);
    world.pc = TRUE_TIME + 20_000;
    world.reply = { status: 502 };
    expect(paperTime(app)).toBe(world.pc);
    await app.core.background.tick();
    expect(offsetOf(app)).toBe(0);
  },
);

test('a clock that falls back between starts does not take the time back with it', async () => {
  const { app, world } = await pcOutBy(0);
  world.pc = Date.parse('2010-01-01T00:00:00Z');
  expectNear(paperTime(await app.restart()), TRUE_TIME);
});

test.each([YEAR, -YEAR])('a cookie expires by the clock of a backend that is %d ms ahead', async (ahead) => {
  const { hear, backend } = await pcOutBy(0);
  const now = Date.now() + ahead;
  const until = (name: string, ms: number) =>
    `${name}=1; Path=/; Expires=${new Date(now + ms).toUTCString()}`;
  await hear({
    json: [],
    headers: { ...dated(now), 'set-cookie': [until('live', DAY), until('gone', -DAY)] },
  });
  await hear();
  const { cookie } = sent(backend, 'GET /buyer/orders').at(-1)!.headers;
  expect(cookie).toContain('live=1');
  expect(cookie).not.toContain('gone');
});
