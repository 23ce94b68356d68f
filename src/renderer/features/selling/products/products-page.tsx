import { IconFileImport, IconPackage, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { useSelection } from '@/renderer/lib/use-selection';
import { Empty } from '@/renderer/ui/empty';
import { FilterSearch, FilterSelect } from '@/renderer/ui/filters';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { ButtonLink } from '@/renderer/ui/presets';
import { PRODUCT_STATUSES } from '@/shared/domain/buying/product-rules';
import { ExportButton } from '../../papers/exports/export-button';
import { ProductBatch } from './product-batch';
import { ProductsTable } from './products-table';

const STATUS_OPTIONS = optionsOf({ '': 'Semua status', ...PRODUCT_STATUSES });

const NO_MATCH = {
  title: 'Tidak ada produk yang cocok',
  description: 'Coba kata kunci atau status lain.',
  link: { to: '/produk-saya', label: 'Tampilkan semua' },
};
const NONE_YET = {
  title: 'Belum ada produk',
  description: 'Produk yang Anda tambahkan akan tampil di katalog sekolah.',
};

export function ProductsPage(): ReactNode {
  const params = useListParams();
  const q = params.get('q');
  const status = params.get('status');
  const products = useRead('products.list', { q, status, page: params.page }, { forget: true });
  const selection = useSelection(products.data?.rows);
  return (
    <>
      <PageHeader title="Produk">
        <FilterSearch label="Cari produk" placeholder="Nama, SKU, atau ISBN" w={220} />
        <FilterSelect name="status" label="Status" w={150} data={STATUS_OPTIONS} />
        <ButtonLink to="/produk-saya/impor" variant="default" leftSection={<IconFileImport size={18} />}>
          Impor
        </ButtonLink>
        <ExportButton what={{ kind: 'products' }} />
        <ButtonLink to="/produk-saya/baru" leftSection={<IconPlus size={16} />}>
          Tambah produk
        </ButtonLink>
      </PageHeader>
      <PagedList
        framed
        query={products}
        params={params}
        noun="produk"
        empty={<Empty icon={<IconPackage />} {...((q ?? status) ? NO_MATCH : NONE_YET)} />}
      >
        {(rows) => <ProductsTable products={rows} selection={selection} />}
      </PagedList>
      <ProductBatch selection={selection} />
    </>
  );
}
