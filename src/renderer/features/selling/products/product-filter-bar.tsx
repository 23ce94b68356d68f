import { Group, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useListParams } from '@/renderer/lib/use-list-params';
import { FilterSearch, FilterSelect } from '@/renderer/ui/filters';
import { PRODUCT_STATUSES } from '@/shared/domain/buying/product-rules';
import { categoriesOf, SORTS } from './product-filters';
import type { Products } from './use-products';

const STATUSES = optionsOf({ '': 'Semua status', ...PRODUCT_STATUSES });
const STOCKS = [
  { value: '', label: 'Semua stok' },
  { value: '0', label: 'Stok habis' },
  ...['10', '50', '100'].map((value) => ({ value, label: `Stok ${value} ke bawah` })),
];
const ORDERS = SORTS.map(({ value, label }) => ({ value, label }));

export function ProductFilterBar({ products: { all, wantAll } }: { products: Products }): ReactNode {
  const chosen = useListParams().get('kategori');
  const categories = categoriesOf(all.data?.rows ?? []);
  // A filter that is on must not look off when the search has nothing in that category.
  if (chosen && !categories.some(({ value }) => value === chosen))
    categories.push({ value: chosen, label: 'Kategori terpilih' });
  return (
    <Group gap="xs" mb="sm">
      <FilterSearch label="Cari produk" placeholder="Nama, SKU, atau ISBN" w={220} />
      <FilterSelect
        name="kategori"
        label="Kategori"
        w={230}
        data={[{ value: '', label: 'Semua kategori' }, ...categories]}
        rightSection={all.isLoading ? <Loader size={14} /> : undefined}
        onDropdownOpen={wantAll}
      />
      <FilterSelect name="stok" label="Sisa stok" w={180} data={STOCKS} />
      <FilterSelect name="status" label="Status" w={150} data={STATUSES} />
      <FilterSelect name="urut" label="Urutan" w={180} data={ORDERS} />
    </Group>
  );
}
