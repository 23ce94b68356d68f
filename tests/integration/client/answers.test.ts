import { describe, expect, test } from 'vitest';
import { failureOf } from './support/app';
import { scriptedSchool } from './support/backends';
import { probe } from './support/probe';

const html = (status) => ({ status, body: '\n<!DOCTYPE html><title>nginx</title>' });

describe('envelopes', () => {
  test.each([
    [{ a_b: 1 }, { aB: 1 }, null],
    [{ code: 200, message: 'Sip', data: [1] }, [1], 'Sip'],
    [{ code: '200', message: 'Sip' }, null, 'Sip'],
    [{ status: 'success', message: 'Sip', result: { a: 1 } }, { a: 1 }, 'Sip'],
    [{ code: 200, data: [1], last_page: 3 }, { data: [1], lastPage: 3 }, null],
  ])('%j is a success', async (json, data, message) => {
    const { send } = await probe({ 'POST /x': { json } });
    expect(await send('POST /x')).toEqual({ data, message });
  });

  test.each([
    { id: 4, status: 'failed', message: 'Barang rusak' },
    { title: 'Komplain', status: 'waiting_merchant', message: 'Barang rusak' },
    { code: 'BOSREG', name: 'BOS Reguler' },
    { code: 404, name: 'Kurir' },
  ])('%j is an entity, not an envelope', async (json) => {
    const { get } = await probe({ 'GET /x': { json } });
    expect(await get('/x')).toEqual(json);
  });

  test.each([
    { code: 400, message: 'Stok habis' },
    { status: 'error', message: 'Stok habis', result: null },
    { status: false, message: 'Stok habis' },
    { status: 'success', code: 500, message: 'Stok habis' },
    { status: 'gagal', message: 'Stok habis', result: null, request_id: 'r1' },
    { code: 12, message: 'Stok habis', data: [], time: 0.2 },
  ])('%j is a refusal, although it comes with HTTP 200', async (json) => {
    const { app } = await scriptedSchool({ 'POST /buyer/carts/add': { json } });
    expect(await app.write('carts.add', { productId: '1', quantity: 1 })).toMatchObject({
      outcome: 'refused',
      failure: { kind: 'rejected', title: 'Pesan Error', message: 'Stok habis' },
    });
  });
});

describe('lists', () => {
  const data = [{ id: 1 }];
  test.each([
    [data, { total: null, hasMore: false }],
    [
      { data, current_page: 1, last_page: 2, total: '16' },
      { total: 16, hasMore: true },
    ],
    [
      { data, next_page_url: 'http://127.0.0.1/?page=2' },
      { total: null, hasMore: true },
    ],
    [{ status: 'success', result: { data, meta: { current_page: 2, last_page: 2 } } }, { hasMore: false }],
  ])('%j', async (json, paging) => {
    const { app } = await scriptedSchool({ 'GET /buyer/orders': { json } });
    expect(await app.read('orders.list')).toMatchObject({ rows: [{ id: '1' }], ...paging });
  });

  test.each(['{"data": [{"id": 1}', '{"foo": 1}', 'Fatal error'])(
    '%s is unreadable, not an empty list',
    async (body) => {
      const { app } = await scriptedSchool({ 'GET /buyer/orders': { body } });
      expect(await failureOf(app.read('orders.list'))).toMatchObject({ kind: 'unreadable' });
    },
  );

  test('a byte-order mark does no harm', async () => {
    const { app } = await scriptedSchool({ 'GET /buyer/orders': { body: '\uFEFF[{"id":1}]' } });
    expect((await app.read('orders.list')).rows).toHaveLength(1);
  });
});

describe('the error catalogue', () => {
  const failure = async (reply, source?) => {
    const { get } = await probe({ 'GET /x': reply });
    return failureOf(get('/x', {}, source));
  };

  test('the server’s own message is shown under "Pesan Error"', async () => {
    expect(await failure({ status: 403, json: { message: 'Bukan pesanan Anda' } })).toEqual({
      kind: 'rejected',
      status: 403,
      title: 'Pesan Error',
      message: 'Bukan pesanan Anda',
    });
  });

  test('a message is cut to start at DETAIL:', async () => {
    const json = { message: 'SQLSTATE[23505]: Unique violation DETAIL: SKU sudah ada.' };
    expect((await failure({ status: 500, json })).message).toBe('DETAIL: SKU sudah ada.');
  });

  test('a 422 keeps its field names, each with its first message', async () => {
    const errors = { 'bast.sign_name': ['Nama wajib diisi', 'lain'], late_charge: ['Terlalu besar'] };
    expect(await failure({ status: 422, json: { message: 'The given data was invalid.', errors } })).toEqual({
      kind: 'invalid',
      status: 422,
      title: 'Pesan Error',
      message: 'Nama wajib diisi',
      fields: { 'bast.sign_name': 'Nama wajib diisi', late_charge: 'Terlalu besar' },
    });
  });

  test('a 429 says how long to wait', async () => {
    expect((await failure({ ...html(429), headers: { 'retry-after': '595' } })).message).toContain(
      '10 menit',
    );
    expect(await failure({ ...html(429), headers: { 'retry-after': '37' } })).toMatchObject({
      kind: 'throttled',
      retryAfterSeconds: 37,
      message: expect.stringContaining('37 detik'),
    });
  });

  test.each([
    [html(413), 'rejected', 413],
    [html(502), 'server', 502],
    [html(200), 'unreachable', 200],
    [{ status: 500, json: { message: 'Server Error' } }, 'server', 500],
    [{ status: 404, json: { message: 'No query results for model [App\\Order] 1' } }, 'not-found', 404],
    ['drop', 'unreachable', 0],
  ])('%j gets the generic wording, with no markup or English', async (reply, kind, status) => {
    const found = await failure(reply);
    expect(found.kind).toBe(kind);
    expect(found.message).toMatch(new RegExp(`^Error : ${status} Message: \\S`));
    expect(found.message).not.toMatch(/<|Server Error|No query/);
  });

  test('a 503 is maintenance, in HTML too', async () => {
    expect(await failure(html(503))).toMatchObject({ kind: 'maintenance' });
  });

  test.each([404, 405])('a %i that names no record means that the feature is not offered', async (status) => {
    expect(await failure(html(status), 'assumed')).toMatchObject({ kind: 'not-offered' });
    expect(await failure(html(status), 'spec')).toMatchObject({ kind: 'not-offered' });
  });

  test('a 404 that names a record means that the record is missing', async () => {
    const json = { message: 'No query results for model [App\\Models\\Cart] 4' };
    expect(await failure({ status: 404, json }, 'spec')).toMatchObject({ kind: 'not-found' });
  });
});
