import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader } from '@/renderer/ui/layout';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { ExportButton } from '../../papers/exports/export-button';
import { SheetImport } from '../../papers/sheets/sheet-import';
import { ImportReview } from './import-review';
import { useProductImport } from './use-product-import';

const INTRO = 'Produk dikenali dari ID atau SKU-nya. Hanya sel yang terisi yang mengubah produk.';

export function ProductImportPage(): ReactNode {
  const flow = useProductImport();
  const { shown } = flow;
  return (
    <>
      <PageHeader
        title="Impor produk"
        subtitle={shown?.source ?? INTRO}
        parent={{ to: '/produk-saya', label: 'Produk' }}
      >
        {!shown && <ExportButton what={{ kind: 'productTemplate' }} label="Unduh templat" />}
      </PageHeader>
      {shown ? (
        <ImportReview key={String(shown.hasRun)} shown={shown} flow={flow} />
      ) : (
        <Paper withBorder p="md">
          <SheetImport
            label="Pilih berkas produk"
            columns={PRODUCT_COLUMNS}
            onTable={(table, source) => void flow.preview({ table, source, replacePhotos: false })}
          />
        </Paper>
      )}
      <TaskDialog
        title={shown ? 'Mengimpor produk' : 'Memeriksa berkas'}
        task={flow.task}
        cancelLabel="Hentikan"
      />
    </>
  );
}
