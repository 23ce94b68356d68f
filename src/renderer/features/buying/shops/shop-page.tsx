import { Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { IconBox, IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router';
import { failureOf } from '@/renderer/lib/bridge';
import { optionsFrom } from '@/renderer/lib/options';
import { idInReference, shopPath } from '@/renderer/lib/paths';
import { useListParams, type ListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { FilterSearch, FilterSelect } from '@/renderer/ui/filters';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { PagedList } from '@/renderer/ui/pager';
import type { Shop } from '@/shared/api/shapes/shop';
import { courierName } from '@/shared/domain/orders/couriers';
import { PackageList } from '../catalogue/packages';
import { ProductGrid } from '../catalogue/product-grid';
import { ReviewList } from '../catalogue/review-list';
import { sortIn, SortSelect } from '../catalogue/sort-select';
import { ShopHeader } from './shop-header';

interface TabProps {
  shop: Shop;
  params: ListParams;
}

function Goods({ shop: { id: merchantId }, params }: TabProps): ReactNode {
  const q = params.get('q');
  const etalase = params.get('etalase');
  const showcases = useRead('shops.showcases', { merchantId }, { quiet: true }).data ?? [];
  const options = [{ value: '', label: 'Semua etalase' }, ...optionsFrom(showcases)];
  const products = useRead('shops.products', {
    merchantId,
    q,
    etalase,
    sort: sortIn(params),
    page: params.page,
  });
  return (
    <>
      <Group gap="xs" mb="sm">
        <FilterSelect name="etalase" label="Etalase" w={240} mr="auto" data={options} />
        <FilterSearch label="Cari di toko ini" />
        <SortSelect params={params} />
      </Group>
      <PagedList
        query={products}
        params={params}
        noun="barang"
        empty={
          <Empty
            icon={<IconSearchOff />}
            title="Produk tidak ditemukan!"
            description="Coba kata lain, atau semua etalase."
          />
        }
      >
        {(rows) => <ProductGrid products={rows} />}
      </PagedList>
    </>
  );
}

function Packages({ shop }: TabProps): ReactNode {
  return (
    <Loaded query={useRead('catalogue.packages', { merchantId: shop.id })} height={160}>
      {(packages) =>
        packages.length > 0 ? (
          <PackageList packages={packages} />
        ) : (
          <Empty
            icon={<IconBox />}
            title="Belum ada paket"
            description="Toko ini menjual barangnya satu per satu."
          />
        )
      }
    </Loaded>
  );
}

function Reviews({ shop, params }: TabProps): ReactNode {
  const reviews = useRead('shops.reviews', { merchantId: shop.id, page: params.page });
  return (
    <Paper withBorder p="md">
      <ReviewList query={reviews} params={params} />
    </Paper>
  );
}

function Notes({ shop }: TabProps): ReactNode {
  const own = [
    { id: 'about', title: 'Tentang toko', content: shop.note },
    {
      id: 'couriers',
      title: 'Kurir',
      content: [...new Set([...shop.couriers, ...shop.apiCouriers])].map(courierName).join(', '),
    },
  ];
  return (
    <Loaded query={useRead('shops.notes', { merchantId: shop.id })} height={160}>
      {(notes) => (
        <Stack gap="sm">
          {[...own, ...notes].map(
            ({ id, title, content }) =>
              content && (
                <Section key={id} title={title ?? 'Catatan'}>
                  <Text style={{ whiteSpace: 'pre-line' }}>{content}</Text>
                </Section>
              ),
          )}
        </Stack>
      )}
    </Loaded>
  );
}

const TABS = [
  { value: 'barang', label: 'Barang', content: Goods },
  { value: 'paket', label: 'Paket', content: Packages },
  { value: 'ulasan', label: 'Ulasan', content: Reviews },
  { value: 'catatan', label: 'Catatan toko', content: Notes },
];

function ShopTabs({ shop }: { shop: Shop }): ReactNode {
  const params = useListParams();
  const { pathname, search } = useLocation();
  // A link made from an id alone cannot know the shop's type.
  if (pathname.split('/')[1] !== shopPath(shop).split('/')[1])
    return <Navigate to={shopPath(shop) + search} replace />;
  const current = TABS.find(({ value }) => value === params.get('tab'))?.value ?? 'barang';
  return (
    <Stack gap="sm">
      <ShopHeader shop={shop} />
      <Tabs value={current} keepMounted={false} onChange={(tab) => params.set({ tab })}>
        <Tabs.List mb="sm">
          {TABS.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ value, content: Content }) => (
          <Tabs.Panel key={value} value={value}>
            <Content shop={shop} params={params} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Stack>
  );
}

export function ShopPage(): ReactNode {
  const { reference = '' } = useParams();
  const details = useRead('shops.details', { merchantId: idInReference(reference) ?? reference });
  if (details.isError && failureOf(details.error).kind === 'not-found') {
    return (
      <Empty
        icon={<IconSearchOff />}
        title="Toko tidak ditemukan"
        description="Toko ini mungkin sudah tutup."
        link={{ to: '/toko', label: 'Lihat semua toko' }}
      />
    );
  }
  return (
    <Loaded query={details} height={480}>
      {(shop) => <ShopTabs shop={shop} />}
    </Loaded>
  );
}
