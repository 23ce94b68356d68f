import { describe, expect, test } from 'vitest';
import { BANK_ACCOUNT, lastLink, lastOtp, mailOf } from './support/account';
import { formOf } from './support/actions';
import { profileOf } from './support/back-office';
import { pdfOfSize, png } from './support/files';
import { HOUR, openMarket } from './support/market';
import { placeOrder } from './support/steps';

const OWN = '/apiv1/account';
const CONFIRM_EMAIL = '/public/account/email-confirmation';

test('a name and a photo show in the profile, and a new photo replaces the old', async () => {
  const market = await openMarket();
  const shop = await market.seller();
  await shop.write(`${OWN}/profile/edit`, { name: ' Sri Latihan ' });
  const { resource: old } = (await shop.write(`${OWN}/upload-photo`, formOf({ file: png() }))).result;
  await shop.write(`${OWN}/upload-photo`, formOf({ file: png() }));
  expect((await shop.post(`${OWN}/upload-photo`, formOf({ file: pdfOfSize(1000) }))).status).toBe(422);
  const { user } = await profileOf(shop);
  expect(user).toMatchObject({ name: 'Sri Latihan', email: 'penjual1@latihan.test' });
  expect((await shop.get(`/static/${user.image}`)).bytes).toEqual(png());
  expect((await shop.get(`/static/${old}`)).status).toBe(404);
});

describe('an OTP', () => {
  test.each([
    ['email', 'baru@latihan.test', 'baru@latihan.test'],
    ['phone', '+62 812-9999-0000', '081299990000'],
  ])('goes to the new %s, which counts once it is confirmed', async (contact, typed, kept) => {
    const market = await openMarket();
    const [school, rival] = [await market.buyer(), await market.buyer('zona2')];
    const [ask, confirm] = [`${OWN}/${contact}-update`, `/public/account/${contact}-confirmation`];
    await rival.write(ask, { [contact]: typed });
    const rivalOtp = await lastOtp(rival);
    await school.write(ask, { [contact]: typed });
    const otp = await lastOtp(school);
    expect((await mailOf(school))[0]).toMatchObject({ to: kept, link: null });
    expect((await school.read('/buyer/profile'))[contact]).not.toBe(kept);

    await school.write(confirm, { otp });
    expect((await school.read('/buyer/profile'))[contact]).toBe(kept);
    expect((await school.post(confirm, { otp })).status).toBe(422);
    expect(await rival.refusal(confirm, { otp: rivalOtp })).toContain('sudah dipakai akun lain');
    expect(await rival.refusal(ask, { [contact]: typed })).toContain('sudah dipakai akun lain');
  });

  test('serves one purpose, expires, and is limited in sending and guessing', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const ask = async (): Promise<number> =>
      (await school.post(`${OWN}/email-update`, { email: 'baru@latihan.test' })).status;
    expect([await ask(), await ask(), await ask(), await ask()]).toEqual([200, 200, 200, 429]);
    const otp = await lastOtp(school);
    for (let guess = 0; guess < 5; guess++)
      expect((await school.post('/public/account/phone-confirmation', { otp })).status).toBe(422);
    const refused = await school.post(CONFIRM_EMAIL, { otp });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '600']);
    market.pass(600_000);
    expect((await school.post(CONFIRM_EMAIL, { otp })).status).toBe(422);
  });

  test('for a new address ends the links that went to the old one', async () => {
    const school = await (await openMarket()).buyer();
    await school.write('/buyer/send-login-email', { email: 'kepsek@latihan.test' });
    const token = (await lastLink(school)).searchParams.get('token');
    await school.write(`${OWN}/email-update`, { email: 'baru@latihan.test' });
    await school.write(CONFIRM_EMAIL, { otp: await lastOtp(school) });
    expect((await school.post('/buyer/login-email', { token })).status).toBe(422);
  });

  test("changes the password, and ends the user's other sessions", async () => {
    const market = await openMarket();
    const [shop, elsewhere] = [await market.seller(), await market.seller()];
    await shop.read(`${OWN}/request-otp`);
    const otp = await lastOtp(shop);
    expect((await shop.post(`${OWN}/password-update`, { otp, password: 'pendek' })).status).toBe(422);
    await shop.write(`${OWN}/password-update`, { otp, password: 'sandi-baru' });
    await shop.write(`${OWN}/password/check`, { password: 'sandi-baru' });
    expect(await shop.refusal(`${OWN}/password/check`, { password: 'latihan123' })).toBe(
      '422 Kata sandi salah.',
    );
    expect((await elsewhere.get(`${OWN}/balance`)).status).toBe(401);
  });
});

describe('a school', () => {
  test('has its users, funding sources and order counts', async () => {
    const school = await (await openMarket()).buyer();
    expect(await school.read('/buyer/users')).toMatchObject([
      { position: 'Kepala Sekolah' },
      { position: 'Bendahara BOS' },
    ]);
    expect((await school.write('/buyer/funding-sources')).data).toHaveLength(3);
    expect(await school.read('/seller/check-other')).toMatchObject({ code: 200, data: null });
    await placeOrder(school);
    expect(await school.read('/buyer/orders/dashboard')).toEqual([{ purchase_status: 'ready', total: 1 }]);
  });

  test('verifies its e-mail by a fresh, unaltered link, once', async () => {
    const market = await openMarket();
    const [head, treasurer] = [await market.buyer(), await market.buyer('bendahara')];
    const ask = async (): Promise<string> => {
      await head.write('/buyer/school-email/verification-notification');
      return (await lastLink(head)).href.replace(market.url, '');
    };
    const stale = await ask();
    market.pass(HOUR);
    const link = await ask();
    expect(link).toMatch(/^\/buyer\/school-email\/verify\/[\w-]+\/\w{40}\?expires=\d+&signature=\w{64}$/);
    for (const wrong of [stale, link.replace('expires=', 'expires=9'), link.replace('?', '0?')])
      expect((await head.get(wrong)).status).toBe(403);
    expect((await head.read('/buyer/profile')).school).toMatchObject({
      email: 'sekolah1@latihan.test',
      email_verified_at: null,
    });

    await treasurer.read(link);
    expect((await head.read('/buyer/profile')).school.email_verified_at).not.toBeNull();
    expect((await head.get(link)).status).toBe(403);
  });

  test('keeps bank accounts, each once', async () => {
    const school = await (await openMarket()).buyer();
    const list = '/buyer/bank-accounts';
    const { id } = (await school.write(list, BANK_ACCOUNT)).data;
    expect(await school.refusal(list, BANK_ACCOUNT)).toBe('422 Rekening ini sudah tersimpan.');
    const { errors } = (await school.post(list, { account_no: '12', bank_id: 99 })).body;
    expect(Object.keys(errors)).toEqual(['name', 'account_no', 'bank_id']);
    await school.put(`${list}/${id}`, { ...BANK_ACCOUNT, name: 'Dana Baru' });
    expect(await school.read(list)).toMatchObject([
      { id, name: 'Dana Baru', account_no: '123456789', bank: { id: 2, name: 'Bank Latihan Sejahtera' } },
    ]);
    await school.delete(`${list}/${id}`);
    expect(await school.read(list)).toEqual([]);
  });
});
