import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { failureOf, tempDir } from './support/app';
import { awkwardSchool, calls, PDF, scriptedSchool } from './support/backends';

const PO = 'GET /document/A1/po';
const LEGACY_PO = 'POST /apiv1/customerorders/1/document';
const open = ({ core }, kind = 'po', orderNo = 'A1', practice = false) =>
  openDocument({ ...core.papers, isPractice: () => practice }, core.accounts.active, {
    orderId: '1',
    orderNo,
    kind,
  });

describe('fetching', () => {
  test('uses the kind’s name from the settings, and says who asks', async () => {
    const settings = { documentNames: { bast: 'berita-acara' } };
    const { app, backend } = await scriptedSchool(
      { 'GET /document/A1/berita-acara': { body: PDF } },
      { settings },
    );
    expect((await open(app, 'bast')).bytes).toEqual(PDF);
    expect(backend.requests[0].target).toBe('/document/A1/berita-acara?user=buyer');
  });

  test.each([
    ['po', LEGACY_PO],
    ['draftPo', 'POST /apiv1/customerorders/1/document-temp'],
  ])('falls back to the legacy route for %s', async (kind, call) => {
    const { app, backend } = await scriptedSchool({ [call]: { body: PDF } });
    expect((await open(app, kind)).bytes).toEqual(PDF);
    expect(calls(backend).slice(1)).toEqual([call]);
  });

  test.each([
    { status: 405 },
    { status: 500, json: { message: 'View [po] not found.' } },
    { body: '<html>the front end’s catch-all page</html>' },
  ])('falls back when the assumed route answers %j', async (reply) => {
    const { app } = await scriptedSchool({ [PO]: reply, [LEGACY_PO]: { body: PDF } });
    expect((await open(app)).bytes).toEqual(PDF);
  });

  test.each([
    [{ status: 401 }, 'signed-out'],
    [{ status: 503 }, 'maintenance'],
    [{ status: 429 }, 'throttled'],
    ['drop', 'unreachable'],
  ])('does not fall back after %j', async (reply, kind) => {
    const { app, backend } = await scriptedSchool({ [PO]: reply });
    expect(await failureOf(open(app))).toMatchObject({ kind });
    expect(calls(backend)).toEqual([PO]);
  });

  test.each(['<html>Masuk dulu</html>', '{"ok":true}', ''])(
    '%j is no PDF, whatever its label',
    async (body) => {
      const { app } = await scriptedSchool({
        [PO]: { body, headers: { 'content-type': 'application/pdf' } },
      });
      expect(await failureOf(open(app))).toMatchObject({ title: 'Ooopss... terjadi kesalahan' });
    },
  );

  test('passes on the backend’s reason', async () => {
    const { app } = await scriptedSchool({ [PO]: { status: 403, json: { message: 'Belum terbit' } } });
    expect(await failureOf(open(app))).toMatchObject({
      title: 'Ooopss... terjadi kesalahan',
      message: 'Belum terbit',
    });
  });

  test('a paper that is not at a guessed address is not said to be missing, and the rest goes on', async () => {
    const { app } = await awkwardSchool();
    expect(await failureOf(open(app))).toMatchObject({
      kind: 'not-offered',
      message: expect.stringContaining('alamat yang diperkirakan aplikasi'),
    });
    expect((await app.read('orders.list')).rows).toHaveLength(4);
  });

  test('a paper that is not at the address which the specification gives is missing', async () => {
    const { app } = await awkwardSchool();
    const proforma = { orderId: '104', orderNo: 'UJI-0004', kind: 'proforma' } as const;
    const opening = openDocument(app.core.papers, app.core.accounts.active, proforma);
    expect((await failureOf(opening)).message).toBe('Berkas tidak tersedia atau belum diunggah');
  });
});

describe('saving', () => {
  async function opened() {
    const { app, backend } = await scriptedSchool({ 'GET /document/A%2F1/po': { body: PDF } });
    const { handle } = await open(app, 'po', 'A/1', true);
    return { backend, save: (askPath, id = app.id) => app.core.papers.documents.save(id, handle, askPath) };
  }

  test('writes the bytes that were shown, under a safe name', async () => {
    const { backend, save } = await opened();
    const dir = tempDir();
    const file = await save(async (name) => path.join(dir, name));
    expect(readdirSync(dir)).toEqual(['LATIHAN Surat Pesanan A-1.pdf']);
    expect(readFileSync(file)).toEqual(PDF);
    expect(backend.requests).toHaveLength(1);
  });

  test('can be cancelled, and is not for another account', async () => {
    const { save } = await opened();
    expect(await save(async () => null)).toBeNull();
    expect(await failureOf(save(async () => null, 'other'))).toMatchObject({ kind: 'file' });
  });

  test('explains a place that cannot be written', async () => {
    const { save } = await opened();
    const notAFolder = path.join(tempDir(), 'berkas');
    writeFileSync(notAFolder, '');
    expect(await failureOf(save(async (name) => path.join(notAFolder, name)))).toMatchObject({
      kind: 'file',
      title: 'Dokumen tidak tersimpan',
    });
  });
});
