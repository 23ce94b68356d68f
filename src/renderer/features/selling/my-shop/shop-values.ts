import type { UseFormReturnType } from '@mantine/form';
import { z } from 'zod';
import { attachment } from '@/shared/api/operation';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import type { ShopDocument } from '@/shared/domain/selling/shop-rules';

const typed = z.string();
const paper = z.object({ no: typed, image: attachment.nullable() });

/** The form as it is typed, which is also its draft's format. */
export const shopValues = z.object({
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

export function valuesOf(shop: OwnShop | null): ShopValues {
  const { bankAccount, signature, sosmed } = shop ?? {};
  const paperOf = (kind: ShopDocument): z.infer<typeof paper> => {
    const nib = kind === 'siup' && shop?.documents?.nib?.no ? shop.documents.nib : null;
    const { no, image } = nib ?? shop?.documents?.[kind] ?? {};
    return { no: no ?? '', image: image ? { resource: image } : null };
  };
  return {
    name: shop?.name ?? '',
    slug: shop?.slug ?? '',
    slogan: shop?.slogan ?? '',
    note: shop?.note ?? '',
    sellerType: shop?.sellerType ?? '',
    businessCategory: shop?.businessCategory ?? '',
    email: shop?.email ?? '',
    phone: shop?.phone ?? '',
    address: shop?.address ?? '',
    provinceId: shop?.provinceId ?? '',
    cityId: shop?.cityId ?? '',
    districtId: shop?.districtId ?? '',
    villageId: shop?.villageId ?? '',
    postalCode: shop?.postalCode ?? '',
    latitude: shop?.latitude ?? '',
    longitude: shop?.longitude ?? '',
    documents: { npwp: paperOf('npwp'), ktp: paperOf('ktp'), siup: paperOf('siup'), pkp: paperOf('pkp') },
    bankAccount: {
      name: bankAccount?.name ?? '',
      no: bankAccount?.no ?? '',
      bank: bankAccount?.bank ?? '',
      branch: bankAccount?.branch ?? '',
    },
    signature: { name: signature?.name ?? '', position: signature?.position ?? '' },
    sosmed: { ig: sosmed?.ig ?? '', fb: sosmed?.fb ?? '' },
    couriers: shop?.couriers ?? [],
    image: shop?.image ? { resource: shop.image } : null,
    banners: shop?.banners.map((resource) => ({ resource })) ?? [],
  };
}
