// All that a shop says about itself, at registration and afterwards.
import { sql } from 'kysely';
import { z } from 'zod';
import { normalisePhone } from '@/shared/domain/account/school';
import * as rules from '@/shared/domain/selling/shop-rules';
import { updateRows } from '@/sqlite/rows';
import { toJson } from '../db/json';
import type { Papers } from '../db/values';
import { invalid } from '../http/errors';
import type { SellerCall } from '../http/route';
import { contentOf, email, normalised, oneOf, optional, text, validate } from '../http/validation';
import { BANKS } from '../outside/bank';
import { isCourier } from '../outside/courier';
import { addressOf, placeForm, postalCode } from '../regions/address';
import { claimFile, claimPictures, keepOnlyDocuments } from './files';

export const shopName = text(rules.MAX_SHOP_NAME);
export const domain = text(200).refine(rules.isDomain, rules.DOMAIN_PROBLEM);

const fileName = text(500);
const optionalPaper = optional(
  z
    .object({ no: optional(text(60)), image: optional(fileName) })
    .refine(({ no, image }) => no === null || image !== null, {
      path: ['image'],
      error: 'Lampirkan fotonya',
    })
    .refine(({ no, image }) => no !== null || image === null, { path: ['no'], error: 'Isi nomornya' }),
);

const shopForm = z.object({
  name: shopName,
  slug: domain,
  slogan: optional(text(rules.MAX_SLOGAN)),
  note: optional(text(rules.MAX_SHOP_DESCRIPTION)),
  seller_type: oneOf(rules.SELLER_TYPES),
  business_category: oneOf(rules.BUSINESS_CATEGORIES),
  email,
  phone: normalised(normalisePhone, 'Nomor ponsel tidak valid'),
  ...placeForm.shape,
  postal_code: postalCode,
  latitude: optional(text(30)),
  longitude: optional(text(30)),
  documents: z.object({
    npwp: z.object({ no: normalised(rules.normaliseNpwp, rules.NPWP_PROBLEM), image: fileName }),
    ktp: z.object({ no: normalised(rules.normaliseKtp, rules.KTP_PROBLEM), image: fileName }),
    siup: optionalPaper,
    pkp: optionalPaper,
  }),
  bank_account: z.object({
    name: text(100),
    no: normalised(rules.normaliseAccountNumber, rules.ACCOUNT_NUMBER_PROBLEM),
    bank: z.enum(BANKS, 'Bank tidak dikenal'),
    branch: optional(text(100)),
  }),
  signature: z.object({ name: text(100), position: text(100) }),
  sosmed: optional(z.object({ ig: optional(text(100)), fb: optional(text(100)) })),
  couriers: text(500).refine((codes) => codes.split(':').every(isCourier), 'Kurir tidak dikenal'),
  image: optional(fileName),
  banners: optional(z.array(fileName).max(rules.MAX_BANNERS, `Paling banyak ${rules.MAX_BANNERS} banner`)),
});
type ShopForm = z.output<typeof shopForm>;

/** A shop's own name is free to it, and one that has not registered holds none. */
export async function isFree(call: SellerCall, column: 'name' | 'slug', value: string): Promise<boolean> {
  const holder = await call.db
    .selectFrom('merchants')
    .select('id')
    .where('status', '=', 'verified')
    .where('id', '<>', call.merchant.id)
    .where(sql<boolean>`${sql.ref(column)} = ${value} COLLATE NOCASE`)
    .executeTakeFirst();
  return holder === undefined;
}

async function claimPapers(call: SellerCall, documents: ShopForm['documents']): Promise<Papers> {
  const claim = async (kind: rules.ShopDocument): Promise<Papers[rules.ShopDocument]> => {
    const { no = null, image = null } = documents[kind] ?? {};
    return { no, image: image && (await claimFile(call, 'document', `documents.${kind}.image`, image)) };
  };
  const papers = {
    npwp: await claim('npwp'),
    ktp: await claim('ktp'),
    siup: await claim('siup'),
    pkp: await claim('pkp'),
  };
  await keepOnlyDocuments(
    call,
    Object.values(papers).flatMap(({ image }) => image ?? []),
  );
  return papers;
}

/** The simulated operator verifies whatever is valid at once. */
export async function saveDetails(call: SellerCall): Promise<void> {
  const form = validate(shopForm, contentOf(call.input));
  const { name, slug, phone, seller_type, business_category, latitude, longitude, sosmed } = form;
  const isRegistering = call.merchant.status !== 'verified';
  const nib = isRegistering && rules.nibProblem(seller_type, form.documents.siup?.no ?? '');
  if (nib) throw invalid('documents.siup.no', nib);
  if (!(await isFree(call, 'name', name))) throw invalid('name', 'Nama ini sudah dipakai toko lain.');
  if (!(await isFree(call, 'slug', slug))) throw invalid('slug', 'Domain ini sudah dipakai toko lain.');
  const details = {
    ...{ name, slug, phone },
    status: 'verified',
    slogan: form.slogan ?? '',
    note: form.note ?? '',
    address: toJson(await addressOf(form)),
    couriers: [...new Set(form.couriers.split(':'))].join(':'),
    signer_name: form.signature.name,
    signer_position: form.signature.position,
    business: toJson({ email: form.email, seller_type, business_category, latitude, longitude, sosmed }),
    bank_account: toJson(form.bank_account),
    documents: toJson(await claimPapers(call, form.documents)),
    image: form.image && (await claimFile(call, 'picture', 'image', form.image)),
    banners: toJson(await claimPictures(call, 'banners', form.banners ?? [])),
  } as const;
  await updateRows(call.db, 'merchants', { id: call.merchant.id }, details);
}
