import type { UseFormReturnType } from '@mantine/form';
import { z } from 'zod';
import { attachment } from '@/shared/api/operation';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import type { ShopDocument } from '@/shared/domain/selling/shop-rules';

const typed = z.string();
const paper = z.object({ no: typed, image: attachment.nullable() });
const texts = {
  name: typed,
  slug: typed,
  slogan: typed,
  note: typed,
  sellerType: typed,
  businessCategory: typed,
  email: typed,
  phone: typed,
  address: typed,
  provinceId: typed,
  cityId: typed,
  districtId: typed,
  villageId: typed,
  postalCode: typed,
  latitude: typed,
  longitude: typed,
};

/** The form as it is typed, which is also its draft's format. */
export const shopValues = z.object({
  ...texts,
  documents: z.object({ npwp: paper, ktp: paper, siup: paper, pkp: paper }),
  bankAccount: z.object({ name: typed, no: typed, bank: typed, branch: typed }),
  signature: z.object({ name: typed, position: typed }),
  sosmed: z.object({ ig: typed, fb: typed }),
  couriers: z.array(typed),
  image: attachment.nullable(),
  banners: z.array(attachment),
});
export type ShopValues = z.infer<typeof shopValues>;
export interface ShopFormProps {
  form: UseFormReturnType<ShopValues>;
}

/** The backend's names for fields that the form calls otherwise. */
export const RENAMED = { domain: 'slug' };

/** The text of each of these fields, which is empty where the backend has none. */
function textsOf<Name extends string>(
  fields: Record<Name, unknown>,
  known?: Record<NoInfer<Name>, string | null> | null,
): Record<Name, string> {
  const names = Object.keys(fields) as Name[];
  return Object.fromEntries(names.map((name) => [name, known?.[name] ?? ''])) as Record<Name, string>;
}

export function valuesOf(shop: OwnShop | null): ShopValues {
  const { bankAccount, signature, sosmed } = shopValues.shape;
  const paperOf = (kind: ShopDocument): z.infer<typeof paper> => {
    const nib = kind === 'siup' && shop?.documents?.nib?.no ? shop.documents.nib : null;
    const { no, image } = nib ?? shop?.documents?.[kind] ?? {};
    return { no: no ?? '', image: image ? { resource: image } : null };
  };
  return {
    ...textsOf(texts, shop),
    documents: { npwp: paperOf('npwp'), ktp: paperOf('ktp'), siup: paperOf('siup'), pkp: paperOf('pkp') },
    bankAccount: textsOf(bankAccount.shape, shop?.bankAccount),
    signature: textsOf(signature.shape, shop?.signature),
    sosmed: textsOf(sosmed.shape, shop?.sosmed),
    couriers: shop?.couriers ?? [],
    image: shop?.image ? { resource: shop.image } : null,
    banners: shop?.banners.map((resource) => ({ resource })) ?? [],
  };
}
