import { z } from 'zod';
import { maybe, named, text } from '../answers';

/** The fields by which a shop is reached and named on papers, wherever an answer has a shop. */
export const shopContact = {
  phone: text,
  email: text,
  user: maybe(z.object({ email: text })),
  address: text,
  city: named,
  province: named,
  npwp: text,
  documents: maybe(z.object({ npwp: maybe(z.object({ no: text })) })),
};

export interface ShopContact {
  phone: string | null;
  email: string | null;
  address: string | null;
  npwp: string | null;
}

export function contactOf(shop: z.output<z.ZodObject<typeof shopContact>> | null): ShopContact {
  return {
    phone: shop?.phone ?? null,
    email: shop?.email ?? shop?.user?.email ?? null,
    address: [shop?.address, shop?.city?.name, shop?.province?.name].filter(Boolean).join(', ') || null,
    npwp: shop?.npwp ?? shop?.documents?.npwp?.no ?? null,
  };
}
