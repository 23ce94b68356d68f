import { Anchor, Badge, Group, Switch, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ownProductPath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import type { Selection } from '@/renderer/lib/use-selection';
import { Picture } from '@/renderer/ui/picture';
import { Tick } from '@/renderer/ui/selection';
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
    <Table highlightOnHover verticalSpacing={5}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={30}>
            <Tick selection={selection} rows={products} label="Pilih semua di halaman ini" />
          </Table.Th>
          <Table.Th>Produk</Table.Th>
          <Table.Th w={170} visibleFrom="lg">
            Etalase
          </Table.Th>
          <Table.Th w={160} ta="right">
            Harga satuan
          </Table.Th>
          <Table.Td w={110} />
          <Table.Th w={110} ta="right">
            Stok
          </Table.Th>
          <Table.Th w={70}>Dijual</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {products.map((product) => (
          <Table.Tr key={product.id}>
            <Table.Td>
              <Tick selection={selection} rows={[product]} label={`Pilih ${product.name}`} />
            </Table.Td>
            <Table.Td>
              <Group gap="sm" wrap="nowrap">
                <Picture image={product.images[0]} size={36} />
                <div className="wrap-anywhere">
                  <Anchor component={Link} to={ownProductPath(product)} fw={600}>
                    {product.name}
                  </Anchor>{' '}
                  {product.stock === 0 && <Badge color="red">Habis</Badge>}{' '}
                  {product.status === 'archived' && <Badge color="gray">{PRODUCT_STATUSES.archived}</Badge>}
                  <Text size="xs" c="dimmed">
                    {[product.sku, product.categoryName].filter(Boolean).join(' · ')}
                  </Text>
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
      </Table.Tbody>
    </Table>
  );
}
