import { describe, expect, test } from 'vitest';
import { act, formOf } from './support/actions';
import type { Answer, Wire } from './support/client';
import { pdfOfSize, png } from './support/files';
import { bastBody, dealAt, MARKER, PAPER, stockOf, STEPS, tryUpload, type Deal } from './support/steps';

const problemOf = ({ status, body }: Answer): string =>
  `${status} ${Object.values(body.errors ?? {}).join() || body.message}`;

function change({ school, order, buyerPath }: Deal, qty: number): Promise<Answer> {
  return school.post(`${buyerPath}/updating`, {
    items: [{ id: order.customer_order_items[0].id, qty }],
    type: 'updating',
  });
}

describe('a change of quantities', () => {
  test('holds at once before the seller accepts, at the ordered prices and shipping cost', async () => {
    const deal = await dealAt('ready');
    await change(deal, 4);
    // Paper stays at the wholesale 48.000 although 4 reams would cost 50.000 each.
    expect(await deal.details()).toMatchObject({
      purchase_status: 'ready',
      total_price: 287_650,
      shipping_cost: 195_500,
    });
    expect(await stockOf(deal.school, PAPER)).toBe(496);

    deal.market.sql('UPDATE products SET min_order = 3 WHERE id = ?', PAPER);
    expect((await change(deal, 0)).status).toBe(422);
    expect(problemOf(await change(deal, 2))).toContain('Pembelian minimal 3');
    expect(problemOf(await change(deal, 4))).toBe('422 Belum ada jumlah yang diubah.');
    expect(problemOf(await change(deal, 501))).toContain('Stok hanya tersisa 500');
    expect(problemOf(await change(deal, 500))).toContain('Pengadaan alat tulis kantor');
    expect(
      await deal.school.refusal(`${deal.buyerPath}/updating`, { items: [{ id: 999, qty: 5 }] }),
    ).toContain('422');
  });

  test('waits for the seller afterwards, and is checked again then', async () => {
    const deal = await dealAt('processed');
    const { market, school, shop, order } = deal;
    const quantities = async (): Promise<Wire> =>
      (await deal.details()).customer_order_items.map((item: Wire) => [
        item.quantity,
        item.requested_quantity,
      ]);
    const accept = (): Promise<string> =>
      shop.refusal(`/seller/orders/${order.id}/process-updating`, { status: 'terima' });
    await change(deal, 20);
    expect(await quantities()).toEqual([
      [10, 20],
      [2, 2],
      [3, 3],
    ]);
    expect(await stockOf(school, PAPER)).toBe(490);

    market.sql('UPDATE products SET stock = 9 WHERE id = ?', PAPER);
    expect(await accept()).toContain('Stok hanya tersisa 19');
    market.sql('UPDATE products SET stock = 10 WHERE id = ?', PAPER);
    market.sql('UPDATE activities SET budget = 900000');
    expect(await accept()).toBe('409 Perubahan ini melewati batas belanja sekolah.');
    market.sql('UPDATE activities SET budget = 9000000');
    await act(deal, 'acceptChange');
    expect(await quantities()).toEqual([
      [20, null],
      [2, null],
      [3, null],
    ]);
    expect(await stockOf(school, PAPER)).toBe(0);
  });

  test('cannot touch a line under negotiation', async () => {
    const deal = await dealAt('ready');
    deal.market.sql("UPDATE orders SET status = 'nego'");
    const bid = {
      customer_order_item_id: deal.order.customer_order_items[0].id,
      nego_price: 50_000,
      message: 'Mohon',
    };
    await deal.school.write('/buyer/negotiations', bid);
    expect(problemOf(await change(deal, 12))).toContain('terikat negosiasi');
  });

  test.each([
    [49, 48, 50, 'di bawah Rp50.000.000'],
    [51, 50, 49, 'paling sedikit Rp50.000.000 dan di bawah Rp200.000.000'],
    [100, 199, 200, 'paling sedikit Rp50.000.000 dan di bawah Rp200.000.000'],
    [201, 200, 199, 'paling sedikit Rp200.000.000'],
  ])(
    'keeps a total of %i million in its band: %i will do, %i will not',
    async (from, allowed, refused, range) => {
      const deal = await dealAt('ready', { [PAPER]: 1 });
      deal.market.sql('UPDATE order_items SET price = 1000000, tax = 0, quantity = ?', from);
      deal.market.sql("UPDATE orders SET shipping_cost = 0, single_source_reason = 'Satu-satunya penyedia'");
      deal.market.sql('UPDATE activities SET budget = 900000000');
      expect(problemOf(await change(deal, refused))).toBe(`422 Total pesanan harus tetap ${range}`);
      expect((await change(deal, allowed)).status).toBe(200);
    },
  );
});

describe('a declined request', () => {
  test('to return goes back to the status before, each time, without its reason', async () => {
    const deal = await dealAt('delivery');
    expect(await act(deal, 'scan', 'refuse')).toMatchObject({ reason_cancellation: 'Salah perhitungan' });
    expect(await act(deal, 'declineReturn')).toMatchObject({
      purchase_status: 'onroad',
      reason_cancellation: null,
    });
    const again = await act(
      deal,
      'arrive',
      'complain',
      'endComplaint',
      'refuse',
      'declineReturn',
      'refuse',
      'declineReturn',
    );
    expect(again.purchase_status).toBe('complaint_closed');
  });

  test('to close gives a waiting cancellation its own reason back', async () => {
    const deal = await dealAt('processed');
    await deal.school.write(`${deal.buyerPath}/canceling`, { reason: 'Pesanan ganda' });
    expect(await act(deal, 'askClosing', 'declineClosing')).toMatchObject({
      purchase_status: 'canceling',
      reason_cancellation: 'Pesanan ganda',
      closing_file: null,
    });
    expect(await act(deal, 'declineCancel')).toMatchObject({
      purchase_status: 'processed',
      reason_cancellation: null,
    });
  });
});

test("closing needs a reason and a PDF of at most 3 MB, in the spec's words, and both parties can read it", async () => {
  const { school, shop, buyerPath, details } = await dealAt('bast_generated');
  const ask = async (fields: Record<string, string | Buffer>): Promise<string> =>
    problemOf(await school.post(`${buyerPath}/closing`, formOf(fields)));
  const reason = 'Pesanan ganda';
  expect(await ask({ reason: ' ', closing_file: pdfOfSize(50) })).toBe('422 Alasan pengajuan wajib di isi');
  expect(await ask({ reason: 'x'.repeat(161), closing_file: pdfOfSize(50) })).toBe(
    '422 Paling banyak 160 karakter',
  );
  expect(await ask({ reason })).toBe('422 File wajib di isi');
  expect(await ask({ reason, closing_file: png() })).toBe('422 File harus berupa PDF');
  expect(await ask({ reason, closing_file: pdfOfSize(3_000_001) })).toBe('422 Maksimal ukuran file 3MB');
  expect(await ask({ reason, closing_file: pdfOfSize(3_000_000) })).toContain('200');
  const { closing_file } = await details();
  for (const party of [school, shop])
    expect((await party.get(`/static/${closing_file}`)).bytes.length).toBe(3_000_000);
});

test('a short count frees its stock once the BAST is final, and closing frees only the rest', async () => {
  const deal = await dealAt('delivered');
  await deal.school.write(`${deal.buyerPath}/create-bast`, bastBody(deal.order, {}, [7]));
  await STEPS.received(deal);
  expect(await stockOf(deal.school, PAPER)).toBe(490);
  await STEPS.bast_generated(deal);
  expect(await stockOf(deal.school, PAPER)).toBe(493);
  await act(deal, 'askClosing', 'approveClosing');
  expect([await stockOf(deal.school, PAPER), await stockOf(deal.school, MARKER)]).toEqual([500, 300]);
});

test('a payment problem is put right with new proof, and the seller is paid less VAT and PPh 22', async () => {
  const deal = await dealAt('bast_generated');
  const { market, school, order, buyerPath } = deal;
  expect((await act(deal, 'sendProof', 'disputePayment')).payment_note).toContain('tidak cocok');
  expect((await act(deal, 'askClosing', 'declineClosing')).purchase_status).toBe('payment_problem');
  expect(problemOf(await tryUpload(school, order.id, 'payment', pdfOfSize(3_000_001)))).toBe(
    '422 Ukuran File Tidak Boleh Lebih dari 3MB',
  );
  const { resource } = (await tryUpload(school, order.id, 'payment', pdfOfSize(3_000_000))).body.data;
  await school.write(`${buyerPath}/payment2`, { date: '2026-11-09', payment_file: resource });
  expect(await deal.details()).toMatchObject({ purchase_status: 'paid', payment_note: null });

  await act(deal, 'verifyPayment', 'forwardPayment', 'rateShop');
  // 0,5% of 575.650 and 195.500 of shipping is 3.855,75.
  expect(market.sql('SELECT bill, vat, income_tax, amount FROM wallet_entries')).toEqual([
    { bill: 826_773, vat: 55_623, income_tax: 3856, amount: 767_294 },
  ]);
});

test('a tax invoice can be replaced and removed, and the old file goes with it', async () => {
  const deal = await dealAt('bast_generated');
  const first = (await act(deal, 'sendProof', 'verifyPayment', 'uploadTaxInvoice')).tax_invoice_file;
  const second = (await act(deal, 'uploadTaxInvoice')).tax_invoice_file;
  const found = async (file: string): Promise<number> => (await deal.shop.get(`/static/${file}`)).status;
  expect([await found(first), await found(second)]).toEqual([404, 200]);
  expect((await act(deal, 'removeTaxInvoice', 'removeTaxInvoice')).tax_invoice_file).toBeNull();
  expect(await found(second)).toBe(404);
});
