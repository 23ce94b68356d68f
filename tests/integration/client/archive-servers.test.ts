import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { DEFAULT_SERVER_SETTINGS } from '@/shared/bridge/server-settings';
import { pdfPages } from '../server/support/files';
import { failureOf } from './support/app';
import { NOVEMBER, order, pdfSaying, school, schoolBackend, TASK } from './support/archived-school';
import { exported } from './support/workbooks';

const REAL_TOTAL = 900_000 + 99_000 + 15_000 - 4000;
const OTHER_TOTAL = 200_000 + 22_000 + 15_000;
const OTHER = {
  merchant: { id: 8, name: 'Toko Kedua' },
  details: { signName: 'Kepala Uji', totalPrice: 200_000, taxPrice: 22_000, images: ['foto.png'] },
  customer_order_items: [
    {
      id: 1,
      product_name: 'Spidol',
      quantity: 2,
      price: 100_000,
      bast: { quantity: 2, totalPrice: 200_000 },
    },
  ],
};

/** One school on two servers. Each has an order 1 numbered A1, and the first one's has a voucher. */
async function onTwoServers(production: boolean, orders = [order(1, 'A1', OTHER)]) {
  const first = await school();
  await first.fetchAll();
  await first.archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
  const { core } = first;
  const second = await schoolBackend(orders);
  second.state.edition = ' kedua';
  const mark = (production: boolean) =>
    core.saveServer({ ...DEFAULT_SERVER_SETTINGS, backendUrl: second.server.url, production });
  mark(production);
  await core.signIn(core.state().servers[1].id, { code: 'kode-uji' });
  await core.poller.pollNow();
  const other = core.accounts.active;
  await core.spj.list(other);
  await core.spj.fetch(other, [orders[0].order_no], TASK);
  const listed = async (caller) =>
    (await core.spj.list(caller)).files.map(({ order, voucherNo }) => [order.total, voucherNo]);
  return { ...first, second, other, mark, listed };
}

describe('two operators that use one order number', () => {
  test('keep a record, a voucher and papers each', async () => {
    const { core, caller, other, folder, listed, bundle } = await onTwoServers(true);
    expect(await listed(caller)).toEqual([
      [REAL_TOTAL, 'BNU-07'],
      [OTHER_TOTAL, ''],
    ]);
    expect(JSON.parse(readFileSync(path.join(folder, 'arsip.json'), 'utf8'))).toMatchObject({
      version: 1,
      order: { serverId: caller.serverId, total: REAL_TOTAL },
    });
    expect(readdirSync(path.dirname(folder))).toEqual(['A1', expect.stringMatching(/^A1 [\da-f]{6}$/)]);
    // A link with the number alone means the server on screen.
    expect((await core.spj.order(caller, 'A1')).files).toMatchObject([{ voucherNo: 'BNU-07' }]);
    expect((await core.spj.order(other, 'A1')).files).toMatchObject([{ voucherNo: '' }]);
    const named = { orderNo: 'A1', orderId: '1', serverId: other.serverId };
    expect((await core.spj.order(caller, named)).files).toMatchObject([{ order: { total: OTHER_TOTAL } }]);
    const { text, gaps } = await bundle(NOVEMBER);
    expect(text.filter((page) => page.startsWith('invoice')).sort()).toEqual([
      expect.stringContaining('invoice A1 hal 1 BNU-07 · A1'),
      expect.stringContaining('invoice kedua A1 hal 1 A1'),
    ]);
    expect(gaps).toEqual([]);
  });

  test('have their own rows in the recap, and their own copies in an outage', async () => {
    const { app, core, caller, state } = await onTwoServers(true);
    const { sheets } = await exported(app, { kind: 'purchaseRecap', period: NOVEMBER });
    expect(sheets[0].total).toMatchObject({ Jumlah: REAL_TOTAL + OTHER_TOTAL });
    state.online = false;
    const { bytes } = await openDocument(core.papers, caller, {
      orderId: '1',
      orderNo: 'A1',
      kind: 'invoice',
    });
    expect(pdfPages(Buffer.from(bytes))).toEqual(['invoice A1 hal 1 ']);
  });

  test('are pointed out when they look like one operator at two addresses', async () => {
    const { core, caller } = await onTwoServers(true, [order(1, 'A1')]);
    expect((await core.spj.list(caller)).notes).toEqual([expect.stringContaining('terhitung dua kali')]);
  });
});

describe('a server that is not for production', () => {
  test('files apart, and marks what is made from it', async () => {
    const { app, core, caller, other, listed, archiveFolder, root, bundle } = await onTwoServers(false);
    expect(await listed(caller)).toEqual([[REAL_TOTAL, 'BNU-07']]);
    expect(await listed(other)).toEqual([[OTHER_TOTAL, '']]);
    expect(readdirSync(path.join(archiveFolder, 'Server Uji'))).toEqual([path.basename(root)]);

    const made = await core.spj.bundle(other, NOVEMBER, TASK);
    const { bytes } = await core.papers.documents.content(other.id, made.handle);
    expect(made.fileName).toBe('UJI SPJ November 2026.pdf');
    expect(pdfPages(Buffer.from(bytes))[0]).toContain('Dokumen dari server UJI');
    const recap = await exported(app, { kind: 'purchaseRecap', period: NOVEMBER });
    expect(recap.fileName).toBe('UJI Rekap Belanja November 2026.xlsx');
    expect(recap.sheets[0].top).toContain('UJI: data dari server uji');
    expect((await bundle(NOVEMBER)).fileName).toBe('SPJ November 2026.pdf');
  });

  test('takes its orders out of the real archive when it is marked, and back when it is not', async () => {
    const { core, caller, other, second, listed, mark, folder } = await onTwoServers(true);
    const named = { orderNo: 'A1', orderId: '1', serverId: other.serverId };
    const shared = await core.papers.archive.of(other);
    await shared.change(named, () => ({ voucherNo: 'COBA-1' }));
    await shared.attach(named, 'slip', 'slip', await pdfSaying('slip coba'));
    second.state.online = false;

    mark(false);
    expect(await listed(caller)).toEqual([[REAL_TOTAL, 'BNU-07']]);
    expect((await core.spj.list(caller)).notices).toEqual([expect.stringMatching(/A1.*Server Uji/)]);
    expect(readdirSync(path.dirname(folder))).toEqual(['A1']);
    expect(await failureOf(core.spj.order(caller, named))).toMatchObject({ kind: 'not-found' });
    expect(await listed(other)).toEqual([[OTHER_TOTAL, 'COBA-1']]);

    mark(true);
    expect(await listed(other)).toEqual([
      [REAL_TOTAL, 'BNU-07'],
      [OTHER_TOTAL, 'COBA-1'],
    ]);
    expect(pdfPages(await shared.read(named, 'slip.pdf'))).toEqual(['slip coba hal 1 ']);
  });

  test('loses what an earlier start filed among the real orders, even once it is removed', async () => {
    const { app, other, mark, caller } = await onTwoServers(true, [order(2, 'B2', OTHER)]);
    await app.core.signOut(other.id);
    mark(false);
    const { core } = await app.restart();
    const totals = async () =>
      (await core.spj.list(core.accounts.get(caller.id))).files.map((file) => file.order.total);
    expect(await totals()).toEqual([REAL_TOTAL]);
    await core.removeServer(other.serverId);
    expect(await totals()).toEqual([REAL_TOTAL]);
  });
});
