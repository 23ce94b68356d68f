import { z } from 'zod';
import { fundingName } from '../../domain/account/school';
import { ZONES } from '../../domain/buying/pricing';
import { flag, instant, integer, key, maybe, rows, text } from '../answers';

/** Older records use the ministry's field names. */
export const fundingSource = z
  .object({
    code: text,
    name: text,
    year: integer,
    isCustom: flag,
    kodeSumberDana: text,
    sumberDana: text,
    tahunSumberDana: integer,
  })
  .transform((source) => ({
    code: source.code ?? source.kodeSumberDana ?? '',
    name: source.name ?? source.sumberDana ?? fundingName(source.code ?? source.kodeSumberDana ?? ''),
    year: source.year ?? source.tahunSumberDana,
    ...(source.isCustom && { isCustom: true }),
  }))
  .refine((source) => source.code !== '');

const address = { alamat: text, desa: text, kec: text, kab: text, prov: text };
const principal = { namaKepsek: text, nipKepsek: text };

/** A school's data sits on the school itself, or in the Dapodik record under `details`. */
export const school = z
  .object({
    id: key,
    name: text,
    npsn: text,
    npwp: text,
    email: text,
    phone: text,
    emailVerifiedAt: instant,
    status: text,
    zone: text,
    taxed: flag,
    provinceId: text,
    city: maybe(z.object({ id: text })),
    district: maybe(z.object({ idOngkir: text })),
    adminNote: text,
    fundingSources: rows(fundingSource),
    address: maybe(z.object(address)),
    person: maybe(z.object(principal)),
    details: maybe(
      z.object({
        ...address,
        ...principal,
        npsn: text,
        npwp: text,
        status: text,
        zona: text,
        kdProv: text,
        nomorTelepon: text,
      }),
    ),
  })
  .transform(({ details, ...own }) => {
    const place = own.address ?? details;
    const zone = (own.zone ?? details?.zona)?.toLowerCase();
    return {
      id: own.id,
      name: own.name ?? 'Sekolah',
      npsn: own.npsn ?? details?.npsn ?? null,
      npwp: own.npwp ?? details?.npwp ?? null,
      email: own.email,
      phone: own.phone ?? details?.nomorTelepon ?? null,
      isEmailVerified: own.emailVerifiedAt !== null,
      isPrivate: (own.status ?? details?.status)?.toLowerCase() === 'swasta',
      zone: [...ZONES, '5' as const].find((known) => known === zone) ?? null,
      taxed: own.taxed ?? true,
      provinceId: own.provinceId ?? details?.kdProv ?? null,
      cityId: own.city?.id ?? null,
      /** The subdistrict in the shipping calculator. */
      ongkirId: own.district?.idOngkir ?? null,
      adminNote: own.adminNote,
      fundingSources: own.fundingSources,
      address:
        [place?.alamat, place?.desa, place?.kec, place?.kab, place?.prov].filter(Boolean).join(', ') || null,
      cityName: place?.kab ?? null,
      principalName: own.person?.namaKepsek ?? details?.namaKepsek ?? null,
      principalId: own.person?.nipKepsek ?? details?.nipKepsek ?? null,
    };
  });
