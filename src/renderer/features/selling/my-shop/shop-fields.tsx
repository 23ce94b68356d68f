// The parts of a shop's form, shared by its registration and its profile.
import { Checkbox, Select, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useRead } from '@/renderer/lib/use-read';
import { AccountNumberInput, PhoneInput, PostalCodeInput } from '@/renderer/ui/contact-fields';
import { ListSelect } from '@/renderer/ui/list-select';
import { Loaded } from '@/renderer/ui/loaded';
import { PhotosField, type PhotosFieldProps } from '@/renderer/ui/photos-field';
import { RegionSelects } from '@/renderer/ui/region-selects';
import type { Attachment } from '@/shared/api/operation';
import {
  BUSINESS_CATEGORIES,
  MAX_BANNERS,
  MAX_SHOP_DESCRIPTION,
  MAX_SLOGAN,
  needsNib,
  REQUIRED_DOCUMENTS,
  SELLER_TYPES,
  SHOP_DOCUMENTS,
  type ShopDocument,
} from '@/shared/domain/selling/shop-rules';
import { CoordinateFields } from './coordinate-fields';
import { NameFields } from './name-fields';
import type { ShopFormProps, ShopValues } from './shop-values';

const DOCUMENT_LABELS: Record<ShopDocument, [number: string, photo: string]> = {
  npwp: ['NPWP', 'Foto NPWP'],
  ktp: ['NIK pada KTP', 'Foto KTP'],
  siup: ['Nomor Induk Berusaha (NIB) atau SIUP', 'Foto NIB atau SIUP'],
  pkp: ['Nomor pengukuhan PKP', 'Foto surat PKP'],
};

/** A backend may hold a value that this list lacks, and saving must not lose it. */
function optionsWith(labels: Record<string, string>, current: string): ReturnType<typeof optionsOf> {
  return optionsOf(current === '' ? labels : { ...labels, [current]: labels[current] ?? current });
}

interface OnePhotoProps extends Omit<PhotosFieldProps, 'max' | 'value' | 'onChange'> {
  value: Attachment | null;
  onChange: (photo: Attachment | null) => void;
}

function OnePhoto({ value, onChange, ...props }: OnePhotoProps): ReactNode {
  return (
    <PhotosField
      {...props}
      max={1}
      value={value ? [value] : []}
      onChange={([photo]) => onChange(photo ?? null)}
    />
  );
}

function Identity({ form }: ShopFormProps): ReactNode {
  const { sellerType, businessCategory } = form.values;
  return (
    <SimpleGrid cols={2}>
      <NameFields form={form} />
      <Select
        label="Jenis penjual"
        withAsterisk
        data={optionsWith(SELLER_TYPES, sellerType)}
        {...form.getInputProps('sellerType')}
        value={sellerType || null}
      />
      <Select
        label="Skala usaha"
        withAsterisk
        data={optionsWith(BUSINESS_CATEGORIES, businessCategory)}
        {...form.getInputProps('businessCategory')}
        value={businessCategory || null}
      />
      <TextInput label="E-mail toko" withAsterisk inputMode="email" {...form.getInputProps('email')} />
      <PhoneInput {...form.getInputProps('phone')} />
    </SimpleGrid>
  );
}

function Address({ form }: ShopFormProps): ReactNode {
  return (
    <SimpleGrid cols={2}>
      <RegionSelects form={form} />
      <Textarea
        label="Alamat lengkap"
        withAsterisk
        rows={2}
        placeholder="Jalan, nomor, RT/RW"
        {...form.getInputProps('address')}
      />
      <PostalCodeInput withAsterisk {...form.getInputProps('postalCode')} />
      <CoordinateFields form={form} />
    </SimpleGrid>
  );
}

function Documents({ form }: ShopFormProps): ReactNode {
  return (
    <SimpleGrid cols={2} verticalSpacing="lg">
      {SHOP_DOCUMENTS.map((kind) => {
        const isNib = kind === 'siup' && needsNib(form.values.sellerType);
        const [number, photo] = isNib ? ['Nomor Induk Berusaha (NIB)', 'Foto NIB'] : DOCUMENT_LABELS[kind];
        const required = isNib || REQUIRED_DOCUMENTS.includes(kind);
        return (
          <Stack key={kind} gap={6}>
            <TextInput
              label={number}
              withAsterisk={required}
              placeholder={required ? undefined : 'Jika ada'}
              autoComplete="off"
              {...form.getInputProps(`documents.${kind}.no`)}
            />
            <OnePhoto
              label={photo}
              withAsterisk={required}
              value={form.values.documents[kind].image}
              error={form.errors[`documents.${kind}.image`]}
              onChange={(image) => form.setFieldValue(`documents.${kind}.image`, image)}
            />
          </Stack>
        );
      })}
    </SimpleGrid>
  );
}

function BankAndSigner({ form }: ShopFormProps): ReactNode {
  return (
    <SimpleGrid cols={2}>
      <ListSelect
        label="Bank"
        withAsterisk
        by="name"
        query={useRead('regions.banks', {})}
        value={form.values.bankAccount.bank}
        error={form.errors['bankAccount.bank']}
        onChange={(bank) => form.setFieldValue('bankAccount.bank', bank)}
      />
      <TextInput label="Cabang" {...form.getInputProps('bankAccount.branch')} />
      <AccountNumberInput {...form.getInputProps('bankAccount.no')} />
      <TextInput label="Nama pemilik rekening" withAsterisk {...form.getInputProps('bankAccount.name')} />
      <TextInput
        label="Nama penanda tangan"
        withAsterisk
        description="Tercetak pada surat pesanan, BAST, dan kuitansi."
        {...form.getInputProps('signature.name')}
      />
      <TextInput
        label="Jabatan penanda tangan"
        withAsterisk
        placeholder="Misalnya Direktur atau Pemilik"
        {...form.getInputProps('signature.position')}
      />
    </SimpleGrid>
  );
}

function Couriers({ form }: ShopFormProps): ReactNode {
  return (
    <Loaded query={useRead('regions.couriers', {})} height={160}>
      {(couriers) => (
        <Checkbox.Group
          label="Kurir yang dapat dipilih sekolah"
          withAsterisk
          {...form.getInputProps('couriers')}
        >
          <SimpleGrid cols={4} verticalSpacing="xs" my="xs">
            {couriers.map(({ code, name }) => (
              <Checkbox key={code} value={code} label={name} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
    </Loaded>
  );
}

function Looks({ form }: ShopFormProps): ReactNode {
  return (
    <SimpleGrid cols={2}>
      <OnePhoto
        label="Logo"
        description="Sebaiknya persegi, 228 × 228 piksel."
        value={form.values.image}
        error={form.errors.image}
        onChange={(image) => form.setFieldValue('image', image)}
      />
      <PhotosField
        label="Spanduk"
        wide
        description={`Gambar melebar, paling banyak ${MAX_BANNERS}.`}
        max={MAX_BANNERS}
        value={form.values.banners}
        error={form.errors.banners}
        onChange={(banners) => form.setFieldValue('banners', banners)}
      />
      <TextInput label="Slogan" maxLength={MAX_SLOGAN} {...form.getInputProps('slogan')} />
      <Textarea
        label="Tentang toko"
        rows={2}
        maxLength={MAX_SHOP_DESCRIPTION}
        {...form.getInputProps('note')}
      />
      <TextInput label="Instagram" placeholder="Nama akun" {...form.getInputProps('sosmed.ig')} />
      <TextInput label="Facebook" placeholder="Nama halaman" {...form.getInputProps('sosmed.fb')} />
    </SimpleGrid>
  );
}

interface ShopPart {
  title: string;
  Fields: ComponentType<ShopFormProps>;
  names: readonly (keyof ShopValues)[];
}

export const SHOP_PARTS: readonly ShopPart[] = [
  {
    title: 'Toko',
    Fields: Identity,
    names: ['name', 'slug', 'sellerType', 'businessCategory', 'email', 'phone'],
  },
  {
    title: 'Alamat',
    Fields: Address,
    names: [
      'provinceId',
      'cityId',
      'districtId',
      'villageId',
      'address',
      'postalCode',
      'latitude',
      'longitude',
    ],
  },
  { title: 'Dokumen', Fields: Documents, names: ['documents'] },
  { title: 'Rekening', Fields: BankAndSigner, names: ['bankAccount', 'signature'] },
  { title: 'Kurir', Fields: Couriers, names: ['couriers'] },
  { title: 'Tampilan', Fields: Looks, names: ['image', 'banners', 'slogan', 'note', 'sosmed'] },
];

/** The index of the part that holds a field, or -1. */
export function partOf(path: string): number {
  return SHOP_PARTS.findIndex(({ names }) => names.some((name) => path.split('.')[0] === name));
}
