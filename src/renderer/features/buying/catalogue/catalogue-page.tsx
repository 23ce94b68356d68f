import { Box, Button, Group } from '@mantine/core';
import { IconBook2, IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink } from '@/renderer/ui/presets';
import { FILTER_NAMES, FilterBox, filtersIn } from './filter-box';
import { ProductGrid } from './product-grid';
import { sortIn, SortSelect } from './sort-select';

export function CataloguePage(): ReactNode {
  const params = useListParams();
  const q = params.get('q');
  const products = useRead('catalogue.products', {
    ...filtersIn(params),
    q,
    sort: sortIn(params),
    page: params.page,
  });

  return (
    <>
      <PageHeader title="Katalog" subtitle={q && `Hasil pencarian “${q}”`}>
        {FILTER_NAMES.some(params.get) && (
          <Button
            variant="subtle"
            onClick={() => params.set(Object.fromEntries(FILTER_NAMES.map((name) => [name, null])))}
          >
            Hapus filter
          </Button>
        )}
        <ButtonLink to="/buku" variant="default" leftSection={<IconBook2 size={18} />}>
          Cek ISBN
        </ButtonLink>
        <SortSelect params={params} />
      </PageHeader>
      <Group align="flex-start" wrap="nowrap">
        <FilterBox params={params} />
        <Box flex={1} miw={0}>
          <PagedList
            query={products}
            height={560}
            params={params}
            noun="barang"
            empty={
              <Empty
                icon={<IconSearchOff />}
                title="Produk tidak ditemukan!"
                description="Coba kata yang lebih umum, atau kurangi filternya."
                link={{ to: '/katalog', label: 'Lihat semua barang' }}
              />
            }
          >
            {(rows) => <ProductGrid products={rows} />}
          </PagedList>
        </Box>
      </Group>
    </>
  );
}
