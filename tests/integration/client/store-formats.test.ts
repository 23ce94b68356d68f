// What each release left on disk must open whole in this one. A fixture is never edited once it is released.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ACCOUNTS_FORMAT } from '@/main/accounts/account-store';
import { CLOCKS_FORMAT } from '@/main/accounts/server-clocks';
import { PROXY_FORMAT } from '@/main/backend/proxy-logins';
import { orderRecord, readRecord, RECORD_VERSION, schoolRecord } from '@/main/papers/archive/records';
import { readWindowPlace, WINDOW_PLACE_VERSION } from '@/main/platform/window-store';
import { SETTINGS_FORMAT } from '@/main/settings/settings';
import { CACHE_VERSION } from '@/main/storage/cache-database';
import { parseStored } from '@/main/storage/stored-json';
import { WORK_VERSION } from '@/main/storage/work-database';
import { termsByCart } from '@/renderer/features/buying/cart-rules';
import { instructionDraft } from '@/renderer/features/books/own-papers/instruction-draft';
import { seenLines } from '@/renderer/features/buying/cart/cart-changes';
import { clicks } from '@/renderer/features/buying/catalogue/recommendations';
import {
  answersDraft,
  cartOffersDraft,
  offerDraft,
} from '@/renderer/features/buying/negotiation/offer-drafts';
import { listDraft } from '@/shared/bridge/lists';
import { typedMessage } from '@/renderer/features/orders/complaints/message-box';
import { bastValues } from '@/renderer/features/orders/handover/bast-values';
import { proofValues } from '@/renderer/features/orders/payment/proof-form';
import { manualPick } from '@/renderer/features/orders/payment/use-manual-choice';
import { ticks } from '@/renderer/features/papers/documents/print-set-button';
import { labelChoices } from '@/renderer/features/papers/printing/label-choices';
import { parcelCounts, printMarks } from '@/shared/bridge/papers';
import { progress } from '@/renderer/features/selling/my-shop/registration-page';
import { shopValues } from '@/renderer/features/selling/my-shop/shop-values';
import { debtNotes, typedNote } from '@/renderer/features/selling/debt-notes';
import { arrivalsByOrder } from '@/renderer/features/selling/receivables/use-debts';
import { waybillsByOrder } from '@/renderer/features/selling/orders/use-waybills';
import { importMemory } from '@/renderer/features/selling/product-import/import-memory';
import { productDraft } from '@/renderer/features/selling/products/product-values';
import { MIGRATIONS } from '@/server/db/migrations';
import { Market } from '../server/support/market';
import { openApp, tempDir } from './support/app';
import { PNG, serveScript } from './support/backends';

const FIXTURES = path.join(import.meta.dirname, '../../fixtures/stores');
const textOf = (name) => readFileSync(path.join(FIXTURES, name), 'utf8');
const versionsOf = (store) => readdirSync(FIXTURES).filter((name) => name.startsWith(`${store}.v`));
const without = (name, ...keys) =>
  Object.fromEntries(Object.entries(JSON.parse(textOf(name))).filter(([key]) => !keys.includes(key)));
const ACCOUNT = 'practice:buyer:1';

function contentOf(file) {
  using database = new DatabaseSync(file);
  const tables = database.prepare(
    "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite_%'",
  );
  return Object.fromEntries(
    tables.all().map(({ name }) => [name, database.prepare(`SELECT * FROM "${name}"`).all()]),
  );
}

function restore(fixture, file) {
  using database = new DatabaseSync(file, { enableForeignKeyConstraints: false });
  database.exec(`BEGIN; ${textOf(fixture)} COMMIT`);
  return file;
}

test('the current format of each store has its fixture', () => {
  expect(readdirSync(FIXTURES)).toEqual(
    expect.arrayContaining([
      `settings.v${SETTINGS_FORMAT.version}.json`,
      `accounts.v${ACCOUNTS_FORMAT.version}.json`,
      `clocks.v${CLOCKS_FORMAT.version}.json`,
      `proxy.v${PROXY_FORMAT.version}.json`,
      `window.v${WINDOW_PLACE_VERSION}.json`,
      `arsip.v${RECORD_VERSION}.json`,
      `sekolah.v${RECORD_VERSION}.json`,
      `work.v${WORK_VERSION}.sql`,
      `cache.v${CACHE_VERSION}.sql`,
      `practice.v${MIGRATIONS.length}.sql`,
    ]),
  );
});

test.each(versionsOf('window'))('%s', (fixture) => {
  expect(readWindowPlace(path.join(FIXTURES, fixture))).toEqual(without(fixture, 'version'));
});

test.each(versionsOf('clocks'))('%s', async (fixture) => {
  const dataDir = tempDir();
  writeFileSync(path.join(dataDir, 'clocks.json'), textOf(fixture));
  const { core } = await openApp(null, { dataDir });
  expect(core.servers.now('contoh').toISOString()).toBe('2025-11-12T03:00:00.000Z');
});

test.each(versionsOf('proxy'))('%s', async (fixture) => {
  const dataDir = tempDir();
  writeFileSync(path.join(dataDir, 'proxy.json'), textOf(fixture));
  const { core } = await openApp(null, { dataDir });
  expect(await core.proxyLogins.get('proxy.contoh.example:8080')).toEqual({
    username: 'guru',
    password: 'sandi contoh',
  });
});

test.each(versionsOf('settings'))('%s', async (fixture) => {
  const dataDir = tempDir();
  writeFileSync(path.join(dataDir, 'settings.json'), textOf(fixture));
  const chosen = without(fixture, 'version', 'servers', 'archiveFolder');
  const state = (await openApp(null, { dataDir })).core.state();
  expect(state).toMatchObject({ ...chosen, warnings: [] });
  expect(state.servers).toContainEqual(expect.objectContaining({ name: 'Mitra Uji', taxPercent: 12 }));
});

test.each(versionsOf('accounts'))('%s', async (fixture) => {
  const dataDir = tempDir();
  writeFileSync(path.join(dataDir, 'accounts.json'), textOf(fixture));
  const market = await serveScript({ 'GET /ping': {} });
  const open = async (sealed) => Buffer.from(sealed.replace('plain:', ''), 'base64').toString();
  const app = await openApp(null, {
    dataDir,
    secrets: { protection: 'file', open, seal: async (text) => text },
    practice: { address: async () => ({ baseUrl: market.url, headers: {} }), reset: vi.fn() },
  });
  const accounts = [{ role: 'buyer', name: 'Siti', organisation: 'SD Uji' }];
  expect(app.core.state()).toMatchObject({ activeId: ACCOUNT, accounts, warnings: [] });
  await app.read('system.ping');
  expect(market.requests[0].headers).toMatchObject({ cookie: 'session=s1', authorization: 'Bearer t0k3n' });
});

test.each(versionsOf('work'))('%s', async (fixture) => {
  const dataDir = tempDir();
  const file = restore(fixture, path.join(dataDir, 'work.db'));
  const before = contentOf(file);
  const { core } = await openApp(null, { dataDir });
  expect(contentOf(file)).toMatchObject(before);
  expect(await core.unsentWork(ACCOUNT)).toMatchObject({ drafts: 1, queued: 1, unknownWrites: 1 });
  const [{ handle }] = parseStored(await core.drafts.get(ACCOUNT, 'bast.v1:101'), bastValues).images;
  expect(Buffer.from((await core.files.content(ACCOUNT, handle)).bytes)).toEqual(PNG);
});

test.each(versionsOf('cache'))('%s', async (fixture) => {
  const dataDir = tempDir();
  const file = restore(fixture, path.join(dataDir, 'cache.db'));
  const before = contentOf(file);
  const { core } = await openApp(null, { dataDir });
  expect(contentOf(file)).toMatchObject(before);
  const saved = await core.papers.fileCache.saved({ id: ACCOUNT }, 'image produk/1.png');
  expect(Buffer.from(saved.bytes)).toEqual(PNG);
});

test.each(versionsOf('practice'))('%s', async (fixture) => {
  const market = new Market();
  onTestFinished(() => market.dispose());
  const file = restore(fixture, path.join(market.dataDir, 'marketplace.sqlite'));
  const before = contentOf(file);
  await market.start();
  // The school that orders on the site is added after the old rows.
  const after = contentOf(file);
  for (const table of ['schools', 'users', 'activities']) after[table].length = before[table].length;
  expect(after).toMatchObject(before);
  const app = await openApp(market.url);
  await app.signIn({ code: 'situs' });
  await app.signIn({ code: 'kepsek' });
  expect((await app.read('orders.list')).rows).toMatchObject([
    { status: 'ready', items: [{ quantity: 10 }] },
  ]);
  expect((await app.read('catalogue.products', { q: 'kertas' })).rows).toMatchObject([{ id: '1' }]);
});

test.each([
  ...versionsOf('arsip').map((fixture) => [fixture, orderRecord]),
  ...versionsOf('sekolah').map((fixture) => [fixture, schoolRecord]),
])('%s', async (fixture, schema) => {
  const content = without(fixture, 'version');
  expect(await readRecord(path.join(FIXTURES, fixture), schema)).toMatchObject(content);
});

const DRAFT_SCHEMAS = {
  'bast.v1': bastValues,
  'proof.v1': proofValues,
  'manual-transfer.v1': manualPick,
  'complaint.v1': typedMessage,
  'cart-terms.v1': termsByCart,
  'cart-offers.v1': cartOffersDraft,
  'offer.v1': offerDraft,
  'answers.v1': answersDraft,
  'instruction.v1': instructionDraft,
  'debt-note.v1': typedNote,
  'shopping-list.v1': listDraft,
  'shop-profile.v1': shopValues,
  'registration.v1': progress,
  'product.v1': productDraft,
  'kept.product-import.v1': importMemory,
  'kept.print-set.v1': ticks,
  'kept.waybills.v1': waybillsByOrder,
  'kept.cart-seen.v1': seenLines,
  'kept.product-clicks.v1': clicks,
  'kept.arrivals.v1': arrivalsByOrder,
  'kept.debt-notes.v1': debtNotes,
  'kept.printed.v1': printMarks,
  'kept.parcels.v1': parcelCounts,
  'kept.label-choices.v1': labelChoices,
  'kept.warehouse-set.v1': ticks,
};

test.each(
  [
    'drafts.json',
    'instruction-drafts.json',
    'shop-drafts.json',
    'shop-form-drafts.json',
    'warehouse-drafts.json',
  ].flatMap((file) => Object.entries(JSON.parse(textOf(file)))),
)('the draft %s', (key, values) => {
  expect(parseStored(JSON.stringify(values), DRAFT_SCHEMAS[key])).toMatchObject(values);
});
