import { expect, test } from 'vitest';
import { documentText, expectPhrases } from './support/documents';
import { COUNTER, haggleOver, NEGO, REJECT } from './support/haggle';
import { DAY, openMarket } from './support/market';
import { dealAt, fillCart } from './support/steps';

const COMPARE = '/buyer/carts/compare';

test("the comparison shows each shop's offer, who confirmed, and the choice", async () => {
  const market = await openMarket();
  const school = await market.buyer();
  const [laptop] = (await school.read('/public/products/merchant/4?q=laptop pelajar')).data;
  const { id: cart_id } = await fillCart(school, { [laptop.id]: 38 }, null);
  for (const merchant_id of [2, 7, 1]) await school.write(`${COMPARE}/add-group`, { cart_id, merchant_id });
  const { id: group_id } = (await school.read(`${COMPARE}?cart_id=${cart_id}`)).compare_groups[2];
  const shop = await market.seller(7);
  await shop.write(`/seller/${group_id}/confirm`, {
    time_limit: 7,
    shipping_cost: 200_000,
    shipping_etd: '1',
  });
  const [order] = (await school.write(`${COMPARE}/checkout`, { cart_id, group_id })).data.orders;

  // 38 × 5.950.000, 5.770.000 and 5.530.000, with 11% on top.
  expectPhrases(await documentText({ school, order }, 'compare'), [
    'DOKUMEN PERBANDINGAN Nomor: LTH-20261109-0001 Tanggal : 9 November 2026',
    '38 unit Rp5.530.000 Rp608.300 Rp233.255.400',
    'Waktu pengerjaan: 7 hari kalender',
    'Rp226.100.000 Rp24.871.000 Rp358.800 Rp251.329.800 Perkiraan',
    'Rp219.260.000 Rp24.118.600 Rp92.000 Rp243.470.600 Perkiraan',
    'Rp210.140.000 Rp23.115.400 Rp200.000 Rp233.455.400 DIPILIH.',
    'Dikonfirmasi',
    'Toko Pena Nusantara — — — — Tidak lengkap',
    'total Rp233.455.400, yang terendah dari 3 penawaran',
    'Kepala Sekolah Latihan',
  ]);
  expect((await shop.get(`/document/${order.order_no}/compare?user=seller`)).status).toBe(200);
});

test('a comparison in which the dearer shop won asks for the reason', async () => {
  const { school, cart_id } = await haggleOver();
  await school.write(`${COMPARE}/add-group`, { cart_id, merchant_id: 2 });
  const [own] = (await school.read(`${COMPARE}?cart_id=${cart_id}`)).compare_groups;
  const [order] = (await school.write(`${COMPARE}/checkout`, { cart_id, group_id: own.id })).data.orders;
  // 566.100 + 71.400 + 29.037 + 23.000
  expect(await documentText({ school, order }, 'compare')).toMatch(
    /total Rp826\.773\. Total terendah .* Rp689\.537\. Alasan pemilihan:/,
  );
});

test('the negotiation shows listed, offered and agreed prices, and every turn', async () => {
  const { market, school, shop, cart_id, propose } = await haggleOver();
  const [paper, , marker] = await propose(44_400, 35_000, 9000);
  const [order] = (await school.write(`${NEGO}/checkout`, { carts: [{ id: cart_id, reason: '' }] })).data
    .orders;
  await shop.write(COUNTER, { id: paper, merchant_price: 50_000, merchant_message: 'Harga {terbaik}' });
  await shop.write(REJECT, { negotiation_id: marker });
  market.pass(DAY);
  await school.write(`${NEGO}/accept`, { negotiation_id: paper });
  await school.write(`/buyer/orders/${order.id}/process`);

  expectPhrases(await documentText({ school, order }, 'negotiation'), [
    'DOKUMEN NEGOSIASI Nomor: LTH-20261109-0001 Tanggal : 10 November 2026',
    '10 rim Rp53.280 Rp44.400 Rp50.000 Rp500.000',
    '2 eksemplar Rp35.000 — Rp35.000 Rp70.000',
    '3 buah Rp9.491 Rp9.000 Rp9.491 Rp28.473',
    'harga awal Rp631.273 Selisih hasil negosiasi -Rp32.800 Ongkos kirim Rp195.500 Total Rp793.973',
    'Tujuh ratus sembilan puluh tiga ribu sembilan ratus tujuh puluh tiga rupiah',
    '09-11-2026 Tawaran sekolah Rp44.400 Mohon harga sekolah Jawaban penyedia Rp50.000 Harga {terbaik}',
    '10-11-2026 Disepakati Rp50.000',
    '09-11-2026 Ditolak',
    'Penjual Latihan 1 Kepala Sekolah Latihan',
  ]);
});

test("without a negotiation the listed prices are the agreed ones, and a seller's pending offer is not", async () => {
  const deal = await dealAt('ready');
  await deal.shop.write(`${deal.sellerPath}/time-limit`, { time_limit: 14, shipping_cost: 300_000 });
  expectPhrases(await documentText(deal, 'negotiation'), [
    '10 rim Rp53.280 — Rp53.280 Rp532.800',
    'Selisih hasil negosiasi Rp0 Ongkos kirim Rp195.500 Total Rp826.773',
    'Tidak ada negosiasi harga',
  ]);
});
