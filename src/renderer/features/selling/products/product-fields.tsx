import { Checkbox, Group, SegmentedControl, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useRead } from '@/renderer/lib/use-read';
import { CountInput } from '@/renderer/ui/count-input';
import { Section } from '@/renderer/ui/layout';
import { ListSelect } from '@/renderer/ui/list-select';
import { PhotosField } from '@/renderer/ui/photos-field';
import {
  MAX_DESCRIPTION,
  MAX_PRODUCT_DETAIL,
  MAX_PRODUCT_NAME,
  MAX_PRODUCT_PHOTOS,
  MAX_SKU,
  MAX_UNIT,
} from '@/shared/domain/buying/product-rules';
import { CategoryField } from './category-field';
import { IsbnField } from './isbn-field';
import { PriceFields } from './price-fields';
import type { ProductFormProps } from './product-values';

const KINDS = optionsOf({ 'Non Buku': 'Barang', Buku: 'Buku', Jasa: 'Jasa' });
const SIDES = { l: 'Panjang (cm)', w: 'Lebar (cm)', h: 'Tinggi (cm)' };

export function ProductFields({ form }: ProductFormProps): ReactNode {
  const { values } = form;
  const showcases = useRead('showcases.list', {});
  const count = (name: 'stock' | 'minOrder' | 'weight', label: string): ReactNode => (
    <CountInput label={label} withAsterisk {...form.getInputProps(name)} />
  );
  const tick = (
    name: 'isDomestic' | 'isUmkm' | 'isSecondhand' | 'withShippingCost',
    label: string,
  ): ReactNode => <Checkbox label={label} {...form.getInputProps(name, { type: 'checkbox' })} />;

  return (
    <>
      <Section
        title="Produk"
        aside={
          <SegmentedControl
            size="xs"
            aria-label="Jenis produk"
            data={KINDS}
            {...form.getInputProps('kind')}
          />
        }
      >
        <Stack gap="sm">
          {values.kind === 'Buku' && <IsbnField form={form} />}
          <TextInput
            label="Nama produk"
            withAsterisk
            maxLength={MAX_PRODUCT_NAME}
            {...form.getInputProps('name')}
          />
          <SimpleGrid cols={2} verticalSpacing="sm">
            <CategoryField form={form} />
            <ListSelect
              label="Etalase"
              placeholder="Tanpa etalase"
              clearable
              clearButtonProps={{ 'aria-label': 'Lepas dari etalase' }}
              query={showcases}
              value={values.showcaseId}
              error={form.errors.showcaseId}
              onChange={(id) => form.setFieldValue('showcaseId', id)}
            />
            <TextInput
              label="SKU"
              description="Kode barang di toko Anda."
              maxLength={MAX_SKU}
              {...form.getInputProps('sku')}
            />
            <TextInput
              label={values.kind === 'Buku' ? 'Penerbit' : 'Merek'}
              placeholder="UMUM"
              maxLength={MAX_PRODUCT_DETAIL}
              {...form.getInputProps('brand')}
            />
          </SimpleGrid>
          <Textarea
            label="Deskripsi"
            withAsterisk
            rows={4}
            maxLength={MAX_DESCRIPTION}
            {...form.getInputProps('description')}
          />
          <PhotosField
            label="Foto produk"
            description={`Paling banyak ${MAX_PRODUCT_PHOTOS}. Yang pertama tampil di katalog.`}
            max={MAX_PRODUCT_PHOTOS}
            value={values.images}
            error={form.errors.images}
            onChange={(images) => form.setFieldValue('images', images)}
          />
        </Stack>
      </Section>
      <Section title="Harga">
        <PriceFields form={form} />
      </Section>
      <Section title="Stok dan pengiriman">
        <SimpleGrid cols={4} verticalSpacing="sm">
          {count('stock', 'Stok')}
          <TextInput
            label="Satuan"
            placeholder="buah, rim, paket"
            maxLength={MAX_UNIT}
            {...form.getInputProps('unit')}
          />
          {count('minOrder', 'Pesanan minimal')}
          <TextInput label="Garansi" maxLength={MAX_PRODUCT_DETAIL} {...form.getInputProps('warranty')} />
          {values.kind !== 'Jasa' && (
            <>
              {count('weight', 'Berat (gram)')}
              {Object.entries(SIDES).map(([side, label]) => (
                <TextInput
                  key={side}
                  label={label}
                  inputMode="decimal"
                  maxLength={8}
                  {...form.getInputProps(`dimension.${side}`)}
                />
              ))}
            </>
          )}
        </SimpleGrid>
        <Group mt="md" gap="lg">
          {tick('isDomestic', 'Produk dalam negeri')}
          {tick('isUmkm', 'Produk UMKM')}
          {values.kind !== 'Jasa' && tick('isSecondhand', 'Barang bekas')}
          {values.kind !== 'Jasa' && tick('withShippingCost', 'Harga sudah termasuk ongkos kirim')}
        </Group>
      </Section>
    </>
  );
}
