import { describe, expect, test } from 'vitest';
import { formatRupiah } from '@/shared/domain/money';
import { amountToPay, billOf } from '@/shared/domain/orders/bill';
import { addPaidOrders } from '../../backends/awkward-backend/builders';
import { NOW } from './support/app';
import { awkwardSchool, awkwardVisitor } from './support/backends';

describe('orders in awkward shapes', () => {
  test('one odd row does not hide the list', async () => {
    const { app } = await awkwardSchool();
    const page = await app.read('orders.list');
    expect(page.rows.map((row) => row.orderNo)).toEqual(['UJI-0001', 'UJI-0002', 'UJI-0003', 'UJI-0004']);
    expect(page).toMatchObject({ unreadable: 1, total: null, hasMore: false });
  });

  test('the app sends the page number itself', async () => {
    const { app, backend } = await awkwardSchool();
    addPaidOrders(backend.data, 16);
    const page = await app.read('orders.list', { page: 2 });
    expect(backend.requests[0].target).toBe('/buyer/orders?page=2');
    expect(page).toMatchObject({ rows: [{ id: '104', items: [{ quantity: 1 }] }], hasMore: false });
  });

  test('amounts may be strings, and a missing one is never 0', async () => {
    const { app } = await awkwardSchool();
    const { rows } = await app.read('orders.list');
    expect(rows.map((row) => formatRupiah(billOf(row).total))).toEqual([
      'Rp186.500',
      '—',
      'Rp109.000',
      'Rp55.500',
    ]);
    expect(rows[0]).toMatchObject({ bast: null, merchant: { name: 'Toko <b>Uji</b> & Rekan' } });
    expect(rows[1]).toMatchObject({ status: 'on_hold_audit', totalPrice: null, merchant: { name: null } });
  });

  test('all three date forms are read, at UTC+7 when they name no zone', async () => {
    const { app } = await awkwardSchool();
    const { rows } = await app.read('orders.list');
    expect(rows.map((row) => row.orderedAt)).toEqual([
      '2026-11-08T17:00:00.000Z',
      '2026-11-06T17:30:00.000Z',
      '2026-11-01T17:00:00.000Z',
      '2026-11-01T01:00:00.000Z',
    ]);
  });

  test('keys that are already camelCase survive, and the amount to pay is the backend’s', async () => {
    const { app } = await awkwardSchool();
    const order = await app.read('orders.details', { orderId: '103' });
    expect(order).toMatchObject({
      payment: { va: '8800123456', paid: false },
      bast: { signName: 'Kepala Sekolah Uji', documentDate: '2026-11-06', lateCharge: 900 },
      items: [{ quantity: 3, bast: { quantity: 2, totalPrice: 90_000 } }],
    });
    expect(amountToPay(billOf(order), order.payment.amount)).toEqual({ amount: 111_500, disagrees: true });
  });

  test('marking an order arrived shows in its status and history, and works only once', async () => {
    const { app } = await awkwardSchool();
    const order = { orderId: '101' };
    expect(await app.write('orders.markArrived', order)).toMatchObject({ outcome: 'done' });
    expect(await app.read('orders.details', order)).toMatchObject({ status: 'delivered' });
    expect((await app.read('orders.history', order)).map((entry) => [entry.description, entry.by])).toEqual([
      ['Pesanan dibuat', 'Kepala Sekolah Uji'],
      ['Pesanan dikirim', null],
      ['Pesanan tiba', null],
    ]);
    expect(await app.write('orders.markArrived', order)).toMatchObject({
      outcome: 'refused',
      failure: { message: 'Status pesanan tidak sesuai.' },
    });
  });
});

test('a school is read from its Dapodik record', async () => {
  const { app } = await awkwardSchool();
  expect((await app.read('profile.buyer')).school).toMatchObject({
    name: 'SMP Uji Coba 1',
    npsn: 'P9990001',
    zone: '2',
    taxed: true,
    isPrivate: false,
    principalName: 'Kepala Sekolah Uji',
    address: 'Jl. Percobaan 1, Sukauji, Kec. Contoh, Kab. Rekaan',
    fundingSources: [{ code: 'BOSREG', name: 'BOS Reguler', year: 2026 }],
  });
});

test('a visitor reads the catalogue, and is told when it was fetched', async () => {
  const { app } = await awkwardVisitor();
  const { data, fetchedAt } = await app.core.operations.read(app.id, 'catalogue.products', {});
  expect(fetchedAt).toBe(NOW);
  expect(data).toMatchObject({ total: null, lastPage: null, hasMore: false });
  expect(data.rows).toMatchObject([
    {
      taxed: true,
      isUmkm: true,
      stock: 40,
      dimension: null,
      prices: { price: 50_000, zonePrices: { 2: 52_000 }, wholesales: [{ quantity: 10, price: 48_000 }] },
    },
    { taxed: false },
    { prices: null },
  ]);
  expect(await app.read('catalogue.categories')).toMatchObject([{ id: '1' }, { id: '2' }]);
});

test('a cart without totals is summed from its lines', async () => {
  const { app } = await awkwardSchool();
  await app.write('carts.add', { productId: '12', quantity: 1 });
  // 2 × 52,000 with 11% tax, and one exempt book at 30,000.
  expect((await app.read('carts.list')).rows).toMatchObject([
    { totalPrice: 134_000, taxPrice: 11_440, grandPrice: 145_440, shipping: null, fundingSource: null },
  ]);
});
