import { z } from 'zod';
import { flag, key, region, text } from '../answers';

export const regionFields = { province: region, city: region, district: region, village: region };

/** An address as the address book has it, and as an order keeps it. */
export const addressFields = z.object({
  label: text,
  name: text,
  phone: text,
  address: text,
  postalCode: text,
  ...regionFields,
});

export function addressLine(raw: z.output<typeof addressFields>): string {
  const regions = [raw.village, raw.district, raw.city, raw.province].map((each) => each?.name);
  return [raw.address, ...regions, raw.postalCode].filter(Boolean).join(', ');
}

export const address = addressFields
  .extend({ id: key, isMainAddress: flag })
  .transform((raw) => ({ ...raw, isMainAddress: raw.isMainAddress ?? false, line: addressLine(raw) }));

export type Address = z.output<typeof address>;
