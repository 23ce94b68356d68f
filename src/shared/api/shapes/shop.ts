import { z } from 'zod';
import { SHOP_TYPES } from '../../domain/catalogue';
import { decimal, instant, integer, key, maybe, named, rows, text } from '../answers';

export const shop = z
  .object({
    id: key,
    name: text,
    slug: text,
    slogan: text,
    note: text,
    image: text,
    banners: rows(z.union([z.string().min(1), z.object({ image: key }).transform(({ image }) => image)])),
    city: named,
    cityName: text,
    province: named,
    district: maybe(z.object({ idOngkir: text })),
    rating: decimal,
    reviewCount: integer,
    type: text,
    couriers: text,
    sosmed: maybe(z.object({ ig: text, fb: text })),
  })
  .transform(({ city, province, district, type, couriers, ...raw }) => ({
    ...raw,
    name: raw.name ?? 'Toko tanpa nama',
    cityName: city?.name ?? raw.cityName,
    provinceName: province?.name ?? null,
    /** The subdistrict in the shipping calculator. */
    ongkirId: district?.idOngkir ?? null,
    type: SHOP_TYPES.find((known, number) => type === known || type === String(number)) ?? 'regular',
    couriers: couriers?.split(':').filter(Boolean) ?? [],
  }));
export type Shop = z.output<typeof shop>;

export const review = z
  .object({ id: key, rating: decimal, message: text, school: named, createdAt: instant })
  .transform(({ school, ...raw }) => ({ ...raw, schoolName: school?.name ?? 'Sekolah' }));
export type Review = z.output<typeof review>;
