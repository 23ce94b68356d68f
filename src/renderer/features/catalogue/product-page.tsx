import { Badge, Group, Paper, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Product } from '@/shared/api/shapes/product';
import { formatNumber } from '@/shared/domain/money';
import { useRead } from '../../lib/use-read';
import { Facts } from '../../ui/facts';
import { Columns, PageHeader, Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { Money } from '../../ui/money';
import { Picture } from '../../ui/picture';
import { BuyBox } from './buy-box';
import { usePricing } from './use-pricing';

function WholesaleTable({ product }: { product: Product }): ReactNode {
  const { unitPrice } = usePricing();
  const tiers = product.prices?.wholesales ?? [];
  if (tiers.length === 0) return null;
  return (
    <Table withTableBorder maw={320} verticalSpacing={4} aria-label="Harga grosir">
      <Table.Tbody>
        {tiers.map(({ quantity }) => (
          <Table.Tr key={quantity}>
            <Table.Td>
              Mulai {formatNumber(quantity)} {product.unit}
            </Table.Td>
            <Table.Td ta="right">
              <Money amount={unitPrice(product, quantity)} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function ProductDetails({ product }: { product: Product }): ReactNode {
  const { unitPrice, taxLabel } = usePricing();
  return (
    <>
      <PageHeader title={product.name} parent={{ to: '/katalog', label: 'Katalog' }} />
      <Columns sticky side={<BuyBox product={product} />}>
        <Paper withBorder p="md">
          <Group align="flex-start" wrap="nowrap" gap="lg">
            <Picture image={product.images[0]} size={280} alt={product.name} />
            <Stack gap="sm" flex={1} miw={0}>
              <div>
                <Money amount={unitPrice(product)} fz={26} fw={700} />
                {product.unit && <Text span c="dimmed">{` /${product.unit}`}</Text>}
                <Text size="xs" c="dimmed">
                  {taxLabel(product)}
                </Text>
              </div>
              <Group gap={6}>
                {product.isDomestic && <Badge>Produk dalam negeri</Badge>}
                {product.isUmkm && <Badge color="green">UMKM</Badge>}
                {product.isSecondhand && <Badge color="orange">Bekas</Badge>}
              </Group>
              <WholesaleTable product={product} />
              <Facts
                facts={{
                  Penjual: [product.merchantName, product.cityName].filter(Boolean).join(', '),
                  Kategori: product.categoryName,
                  Merek: product.brand,
                  ISBN: product.isbn,
                  Berat: !!product.weight && `${formatNumber(product.weight)} gram`,
                  Garansi: product.warranty,
                }}
              />
            </Stack>
          </Group>
        </Paper>
        <Section title="Deskripsi">
          <Text style={{ whiteSpace: 'pre-line' }}>
            {product.description ?? 'Penjual belum menulis deskripsi.'}
          </Text>
        </Section>
      </Columns>
    </>
  );
}

export function ProductPage(): ReactNode {
  const { reference = '' } = useParams();
  const product = useRead('catalogue.product', {
    productId: reference.slice(reference.lastIndexOf('.') + 1),
  });
  return (
    <Loaded query={product} height={480}>
      {(found) => <ProductDetails product={found} />}
    </Loaded>
  );
}
