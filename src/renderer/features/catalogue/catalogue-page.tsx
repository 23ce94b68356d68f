import { Select } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ProductSort } from '@/shared/api/catalogue';
import { useListParams } from '../../lib/use-list-params';
import { useRead } from '../../lib/use-read';
import { Empty } from '../../ui/empty';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { Pager } from '../../ui/pager';
import { ProductGrid } from './product-grid';

const SORTS: { value: ProductSort; label: string }[] = [
  { value: 'latest', label: 'Terbaru' },
  { value: 'cheapest', label: 'Termurah' },
  { value: 'best_selling', label: 'Terlaris' },
  { value: 'most_expensive', label: 'Termahal' },
];

export function CataloguePage(): ReactNode {
  const params = useListParams();
  const q = params.get('q');
  const cat = params.get('cat');
  const sort = SORTS.find(({ value }) => value === params.get('sort'))?.value;
  const products = useRead('catalogue.products', { q, cat, sort, page: params.page }, { keepPrevious: true });
  const categories = useRead('catalogue.categories', {}, { quiet: true }).data ?? [];

  return (
    <>
      <PageHeader title="Katalog" subtitle={q && `Hasil pencarian “${q}”`}>
        <Select
          aria-label="Kategori"
          w={230}
          value={cat ?? ''}
          data={[
            { value: '', label: 'Semua kategori' },
            ...categories.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(value) => params.set({ cat: value })}
        />
        <Select
          aria-label="Urutan"
          w={150}
          value={sort ?? ''}
          data={[{ value: '', label: 'Paling sesuai' }, ...SORTS]}
          onChange={(value) => params.set({ sort: value })}
        />
      </PageHeader>
      <Loaded query={products} height={560}>
        {(list) => (
          <>
            {list.rows.length > 0 ? (
              <ProductGrid products={list.rows} />
            ) : (
              <Empty
                icon={<IconSearchOff />}
                title="Produk tidak ditemukan!"
                description="Coba kata yang lebih umum, atau cari di semua kategori."
                link={{ to: '/katalog', label: 'Lihat semua barang' }}
              />
            )}
            <Pager list={list} params={params} noun="barang" />
          </>
        )}
      </Loaded>
    </>
  );
}
