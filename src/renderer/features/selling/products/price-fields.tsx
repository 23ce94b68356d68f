import { Button, Checkbox, CloseButton, Group, Input, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useServer, useDialect } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { MoneyInput } from '@/renderer/ui/money-input';
import { PRICED_ZONES } from '@/shared/domain/buying/pricing';
import { MAX_WHOLESALES } from '@/shared/domain/buying/product-rules';
import { formatRupiah, parseRupiah } from '@/shared/domain/money';
import { priceForSchools } from '@/shared/domain/selling/price-doubts';
import type { ProductFormProps } from './product-values';

export function PriceFields({ form }: ProductFormProps): ReactNode {
  const { taxPercent } = useServer();
  const { price, taxed, wholesales } = form.values;
  const parsed = parseRupiah(price);
  const shown = parsed.ok && formatRupiah(priceForSchools({ price: parsed.amount, taxed }, taxPercent));
  // A zone that this backend lacks is offered only to a product that has a price for it.
  const unusual = useDialect().lackedZones;
  const zones = PRICED_ZONES.filter(
    (zone) => !unusual.includes(zone) || form.getInitialValues().zonePrices[zone] !== '',
  );

  return (
    <Stack>
      <SimpleGrid cols={2}>
        <MoneyInput
          label="Harga satuan sebelum pajak"
          withAsterisk
          description={shown && `Sekolah melihat ${shown}.`}
          {...form.getInputProps('price')}
        />
        <Checkbox
          mt={32}
          label={`Kena PPN ${taxPercent}%`}
          {...form.getInputProps('taxed', { type: 'checkbox' })}
        />
      </SimpleGrid>
      <Input.Wrapper
        label="Harga per zona"
        labelElement="div"
        description="Zona yang kosong memakai harga satuan."
      >
        <SimpleGrid cols={3} spacing="xs" verticalSpacing={4} mb={4}>
          {zones.map((zone) => (
            <MoneyInput
              key={zone}
              size="xs"
              label={`Zona ${zone}`}
              {...form.getInputProps(`zonePrices.${zone}`)}
            />
          ))}
        </SimpleGrid>
      </Input.Wrapper>
      <Input.Wrapper label="Harga grosir" labelElement="div" error={form.errors.wholesales}>
        <Stack gap={6} align="flex-start">
          {wholesales.map((_tier, index) => (
            <Group key={index} gap="xs" align="flex-start" wrap="nowrap">
              <Text mt={7}>Mulai</Text>
              <CountInput
                w={150}
                aria-label={`Jumlah grosir ${index + 1}`}
                placeholder="Jumlah"
                {...form.getInputProps(`wholesales.${index}.quantity`)}
              />
              <MoneyInput
                w={220}
                aria-label={`Harga grosir ${index + 1}`}
                {...form.getInputProps(`wholesales.${index}.price`)}
              />
              <CloseButton
                mt={4}
                aria-label={`Hapus grosir ${index + 1}`}
                onClick={() => form.removeListItem('wholesales', index)}
              />
            </Group>
          ))}
          {wholesales.length < MAX_WHOLESALES && (
            <Button
              variant="default"
              size="xs"
              onClick={() => form.insertListItem('wholesales', { quantity: '', price: '' })}
            >
              Tambah harga grosir
            </Button>
          )}
        </Stack>
      </Input.Wrapper>
    </Stack>
  );
}
