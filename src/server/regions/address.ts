// A street address as forms send it.
import { z } from 'zod';
import { MAX_STREET } from '@/shared/domain/account/address-rules';
import type { Address } from '../db/values';
import { invalid } from '../http/errors';
import { text } from '../http/validation';
import { regionIn, type Level } from './regions';

const regionId = text(20);

export const postalCode = text(20).refine((code) => /^\d{5}$/.test(code), 'Kode pos terdiri dari 5 angka');
export const placeForm = z.object({
  address: text(MAX_STREET),
  province_id: regionId,
  city_id: regionId,
  district_id: regionId,
  village_id: regionId,
});
type Place = z.output<typeof placeForm>;

/** Refuses a region that does not lie in the one above it. */
export async function addressOf(form: Place & { postal_code: string | null }): Promise<Address> {
  const { province_id: provinceId, city_id: cityId, district_id: districtId, village_id: villageId } = form;
  const nameOf = async (level: Level, parentId: string, field: keyof Place): Promise<string> => {
    const region = await regionIn(level, parentId, form[field]);
    if (!region) throw invalid(field, 'Wilayah ini tidak dikenal. Pilih lagi dari daftar.');
    return region.name;
  };
  return {
    ...{ provinceId, cityId, districtId, villageId },
    province: await nameOf('provinces', '', 'province_id'),
    city: await nameOf('cities', provinceId, 'city_id'),
    district: await nameOf('districts', cityId, 'district_id'),
    village: await nameOf('villages', districtId, 'village_id'),
    street: form.address,
    postalCode: form.postal_code ?? '',
  };
}
