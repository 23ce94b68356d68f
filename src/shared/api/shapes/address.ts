import { z } from 'zod';
import { flag, key, region, text } from '../answers';

export const address = z
  .object({
    id: key,
    label: text,
    name: text,
    phone: text,
    address: text,
    postalCode: text,
    isMainAddress: flag,
    province: region,
    city: region,
    district: region,
    village: region,
  })
  .transform((raw) => ({
    ...raw,
    isMainAddress: raw.isMainAddress ?? false,
    line: [
      raw.address,
      raw.village?.name,
      raw.district?.name,
      raw.city?.name,
      raw.province?.name,
      raw.postalCode,
    ]
      .filter(Boolean)
      .join(', '),
  }));
export type Address = z.output<typeof address>;
