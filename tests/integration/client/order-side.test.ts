import { expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { failureOf } from './support/app';
import { awkwardSchool, formOf, jsonOf, PDF, scriptedSchool, sent } from './support/backends';

test('a complaint is opened and answered on a backend that keeps its first message apart', async () => {
  const { app, backend } = await awkwardSchool();
  const order = { orderId: '101' };
  await app.write('orders.markArrived', order);
  expect((await failureOf(app.read('complaints.details', order))).kind).toBe('not-found');

  await app.write('complaints.open', { ...order, message: 'Kurang satu rim' });
  expect(jsonOf(sent(backend, 'POST /buyer/complains/101')[0])).toEqual({
    title: 'Komplain Pesanan 101',
    message: 'Kurang satu rim',
  });

  // The same words again, with the answer lost: only a message newer than the first counts as arrived.
  const again = { ...order, complaintId: '70', message: 'Kurang satu rim', after: 1 };
  backend.failNext('/buyer/complains/70/reply', 'drop-before');
  expect((await app.write('complaints.reply', again)).outcome).toBe('unknown');
  backend.failNext('/buyer/complains/70/reply', 'drop-after');
  // Other words may well be the lost message typed again, so they wait for the user's word too.
  const reworded = { ...again, message: 'Mohon dikirim' };
  expect(await app.write('complaints.reply', reworded)).toMatchObject({ outcome: 'unknown', held: true });
  expect((await app.write('complaints.reply', reworded, true)).outcome).toBe('done');

  expect(await app.read('complaints.details', order)).toMatchObject({
    fromSchool: true,
    messages: [
      { by: 'Sekolah', message: 'Kurang satu rim', createdAt: '2026-11-12T02:00:00.000Z' },
      { by: 'Sekolah', message: 'Mohon dikirim' },
    ],
  });
});

test('tracking that comes as a single scan is a list of one', async () => {
  const { app } = await awkwardSchool();
  expect(await app.read('orders.tracking', { orderId: '101' })).toEqual([
    { status: 'MANIFEST', location: 'Gudang Uji', time: '2026-11-10T01:00:00.000Z', processReceivedBy: null },
  ]);
});

test('a closing request goes as a form, under the field names of the specification', async () => {
  const { app, backend } = await scriptedSchool({
    'POST /buyer/orders/5/closing': { json: { code: 200, message: 'Diajukan' } },
  });
  const { handle } = await app.core.files.hold(app.id, 'surat.final.PDF', PDF, 'letter');
  const result = await app.write('orderChanges.requestClosing', {
    orderId: '5',
    reason: 'Pesanan ganda',
    file: { handle },
  });

  expect(result).toMatchObject({ outcome: 'done', message: 'Diajukan' });
  const form = await formOf(sent(backend, 'POST /buyer/orders/5/closing')[0]);
  const file = form.get('closing_file') as File;
  expect([form.get('reason'), file.name, Buffer.from(await file.arrayBuffer())]).toEqual([
    'Pesanan ganda',
    'surat.final.pdf',
    PDF,
  ]);
});

test('a missing upload is called so only where the address of the files is known', async () => {
  const { app, backend } = await awkwardSchool();
  const open = () =>
    openDocument(app.core.papers, app.core.accounts.active, { resource: 'bukti/hilang.pdf', title: 'Bukti' });
  expect((await failureOf(open())).message).toContain('alamat yang diperkirakan aplikasi');
  app.core.saveServer({ ...app.core.state().servers[0].settings, staticBaseUrl: backend.staticUrl });
  expect((await failureOf(open())).message).toBe('Berkas tidak tersedia atau belum diunggah');
});
