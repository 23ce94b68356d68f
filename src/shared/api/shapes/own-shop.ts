import { z } from 'zod';
import { flag, isRecord, key, maybe, text } from '../answers';
import { regionFields } from './address';
import { shop } from './shop';

const paper = maybe(z.object({ no: text, image: text }));

const privateFields = z
  .object({
    id: key,
    status: text,
    enabled: flag,
    address: text,
    ...regionFields,
    provinceId: text,
    cityId: text,
    districtId: text,
    villageId: text,
    postalCode: text,
    latitude: text,
    longitude: text,
    phone: text,
    email: text,
    sellerType: text,
    businessCategory: text,
    documents: maybe(z.object({ npwp: paper, ktp: paper, siup: paper, nib: paper, pkp: paper })),
    bankAccount: maybe(z.object({ name: text, no: text, bank: text, branch: text })),
    signature: maybe(z.object({ name: text, position: text })),
  })
  .transform(({ province, city, district, village, status, enabled, ...raw }) => ({
    ...raw,
    provinceId: province?.id ?? raw.provinceId,
    cityId: city?.id ?? raw.cityId,
    districtId: district?.id ?? raw.districtId,
    villageId: village?.id ?? raw.villageId,
    /** The subdistrict in the shipping calculator. */
    ongkirId: district?.idOngkir ?? null,
    isRegistered: status !== 'unregistered',
    isOpen: status !== 'unverified' && (enabled ?? status !== 'closed'),
  }));

/** The shop as its owner sees it. The answer is the shop, or the user with their `merchant`, which may be null. */
export const ownShop = z.preprocess(
  (answer) =>
    isRecord(answer) && 'merchant' in answer
      ? isRecord(answer.merchant)
        ? answer.merchant
        : { id: answer.id, email: answer.email, status: 'unregistered' }
      : answer,
  z.intersection(shop, privateFields),
);
export type OwnShop = z.output<typeof ownShop>;
