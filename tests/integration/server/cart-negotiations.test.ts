import { expect, test } from 'vitest';
import type { Wire } from './support/client';
import { COUNTER, DEAL, haggleOver, NEGO, REJECT } from './support/haggle';
import { PAPER } from './support/steps';

test('an offer, a counter and an agreement at Rp111.000 make a line of 100.000 before tax', async () => {
  const { market, school, shop, cart_id, propose, cart } = await haggleOver({ [PAPER]: 2 });
  market.sql('UPDATE products SET price = 120000 WHERE id = ?', PAPER);
  const [id] = await propose(100_000);
  expect(await cart()).toMatchObject({ type: 2, total_price: 240_000 });
  expect((await shop.read('/apiv1/negotiation/merchant')).result.data).toMatchObject([
    {
      ...{
        id,
        cart_id,
        initial_price: 133_200,
        nego_price: 100_000,
        last_price: 133_200,
        nego_qty: 2,
        taxed: 1,
      },
      ...{ status_nego: 'active', status_response: 'waiting_seller', customer_order_id: null },
      product: { id: PAPER, unit: 'rim' },
      merchant: { name: 'Toko Pena Nusantara' },
      school: { name: 'SD Negeri 1 Latihan' },
    },
  ]);

  await shop.write(COUNTER, { id, merchant_price: 120_000, merchant_message: '<b>Harga</b> terbaik' });
  expect((await cart()).type).toBe(3);
  await school.write(`${NEGO}/bulk-reply`, {
    cart_id,
    negotiations: [{ id, nego_price: 105_000, note: '' }],
  });
  expect((await cart()).cart_items[0].negotiation).toMatchObject({
    nego_price: 105_000,
    last_price: 120_000,
    status_response: 'waiting_seller',
  });
  await shop.write(COUNTER, { id, merchant_price: 111_000 });
  await school.write(`${NEGO}/bulk-reply`, { cart_id, negotiations: [{ id, nego_price: 111_000 }] });

  const line = {
    price: 100_000,
    total_price: 200_000,
    tax_price: 22_000,
    negotiation: { status_nego: 'accepted', nego_price: 111_000 },
  };
  expect(await cart()).toMatchObject({ type: 1, cart_items: [line] });
  expect(await school.read(`${NEGO}/${id}/histories`)).toMatchObject([
    {
      customer_price: 100_000,
      customer_message: 'Mohon harga sekolah',
      merchant_price: 120_000,
      merchant_message: '<b>Harga</b> terbaik',
    },
    { customer_price: 105_000, customer_message: null, merchant_price: 111_000 },
  ]);
  expect((await school.read('/buyer/notifications')).data[0].data).toEqual({
    title: 'Penjual menawar balik',
    message: 'Kertas HVS A4 70 gsm di Toko Pena Nusantara: Rp111.000 per rim',
    order_id: null,
  });

  const { data } = await school.write('/buyer/carts/checkout', {
    carts: [{ id: cart_id, grand_price: 222_000 + 42_500 }],
  });
  expect(data.orders).toMatchObject([{ purchase_status: 'ready', customer_order_items: [line] }]);
  expect(await school.refusal(`${NEGO}/cancel`, { negotiation_id: id })).toBe(
    '409 Negosiasi ini sudah disepakati.',
  );
});

test("a first proposal is refused with the client's own words", async () => {
  const { school, proposal, propose, cart } = await haggleOver();
  const refusal = (...prices: number[]): Promise<string> =>
    school.refusal(`${NEGO}/bulk-create`, proposal(...prices));
  expect(await refusal(53_280, 35_000)).toBe(
    '422 Untuk melanjutkan minimal ada 1 produk yang dinego dibawah harga satuan.',
  );
  expect(await refusal(99)).toBe('422 Minimal nego Kertas HVS A4 70 gsm harus diatas Rp100');
  expect(await refusal(50_000, 35_001)).toBe(
    '422 Nominal nego Buku Cerita Rakyat Nusantara harus dibawah harga produk',
  );
  const { id: cart_id, cart_items } = await cart();
  const bid = { id: cart_items[0].id, nego_price: 100 };
  for (const bad of [[], [bid, bid], [{ ...bid, note: 'x'.repeat(231) }], [{ ...bid, nego_price: 100.5 }]])
    expect(await school.refusal(`${NEGO}/bulk-create`, { cart_id, cart_items: bad })).toMatch(/^422/);

  expect(await propose(100, 35_000)).toEqual([1, null, null]);
  expect(await refusal(200)).toMatch(/^409/);
});

test('each side waits for its turn, and keeps within the prices', async () => {
  const { school, shop, cart_id, propose } = await haggleOver();
  const [id] = await propose(50_000);
  const reply = (nego_price: number): Promise<string> =>
    school.refusal(`${NEGO}/bulk-reply`, { cart_id, negotiations: [{ id, nego_price }] });
  expect(await reply(53_280)).toBe('409 Negosiasi ini masih menunggu jawaban penjual.');
  expect(await school.refusal(`${NEGO}/accept`, { negotiation_id: id })).toMatch(/^409/);
  expect(await school.refusal('/buyer/carts/checkout', { carts: [cart_id] })).toContain(
    'Negosiasi belum selesai',
  );
  expect(await shop.refusal(COUNTER, { id, merchant_price: 50_000 })).toBe(
    '422 Harus di atas tawaran sekolah, Rp50.000',
  );
  expect(await shop.refusal(COUNTER, { id, merchant_price: 53_281 })).toBe(
    '422 Paling tinggi harga awal, Rp53.280',
  );

  await shop.write(COUNTER, { id, merchant_price: 52_000 });
  for (const path of [COUNTER, DEAL, REJECT])
    expect(await shop.refusal(path, { id, negotiation_id: id, merchant_price: 51_000 })).toBe(
      '409 Negosiasi ini masih menunggu jawaban sekolah.',
    );
  expect(await reply(99)).toContain('Minimal nego');
  expect(await reply(53_281)).toContain('harus dibawah harga produk');
});

test('one reply agrees, refuses and counters, and an exempt price has no tax', async () => {
  const { school, shop, cart_id, propose, cart } = await haggleOver();
  const ids = await propose(50_000, 30_000, 9000);
  for (const [index, merchant_price] of [52_000, 33_000, 9400].entries())
    await shop.write(COUNTER, { id: ids[index], merchant_price });
  const reply = (...prices: number[]): object => ({
    cart_id,
    negotiations: prices.map((nego_price, index) => ({ id: ids[index], nego_price, note: 'Terima kasih' })),
  });
  await school.refusal(`${NEGO}/bulk-reply`, reply(0, 33_000, 1));
  await school.write(`${NEGO}/bulk-reply`, reply(0, 33_000, 9200));
  expect((await cart()).cart_items).toMatchObject([
    {
      price: 48_000,
      negotiation: {
        status_nego: 'rejected',
        histories: [{}, { customer_price: null, customer_message: 'Terima kasih' }],
      },
    },
    { price: 33_000, tax_price: 0, negotiation: { status_nego: 'accepted', nego_price: 33_000, taxed: 0 } },
    { price: 8550, negotiation: { status_nego: 'active', nego_price: 9200 } },
  ]);
  expect((await school.read('/apiv1/negotiation/customer')).result.data.map((each: Wire) => each.id)).toEqual(
    [3, 2, 1],
  );

  // 9.200 is 8.288 and 912.
  await shop.write(DEAL, { id: ids[2] });
  expect((await cart()).cart_items[2]).toMatchObject({ price: 8288, tax_price: 2736 });
  expect(await propose(51_000)).toEqual([4, 2, 3]);
  await shop.write(REJECT, { negotiation_id: 4 });
  expect((await school.read('/buyer/notifications')).data.slice(0, 2)).toMatchObject([
    { data: { title: 'Nego ditolak penjual' } },
    { data: { title: 'Nego disetujui penjual' } },
  ]);
});

test('the quantity stays put until the negotiation is dropped, and removing a line drops it', async () => {
  const { school, shop, cart_id, propose, cart } = await haggleOver();
  const [id] = await propose(50_000, 30_000, 9000);
  const lines = (await cart()).cart_items;
  const recount = { cart_item_id: lines[0].id, type: 'quantity', quantity: 11 };
  expect(await school.refusal('/buyer/carts/update-item', recount)).toContain('terikat negosiasi');
  await shop.write(DEAL, { id });
  expect(await school.refusal('/buyer/carts/add', { product_id: PAPER, quantity: 1 })).toContain(
    'terikat negosiasi',
  );
  expect(await school.refusal('/buyer/carts/add-package', { package_id: 1 })).toContain('terikat negosiasi');
  await school.write(`${NEGO}/cancel`, { negotiation_id: id });
  await school.write('/buyer/carts/update-item', recount);
  expect((await cart()).cart_items[0]).toMatchObject({ quantity: 11, price: 48_000 });

  const states = async (): Promise<string[]> =>
    (await shop.read('/apiv1/negotiation/merchant')).result.data.map((each: Wire) => each.status_nego);
  await school.write('/buyer/carts/update-item', { cart_item_id: lines[2].id, type: 'remove' });
  expect(await states()).toEqual(['active', 'canceled', 'canceled']);
  await school.write('/buyer/carts/update-cart', { cart_id, type: 'remove' });
  expect(await states()).toEqual(['canceled', 'canceled', 'canceled']);
  expect(await shop.refusal(DEAL, { id: 2 })).toBe('409 Negosiasi ini sudah dibatalkan.');
});

test('a negotiation is closed to other schools and shops', async () => {
  const { market, school, cart_id, proposal, propose } = await haggleOver();
  const [id] = await propose(50_000);
  const [other, rival] = await Promise.all([market.buyer('zona2'), market.seller(2)]);
  const body = {
    ...proposal(40_000),
    id,
    negotiation_id: id,
    nego_price: 51_000,
    merchant_price: 51_000,
    message: 'x',
  };
  for (const path of ['bulk-create', 'bulk-reply', 'reply', 'accept', 'cancel', 'checkout']) {
    const more = { negotiations: [{ id, nego_price: 0 }], carts: [cart_id] };
    expect(await other.refusal(`${NEGO}/${path}`, { ...body, ...more }), path).toMatch(/^404/);
  }
  expect((await other.get(`${NEGO}/${id}/histories`)).status).toBe(404);
  for (const path of [COUNTER, DEAL, REJECT]) {
    expect(await rival.refusal(path, body)).toMatch(/^404/);
    expect(await school.refusal(path, body)).toMatch(/^403/);
  }
  expect((await other.read('/apiv1/negotiation/customer')).result.total).toBe(0);
  expect((await rival.read('/apiv1/negotiation/merchant')).result.total).toBe(0);
});
