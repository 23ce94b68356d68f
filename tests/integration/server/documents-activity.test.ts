import { expect, test } from 'vitest';
import { expectPhrases, pagesAt } from './support/documents';
import { HOUR } from './support/market';
import { dealAt, STEPS } from './support/steps';

const LOG = '/apiv1/activity/download-school';

test("the activity log is the school's own, newest first", async () => {
  const deal = await dealAt('ready');
  deal.market.pass(HOUR);
  await STEPS.processed(deal);
  const text = (await pagesAt(deal.school, LOG)).join(' ');
  expectPhrases(text, ['SD Negeri 1 Latihan', 'Seluruh 2 aktivitas', 'paling banyak 2.000']);
  expect(text).toMatch(
    /09-11-2026 10:00:00 LTH-20261109-0001 Penjual Latihan 1 Pesanan diterima.*09:00:00 LTH-20261109-0001 Kepala Sekolah Latihan Pesanan dibuat/,
  );
  expect((await pagesAt(await deal.market.buyer('zona2'), LOG))[0]).toContain('Belum ada aktivitas');
  expect((await deal.shop.get(LOG)).status).toBe(403);
  expect((await (await deal.market.visitor()).get(LOG)).status).toBe(401);
});

test('a log over its cap drops the oldest entries, and says so', async () => {
  const { market, school, order } = await dealAt('ready');
  market.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
     INSERT INTO order_events (order_id, status, description, actor, created_at)
     SELECT ?, 'ready', 'Catatan ' || i, 'Sistem', ? FROM n`,
    order.id,
    market.now.toISOString(),
  );
  const pages = await pagesAt(school, LOG);
  expect(pages[0]).toMatch(/Hanya 2\.000 aktivitas terbaru.*Catatan 2000 /);
  expect(pages.at(-1)).toMatch(/Waktu \(WIB\) Pesanan Oleh Aktivitas.*Catatan 1 Riwayat/);
});
