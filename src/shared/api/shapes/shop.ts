import { z } from 'zod';
import { SHOP_TYPES } from '../../domain/buying/catalogue';
import { decimal, instant, integer, key, maybe, named, rows, text } from '../answers';
import { contactOf, shopContact } from './shop-contact';

/** Separated by colons, or as a list. */
const courierCodes = z.preprocess(
  (codes) => (typeof codes === 'string' ? codes.split(':') : codes),
  rows(z.union([key, z.object({ code: key }).transform(({ code }) => code)])),
);

export const shop = z
  .object({
    id: key,
    name: text,
    slug: text,
    slogan: text,
    note: text,
    image: text,
    banners: rows(z.union([z.string().min(1), z.object({ image: key }).transform(({ image }) => image)])),
    ...shopContact,
    cityName: text,
    status: text,
    district: maybe(z.object({ idOngkir: text })),
    rating: decimal,
    reviewCount: integer,
    type: text,
    couriers: courierCodes,
    /** The couriers that the operator books and prices itself. */
    apiCouriers: courierCodes,
    sosmed: maybe(z.object({ ig: text, fb: text })),
  })
  .transform(
    ({ city, province, district, type, status, phone, email, user, address, npwp, documents, ...raw }) => ({
      ...raw,
      contact: contactOf({ phone, email, user, address, city, province, npwp, documents }),
      /** It has registered, and the operator has yet to check its papers. */
      isUnverified: status === 'unverified',
      name: raw.name ?? 'Toko tanpa nama',
      cityName: city?.name ?? raw.cityName,
      provinceName: province?.name ?? null,
      /** The subdistrict in the shipping calculator. */
      ongkirId: district?.idOngkir ?? null,
      type: SHOP_TYPES.find((known, number) => type === known || type === String(number)) ?? 'regular',
    }),
  );
export type Shop = z.output<typeof shop>;

export const review = z
  .object({ id: key, rating: decimal, message: text, school: named, createdAt: instant })
  .transform(({ school, ...raw }) => ({ ...raw, schoolName: school?.name ?? 'Sekolah' }));
export type Review = z.output<typeof review>;
