import { IconFileImport, IconPackage, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useSelection } from '@/renderer/lib/use-selection';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink } from '@/renderer/ui/presets';
import { ExportButton } from '../../papers/exports/export-button';
import { ProductBatch } from './product-batch';
import { ProductFilterBar } from './product-filter-bar';
import { ProductsTable } from './products-table';
import { useProducts } from './use-products';

const NO_MATCH = {
  title: 'Tidak ada produk yang cocok',
  description: 'Coba kata kunci atau saringan lain.',
  link: { to: '/produk-saya', label: 'Tampilkan semua' },
};
const NONE_YET = {
  title: 'Belum ada produk',
  description: 'Produk yang Anda tambahkan akan tampil di katalog sekolah.',
};

export function ProductsPage(): ReactNode {
  const params = useListParams();
  const products = useProducts(params);
  const selection = useSelection(products.page.data?.rows);
  return (
    <>
      <PageHeader title="Produk">
        <ButtonLink to="/produk-saya/impor" variant="default" leftSection={<IconFileImport size={18} />}>
          Impor
        </ButtonLink>
        <ExportButton what={{ kind: 'products' }} />
        <ButtonLink to="/produk-saya/baru" leftSection={<IconPlus size={16} />}>
          Tambah produk
        </ButtonLink>
      </PageHeader>
      <ProductFilterBar products={products} />
      <PagedList
        framed
        query={products.page}
        params={params}
        noun="produk"
        empty={<Empty icon={<IconPackage />} {...(products.isFiltered ? NO_MATCH : NONE_YET)} />}
      >
        {(rows) => <ProductsTable products={rows} selection={selection} />}
      </PagedList>
      <ProductBatch selection={selection} products={products} />
    </>
  );
}
