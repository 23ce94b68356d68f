import { Paper, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader } from '@/renderer/ui/layout';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { showError } from '@/renderer/ui/toast';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { ExportButton } from '../../papers/exports/export-button';
import { SheetImport } from '../../papers/sheets/sheet-import';
import { ImportNotices } from './import-notices';
import { ImportQuestions } from './import-questions';
import { ImportReview } from './import-review';
import classes from './import-rows.module.css';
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
        <Stack gap="sm" className={classes.review}>
          {!shown.hasRun && <ImportNotices shown={shown} flow={flow} />}
          {shown.rows.some(({ questions }) => questions) ? (
            <ImportQuestions key={JSON.stringify(shown.choices)} shown={shown} flow={flow} />
          ) : (
            <ImportReview key={String(shown.hasRun)} shown={shown} flow={flow} />
          )}
        </Stack>
      ) : (
        <Paper withBorder p="md">
          <SheetImport
            label="Pilih berkas produk"
            columns={PRODUCT_COLUMNS}
            onTable={(...picked) => void flow.open(...picked).catch(showError)}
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
