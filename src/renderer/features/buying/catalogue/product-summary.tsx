import { Badge, Group, Paper, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccount } from '@/renderer/lib/session';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Facts } from '@/renderer/ui/facts';
import { Money } from '@/renderer/ui/money';
import { Stars } from '@/renderer/ui/stars';
import { Caption } from '@/renderer/ui/presets';
import type { Product } from '@/shared/api/shapes/product';
import { zonePrice } from '@/shared/domain/buying/pricing';
import { formatDateTime } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import { usePricing } from '../use-pricing';
import { Gallery } from './gallery';
import { LastPaid } from './last-paid';

function WholesaleTable({ product }: { product: Product }): ReactNode {
  const { unitPrice } = usePricing();
  const tiers = product.prices?.wholesales ?? [];
  if (tiers.length === 0) return null;
  return (
    <DataTable withTableBorder maw={320} verticalSpacing={4} aria-label="Harga grosir">
      {tiers.map(({ quantity }) => (
        <Table.Tr key={quantity}>
          <Table.Td>
            Grosir mulai {formatNumber(quantity)} {product.unit}
          </Table.Td>
          <MoneyCell amount={unitPrice(product, quantity)} />
        </Table.Tr>
      ))}
    </DataTable>
  );
}

/** Says whose price this is, when the product's price differs by zone. */
function useZoneNote({ prices }: Product): string | null {
  const zone = useBuyer()?.school?.zone ?? null;
  if (!prices || !Object.values(prices.zonePrices).some((price) => price && price !== prices.price))
    return null;
  if (zone === null) return 'Harga berbeda menurut zona sekolah';
  return zonePrice(prices, zone) === prices.price
    ? `Harga umum, berlaku di zona ${zone}`
    : `Harga untuk zona ${zone}`;
}

export function ProductSummary({ product }: { product: Product }): ReactNode {
  const { unitPrice, saleOf, taxLabel } = usePricing();
  const zoneNote = useZoneNote(product);
  const isSchool = useAccount()?.role === 'buyer';
  const sale = saleOf(product);
  const { dimension: size } = product;
  return (
    <Paper component="section" aria-label="Ringkasan barang" withBorder p="md">
      <Group align="flex-start" wrap="nowrap" gap="lg">
        <Gallery images={product.images} name={product.name} />
        <Stack gap="sm" flex={1} miw={0}>
          <div>
            <Money amount={unitPrice(product)} fz={26} fw={700} />
            {product.unit && <Text span c="dimmed">{` /${product.unit}`}</Text>}
            {sale && <Money amount={sale.before} c="dimmed" td="line-through" ml={6} />}
            <Caption>{[taxLabel(product), zoneNote].filter(Boolean).join(' · ')}</Caption>
            {sale && (
              <Text size="xs" c="red" fw={600}>
                {sale.label}
                {sale.isFlash &&
                  product.flashSaleEndsAt &&
                  ` sampai ${formatDateTime(product.flashSaleEndsAt)} WIB`}
              </Text>
            )}
            {isSchool && <LastPaid product={product} />}
          </div>
          <Group gap={6}>
            <Stars rating={product.rating} count={product.reviewCount} />
            {product.isDomestic && <Badge>Produk dalam negeri</Badge>}
            {product.isUmkm && <Badge color="green">UMKM</Badge>}
            {product.isSecondhand && <Badge color="orange">Bekas</Badge>}
            {product.withShippingCost && <Badge color="gray">Termasuk ongkos kirim</Badge>}
          </Group>
          <WholesaleTable product={product} />
          <Facts
            facts={{
              Kategori: product.categoryName,
              Merek: product.brand,
              ISBN: product.isbn,
              'Minimal beli':
                product.minOrder > 1 && `${formatNumber(product.minOrder)} ${product.unit ?? ''}`,
              Berat: !!product.weight && `${formatNumber(product.weight)} gram`,
              Ukuran:
                !!size?.l &&
                `${[size.l, size.w, size.h].map((side) => String(side ?? 0).replace('.', ',')).join(' × ')} cm`,
              Garansi: product.warranty,
              Terjual: !!product.sold && formatNumber(product.sold),
            }}
          />
        </Stack>
      </Group>
    </Paper>
  );
}
