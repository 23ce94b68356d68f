import { expect, test } from 'vitest';
import type { Wire } from './support/client';
import { pdfOfSize } from './support/files';
import { DAY, TODAY } from './support/market';
import { dealAt, tryUpload, upload } from './support/steps';

const TREASURER_REFUSAL = 'Bendahara Tidak mempunyai Akses untuk melakukan tidakan ini';
const transfer = {
  date: TODAY,
  bank_origin: 'Bank Contoh',
  bank_account: '0012',
  bank_destination: 7,
  transferred: 826_773,
};

test('only the head chooses or changes the method; the treasurer goes on with it', async () => {
  const { market, school, order, buyerPath, details } = await dealAt('received');
  const treasurer = await market.buyer('bendahara');
  expect((await treasurer.post(`${buyerPath}/generate-bast`, { pm: 2 })).body.message).toBe(
    TREASURER_REFUSAL,
  );
  await school.write(`${buyerPath}/generate-bast`, { pm: 2 });
  expect(await details()).toMatchObject({
    purchase_status: 'bast_generated',
    payment_method_id: 2,
    payments: [],
  });

  const payment_file = await upload(treasurer, order.id, 'payment');
  for (const path of [`${buyerPath}/create-va3`, `${buyerPath}/payment1`, '/buyer/orders/create-va']) {
    const answer = await treasurer.post(path, { ...transfer, payment_file, order_id: order.id, pm: 6 });
    expect(answer.body.message, path).toBe(TREASURER_REFUSAL);
  }
  await treasurer.write(`${buyerPath}/create-va2`);
  await school.write('/buyer/orders/create-va', { order_id: order.id, pm: 6, other: null });
  expect((await treasurer.post(`${buyerPath}/payment2`, { date: TODAY, payment_file })).status).toBe(422);
  await treasurer.write('/buyer/orders/upload-va', { order_id: order.id, pm: 6, date: TODAY, payment_file });
  expect(await details()).toMatchObject({ purchase_status: 'paid', payment_method_id: 6, payment_file });
});

test('a virtual account keeps its number until it expires', async () => {
  const { market, school, buyerPath, details } = await dealAt('bast_generated');
  const account = async (): Promise<Wire> => {
    await school.write(`${buyerPath}/create-va2`);
    return (await details()).payments.pm2;
  };
  const first = await account();
  expect(first).toMatchObject({ amount: 826_773, expired: '2026-11-12T02:00:00.000Z', paid: false });
  market.pass(3 * DAY - 1);
  expect(await account()).toEqual(first);
  market.pass(1);
  expect((await account()).expired).toBe('2026-11-15T02:00:00.000Z');
});

test('a check changes nothing, and the bank can report only an unexpired account', async () => {
  const { market, school, order, buyerPath, details } = await dealAt('bast_generated');
  await school.write(`${buyerPath}/create-va2`);
  const check = (): Promise<Wire> => school.write('/buyer/orders/check-va', { order_id: order.id, pm: 2 });
  expect((await check()).message).toContain('belum');
  expect((await details()).purchase_status).toBe('bast_generated');

  const moves = `/practice/orders/${order.id}/moves`;
  market.pass(3 * DAY);
  expect(await school.read(moves)).toEqual([]);
  expect(await school.refusal(moves, { name: 'reportPaid' })).toContain('409');
  await school.write(`${buyerPath}/create-va2`);
  await school.write(moves, { name: 'reportPaid' });
  expect(await details()).toMatchObject({
    purchase_status: 'payment_verified',
    payment_date: '2026-11-12',
    payments: { pm2: { paid: true } },
  });
});

test("a regional code is for the school's own province", async () => {
  const { school, buyerPath, details } = await dealAt('bast_generated');
  const methods = await school.read('/public/payment-methods');
  expect(methods.map((method: Wire) => method.id)).toEqual([2, 3, 4, 5, 6, 1]);
  const [own, foreign] = methods[3].info.in_city;
  expect(own.id).toBe((await school.read('/buyer/profile')).school.province_id);
  expect((await school.post(`${buyerPath}/create-va5`, { bank_code: foreign.other })).status).toBe(422);
  await school.write(`${buyerPath}/create-va5`, { bank_code: own.other });
  expect(await details()).toMatchObject({ payment_method_id: 5, payments: { pm5: { amount: 826_773 } } });
});

test('proof of a manual transfer is judged by its bytes and changes the method', async () => {
  const { school, order, buyerPath, details } = await dealAt('bast_generated');
  const refusalOf = async (bytes: Buffer): Promise<string> =>
    (await tryUpload(school, order.id, 'payment', bytes, 'bukti.pdf')).body.message;
  expect(await refusalOf(pdfOfSize(3_000_001))).toBe('Ukuran File Tidak Boleh Lebih dari 3MB');
  expect(await refusalOf(Buffer.from('<html>'))).toBe(
    'Hanya bisa upload File PDF dan Gambar (jpg, jpeg, png)',
  );

  const payment_file = await upload(school, order.id, 'payment', pdfOfSize(3_000_000));
  const photo = (await details()).details.images[0];
  for (const wrong of [
    { payment_file: photo },
    { date: '2026-11-10' },
    { bank_destination: 8 },
    { bank_account: '12-3' },
  ]) {
    const { body } = await school.post(`${buyerPath}/payment1`, { ...transfer, payment_file, ...wrong });
    expect(Object.keys(body.errors)).toEqual(Object.keys(wrong));
  }
  await school.write(`${buyerPath}/payment1`, { ...transfer, payment_file });
  expect(await details()).toMatchObject({
    purchase_status: 'paid',
    payment_method_id: 1,
    payments: { pm1: { amount: 826_773, bankAccount: '0012', bankDestination: 7 } },
  });
});
