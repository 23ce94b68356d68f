import { Badge, Group, Switch, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ownProductPath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import type { Selection } from '@/renderer/lib/use-selection';
import { DataTable } from '@/renderer/ui/data-table';
import { Picture } from '@/renderer/ui/picture';
import { Tick } from '@/renderer/ui/selection';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { PRODUCT_STATUSES } from '@/shared/domain/buying/product-rules';
import { FigureCell } from './figure-cell';

function StatusSwitch({ product: { id, name, status } }: { product: OwnProduct }): ReactNode {
  const setStatus = useWrite('products.setStatus');
  const isOn = status === 'available';
  return (
    <>
      <Switch
        size="xs"
        aria-label={`Jual ${name}`}
        checked={isOn}
        disabled={setStatus.pending}
        onChange={() => void setStatus.run({ productId: id, status: isOn ? 'unavailable' : 'available' })}
      />
      {!Object.hasOwn(PRODUCT_STATUSES, status) && <Text size="xs">{status}</Text>}
    </>
  );
}

function priceNotes({ prices, taxed }: OwnProduct): string {
  const hasZones = Object.values(prices?.zonePrices ?? {}).some((price) => price && price !== prices?.price);
  const discount = prices?.discountPercent && `diskon ${prices.discountPercent.toLocaleString('id-ID')}%`;
  return [
    taxed ? '+PPN' : 'Bebas pajak',
    hasZones && 'zona',
    !!prices?.wholesales.length && 'grosir',
    discount,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ProductsTable({
  products,
  selection,
}: {
  products: OwnProduct[];
  selection: Selection<OwnProduct>;
}): ReactNode {
  const showcases = useRead('showcases.list', {}, { quiet: true }).data;
  return (
    <DataTable
      highlightOnHover
      verticalSpacing={5}
      head={[
        { title: <Tick selection={selection} rows={products} label="Pilih semua di halaman ini" />, w: 30 },
        'Produk',
        { title: 'Etalase', w: 170, visibleFrom: 'lg' },
        { title: 'Harga satuan', w: 160, ta: 'right' },
        { w: 110 },
        { title: 'Stok', w: 110, ta: 'right' },
        { title: 'Dijual', w: 70 },
      ]}
    >
      {products.map((product) => (
        <Table.Tr key={product.id}>
          <Table.Td>
            <Tick selection={selection} rows={[product]} label={`Pilih ${product.name}`} />
          </Table.Td>
          <Table.Td>
            <Group gap="sm" wrap="nowrap">
              <Picture image={product.images[0]} size={36} />
              <div className="wrap-anywhere">
                <TextLink to={ownProductPath(product)} fw={600}>
                  {product.name}
                </TextLink>{' '}
                {product.stock === 0 && <Badge color="red">Habis</Badge>}{' '}
                {product.status === 'archived' && <Badge color="gray">{PRODUCT_STATUSES.archived}</Badge>}
                <Caption>{[product.sku, product.categoryName].filter(Boolean).join(' · ')}</Caption>
              </div>
            </Group>
          </Table.Td>
          <Table.Td visibleFrom="lg" className="wrap-anywhere">
            {showcases?.find(({ id }) => id === product.showcaseId)?.name}
          </Table.Td>
          <Table.Td>
            <FigureCell product={product} field="price" />
          </Table.Td>
          <Table.Td px={0} fz="xs" c="dimmed">
            {priceNotes(product)}
          </Table.Td>
          <Table.Td>
            <FigureCell product={product} field="stock" />
          </Table.Td>
          <Table.Td>
            <StatusSwitch product={product} />
          </Table.Td>
        </Table.Tr>
      ))}
    </DataTable>
  );
}
