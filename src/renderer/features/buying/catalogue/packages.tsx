import { Button, Group, Modal, SimpleGrid, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { productPath } from '@/renderer/lib/paths';
import { returnHere } from '@/renderer/lib/return-path';
import { useAccount } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Totals } from '@/renderer/ui/facts';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { Picture, Pictured } from '@/renderer/ui/picture';
import { ButtonLink, Caption, TextLink } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { ProductPackage } from '@/shared/api/catalogue';
import { isOnSale, NOT_ON_SALE } from '@/shared/domain/buying/product-rules';
import { formatNumber, sumKnown, type Rupiah } from '@/shared/domain/money';
import { usePricing, type Pricing } from '../use-pricing';
import { Tile } from './tile';

function totalOf({ items }: ProductPackage, { unitPrice }: Pricing): Rupiah | null {
  const lines = items.map(({ product, quantity }) => {
    const unit = unitPrice(product, quantity);
    return unit === null ? null : unit * quantity;
  });
  return items.length === 0 ? null : sumKnown(lines);
}

function PackageContents({ packageId }: { packageId: string }): ReactNode {
  const contents = useRead('catalogue.package', { packageId });
  const add = useWrite('carts.addPackage', { success: 'Paket masuk ke keranjang' });
  const pricing = usePricing();
  const role = useAccount()?.role;
  const navigate = useNavigate();
  const location = useLocation();

  async function addToCart(): Promise<void> {
    if ((await add.run({ packageId })).outcome === 'done') await navigate('/cart');
  }

  return (
    <Loaded query={contents} height={200}>
      {(found) => (
        <>
          <Text c="dimmed">{found.description}</Text>
          <DataTable mb="xs">
            {found.items.map(({ product, quantity }) => (
              <Table.Tr key={product.id}>
                <Table.Td pl={0}>
                  <Pictured image={product.images[0]} size={40}>
                    <TextLink to={productPath(product)}>{product.name}</TextLink>
                    <Caption>{pricing.taxLabel(product)}</Caption>
                    {!isOnSale(product.status) && (
                      <Text size="xs" c="red" fw={600}>
                        {NOT_ON_SALE}, jadi paket ini belum dapat dipesan
                      </Text>
                    )}
                  </Pictured>
                </Table.Td>
                <Table.Td ta="right">{`${formatNumber(quantity)} ${product.unit ?? ''} ×`}</Table.Td>
                <MoneyCell pr={0} amount={pricing.unitPrice(product, quantity)} />
              </Table.Tr>
            ))}
          </DataTable>
          <Totals
            lines={{}}
            total={totalOf(found, pricing)}
            totalLabel="Total termasuk pajak, sebelum ongkos kirim"
          />
          <Group justify="flex-end" mt="md">
            {role === 'buyer' && (
              <Button
                loading={add.pending}
                disabled={!found.items.every(({ product }) => isOnSale(product.status))}
                onClick={() => void addToCart()}
              >
                Masukkan paket ke keranjang
              </Button>
            )}
            {role === undefined && (
              <ButtonLink to="/masuk" state={returnHere(location)}>
                Masuk untuk memesan
              </ButtonLink>
            )}
          </Group>
        </>
      )}
    </Loaded>
  );
}

export function PackageList({ packages }: { packages: ProductPackage[] }): ReactNode {
  const pricing = usePricing();
  const [opened, setOpened] = useState<ProductPackage | null>(null);
  return (
    <>
      <SimpleGrid minColWidth={230} autoFlow="auto-fill" spacing="xs" verticalSpacing="xs">
        {packages.map((each) => (
          <Tile
            key={each.id}
            name={each.name}
            picture={<Picture image={each.image ?? each.items[0]?.product.images[0]} size={52} />}
            onClick={() => setOpened(each)}
          >
            {each.items.length > 0 && (
              <>
                <Money amount={totalOf(each, pricing)} />
                <Caption>termasuk pajak</Caption>
              </>
            )}
          </Tile>
        ))}
      </SimpleGrid>
      {opened && (
        <Modal opened size="lg" title={opened.name ?? 'Paket'} onClose={() => setOpened(null)}>
          <PackageContents packageId={opened.id} />
        </Modal>
      )}
    </>
  );
}
