import { createHash, randomUUID } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { auditHandlers } from '@/main/books/audit-handlers';
import { bookHandlers } from '@/main/books/handlers';
import { isOpen } from '@/shared/domain/books/findings';
import { cashBookPdf, FEBRUARY } from '../../support/arkas-files';
import { Market } from '../server/support/market';
import { failureOf, openApp } from './support/app';
import { order, school, TASK } from './support/archived-school';

const OWN = { npsn: '20300001', name: 'SD NEGERI UJI' };
const MONTH = { month: '2026-02' };
const COUNTED = { source: 'BOSP Reguler', bank: 6_700_000, cash: 25_000 };
const inFebruary = (id, more = {}) =>
  order(id, `A${id}`, { order_date: '2026-02-02', payment_date: '2026-02-08', ...more });

async function withBooks(orders) {
  const filed = await school(orders);
  const { core, caller } = filed;
  await core.books.import(caller, [await cashBookPdf(2, FEBRUARY, { school: OWN })], TASK);
  await core.spj.readOrders(caller);
  const call = (channel, input = {}) =>
    auditHandlers(core)[`audit.${channel}`]({
      accountId: caller.id,
      year: 2026,
      taskId: randomUUID(),
      note: '',
      ...input,
    });
  return { ...filed, call };
}

test('one photo on two orders is found by its bytes', async () => {
  const { call, fetchAll, root } = await withBooks([inFebruary(1), inFebruary(2)]);
  const twins = async () => (await call('findings')).filter(({ check }) => check === 'samePhoto');
  await fetchAll();
  expect(await twins()).toMatchObject([{ question: expect.stringContaining('A1 dan A2') }]);
  const photo = path.join(root, '2026/BOS-Reguler/A2/Foto Barang 1.png');
  writeFileSync(photo, readFileSync(photo).fill(1, 60, 61));
  expect(await twins()).toEqual([]);
});

test('closing keeps the figures and the papers’ hashes, shows a later change, and is reopened with a reason', async () => {
  const { call, root, folder, core, caller } = await withBooks([
    inFebruary(1),
    inFebruary(2, { payment_date: '2026-03-01' }),
  ]);
  const refusal = async (channel, input) => (await failureOf(call(channel, { ...MONTH, ...input }))).message;
  expect(await refusal('close', { counted: [{ ...COUNTED, cash: 0 }] })).toContain('Tuliskan sebabnya');
  expect(await refusal('close', { counted: [] })).toContain('baru saja berubah');
  expect(await refusal('close', { month: '2026-05', counted: [] })).toContain('Buka buku kas');
  expect(await refusal('reopen', { reason: 'x' })).toContain('tidak sedang ditutup');

  await call('close', { ...MONTH, counted: [COUNTED] });
  expect(await refusal('close', { counted: [COUNTED] })).toContain('sudah ditutup');
  expect(await call('closings')).toMatchObject([
    { ...MONTH, changes: [], closings: [{ unpaid: [{ name: 'A2' }] }] },
  ]);
  const [{ papers }] = JSON.parse(
    readFileSync(path.join(root, 'Pembukuan/2026/02 Februari/tutup.json'), 'utf8'),
  ).closings;
  const invoice = path.join(folder, 'Faktur.pdf');
  expect(papers).toContainEqual(
    expect.objectContaining({
      file: 'Faktur.pdf',
      hash: createHash('sha256').update(readFileSync(invoice)).digest('hex'),
    }),
  );

  writeFileSync(invoice, readFileSync(invoice).fill(32, 20, 21));
  const revised = FEBRUARY.map((entry) =>
    entry.text.startsWith('Gunting') ? { ...entry, out: entry.out + 5000 } : entry,
  );
  await core.books.import(caller, [await cashBookPdf(2, revised, { school: OWN })], TASK);
  expect((await call('closings'))[0].changes).toEqual([
    'Saldo akhir BOSP Reguler berubah dari Rp6.725.000 menjadi Rp6.720.000.',
    'BPU01 berubah dari Rp675.000 menjadi Rp680.000.',
    'A1: isi Faktur.pdf berubah.',
  ]);

  await call('reopen', { ...MONTH, reason: 'Nota direvisi' });
  await call('close', { ...MONTH, counted: [COUNTED], note: 'Bunga bank' });
  expect(await call('closings')).toMatchObject([
    { changes: [], closings: [{ reopened: { reason: 'Nota direvisi' } }, { note: 'Bunga bank' }] },
  ]);
});

test('the samples of an explanation and a closed month open', async () => {
  const { call, root, bundle } = await withBooks([]);
  cpSync('tests/fixtures/books/penjelasan.v1.json', path.join(root, 'penjelasan.json'));
  cpSync('tests/fixtures/books/tutup.v1.json', path.join(root, 'Pembukuan/2026/02 Februari/tutup.json'));
  const explained = async () => (await call('findings')).filter((finding) => !isOpen(finding));
  const [finding] = await explained();
  expect(finding.explanation.text).toBe('Nota basah, salinannya diminta.');
  expect(await call('closings')).toMatchObject([{ changes: ['BPU01: nota.pdf tidak ada lagi.'] }]);
  const { text } = await bundle({ year: '2026', month: '02', funding: null });
  expect(text.filter((page) => page.includes('Nota basah'))).toEqual([
    expect.stringMatching(/Di mana berkasnya.*BPU01/s),
  ]);
  await call('explain', { ...finding, keys: [finding.key], text: '' });
  expect(await explained()).toEqual([]);
});

test('Mode Latihan raises only the slips that are planted in it', async () => {
  const market = new Market(true);
  onTestFinished(() => market.dispose());
  await market.start();
  const app = await openApp(market.url, { clock: () => market.now });
  const accountId = await app.signIn({ code: 'kepsek' });
  const { audit, spj, accounts } = app.core;
  await bookHandlers(app.core)['books.importPractice']({ accountId, taskId: randomUUID() });
  const { files } = await spj.list(accounts.active);
  await spj.fetch(
    accounts.active,
    files.filter((file) => file.order.paymentDate).map((file) => file.order),
    TASK,
  );
  const findings = await audit.findings(accounts.active, { year: 2026 });
  const goodsOf = ({ about }) =>
    about
      .map(
        (each) =>
          files.find(({ order: own }) => own.orderNo === each.orderNo)?.order.goods.slice(0, 9) ??
          each.voucher.no,
      )
      .join();
  // Three orders differ from the cash book, which leaves four vouchers without one. One asset is left to the trainee.
  expect(findings.map((finding) => `${finding.check} ${goodsOf(finding)}`)).toEqual([
    'noVoucher Cairan Pe',
    'noVoucher Meja Sisw',
    'noVoucher Mikroskop',
    'unplanned BPU31',
    'unregistered Meja Sisw',
    ...['BNU16', 'BNU17', 'BNU18', 'BNU20'].map((no) => `missingPaper ${no}`),
  ]);
}, 120_000);
