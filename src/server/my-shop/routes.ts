import { z } from 'zod';
import { MAX_BANNERS, SHOP_DOCUMENTS } from '@/shared/domain/selling/shop-rules';
import { insertRow, selectRow, updateRows } from '@/sqlite/rows';
import { newPassword } from '../auth/password-rules';
import { hashPassword } from '../auth/passwords';
import { toJson } from '../db/json';
import type { Address } from '../db/values';
import { done, legacyDone } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { publicRoute, sellerRoute, shopRoute, type Call, type Route } from '../http/route';
import { boolean, email, fieldsOf, validate } from '../http/validation';
import { domain, isFree, saveDetails, shopName } from './details';

/** Every document, the logo and the banners. */
const MAX_FILES = SHOP_DOCUMENTS.length + 1 + MAX_BANNERS;

const NO_ADDRESS: Address = {
  ...{ street: '', village: '', district: '', city: '', province: '', postalCode: '' },
  ...{ villageId: '', districtId: '', cityId: '', provinceId: '' },
};

const accountForm = z.object({
  email,
  password: newPassword,
  store: shopName,
});

async function openAccount({ db, input }: Call): Promise<object> {
  const form = validate(accountForm, input);
  if (await selectRow(db, 'users', { email: form.email })) {
    throw invalid('email', 'E-mail ini sudah terdaftar.');
  }
  const shop = await db
    .insertInto('merchants')
    .values({
      ...{ slogan: '', note: '', couriers: '', phone: '', signer_name: '', signer_position: '' },
      name: form.store,
      status: 'unregistered',
      type: 0,
      address: toJson(NO_ADDRESS),
      banners: toJson([]),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertRow(db, 'users', {
    name: form.store,
    email: form.email,
    position: 'Pemilik Usaha',
    merchant_id: shop.id,
    password_hash: await hashPassword(form.password),
  });
  return legacyDone('Akun dibuat');
}

export const myShopRoutes: Route[] = [
  publicRoute('POST /public/account/register', openAccount),

  sellerRoute('POST /apiv1/selleraccount/name-check', async (call) => {
    const { name } = fieldsOf(call, { name: shopName });
    return legacyDone('Nama diperiksa', { available: await isFree(call, 'name', name) });
  }),
  sellerRoute('POST /apiv1/selleraccount/domain-check', async (call) => {
    const form = fieldsOf(call, { domain });
    return legacyDone('Domain diperiksa', { available: await isFree(call, 'slug', form.domain) });
  }),

  {
    ...sellerRoute('POST /apiv1/selleraccount/register', async (call) => {
      if (call.merchant.status === 'verified') throw new Refusal(409, 'Toko ini sudah terdaftar.');
      await saveDetails(call);
      return legacyDone('Toko terdaftar');
    }),
    maxFiles: MAX_FILES,
  },
  {
    // The content lists every banner that stays, so `merchantBannersDeleted` adds nothing.
    ...shopRoute('POST /apiv1/selleraccount/profile/edit', async (call) => {
      await saveDetails(call);
      return legacyDone('Profil toko disimpan');
    }),
    maxFiles: MAX_FILES,
  },

  shopRoute('POST /seller/merchants/status', async ({ db, input, merchant }) => {
    const { enabled } = validate(z.object({ enabled: boolean }), input);
    await updateRows(db, 'merchants', { id: merchant.id }, { enabled: Number(enabled) });
    return done(enabled ? 'Toko dibuka' : 'Toko ditutup');
  }),
];
