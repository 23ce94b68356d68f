import { Button, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { withQuery } from '@/renderer/lib/paths';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { BLANK_PRODUCT, detailsOf } from '@/shared/api/shapes/product-details';
import { toFormPaths } from '../../lib/field-errors';
import { idInReference, productPath } from '../../lib/paths';
import { useActiveId } from '../../lib/session';
import { useDraft } from '../../lib/use-draft';
import { useRead } from '../../lib/use-read';
import { useWrite } from '../../lib/use-write';
import { showFirstError } from '../../ui/form-errors';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { SaveBar } from '../../ui/save-bar';
import { showError } from '../../ui/toast';
import { editProduct } from './edit-product';
import { ProductFields } from './product-fields';
import {
  changesIn,
  productDraft,
  readValues,
  RENAMED,
  valuesOf,
  type ProductDraft,
  type ProductValues,
} from './product-values';

const LIST = { to: '/produk-saya', label: 'Semua produk' };

/** An SKU lets the app find the product again when the answer to saving it is lost. */
const newSku = (): string => `P-${crypto.randomUUID().slice(0, 8).toUpperCase()}`;

function startingValues(product: OwnProduct | null): ProductValues {
  return product
    ? valuesOf(detailsOf(product), product.categoryName ?? 'Kategori sekarang')
    : valuesOf({ ...BLANK_PRODUCT, sku: newSku() }, '');
}

interface FormProps {
  product: OwnProduct | null;
  saved: ProductDraft | null;
  keep: (draft: ProductDraft | null) => void;
}

function ProductForm({ product, saved, keep }: FormProps): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const create = useWrite('products.create', { success: 'Produk ditambahkan' });
  const update = useWrite('products.update', { success: 'Produk disimpan' });
  const [before] = useState(() => saved?.before ?? startingValues(product));
  const form = useForm<ProductValues>({
    initialValues: saved?.values ?? before,
    onValuesChange: (values) => keep({ before, values }),
    validate: (values) => readValues(values).problems,
  });

  function onInvalid(fields: Record<string, string>): boolean {
    const problems = toFormPaths(fields, RENAMED);
    form.setErrors(problems);
    showFirstError();
    return Object.keys(problems).every(
      (path) => typeof form.getValues()[path as keyof ProductValues] === 'string',
    );
  }

  async function leave(): Promise<void> {
    keep(null);
    await navigate(LIST.to);
  }

  async function save(values: ProductValues): Promise<void> {
    const { outcome } = await (product
      ? editProduct(accountId, product, changesIn({ before, values }), (input) =>
          update.run(input, { onInvalid }),
        )
      : create.run(readValues(values).details, { onInvalid }));
    if (outcome === 'done') await leave();
  }

  return (
    <form onSubmit={form.onSubmit((values) => save(values).catch(showError), showFirstError)} noValidate>
      <Stack>
        <ProductFields form={form} />
        <SaveBar
          label="Simpan produk"
          changed={saved !== null || form.isDirty()}
          busy={form.submitting}
          uploaded={create.uploaded ?? update.uploaded}
          onDiscard={() => void leave()}
        />
      </Stack>
    </form>
  );
}

function ProductScreen({ product }: { product: OwnProduct | null }): ReactNode {
  const draft = useDraft(`product.v1:${product?.id ?? 'new'}`, productDraft);
  return (
    <Stack maw={900} gap={0}>
      <PageHeader title={product ? 'Ubah produk' : 'Tambah produk'} parent={LIST}>
        {product && (
          <>
            <Button component={Link} to={withQuery('/pertanyaan', { produk: product.id })} variant="default">
              Pertanyaan
            </Button>
            {product.status === 'available' && (
              <Button component={Link} to={productPath(product)} variant="default">
                Lihat di katalog
              </Button>
            )}
          </>
        )}
      </PageHeader>
      <Loaded query={draft.saved}>
        {(saved) => <ProductForm product={product} saved={saved} keep={draft.save} />}
      </Loaded>
    </Stack>
  );
}

export function NewProductPage(): ReactNode {
  return <ProductScreen product={null} />;
}

export function EditProductPage(): ReactNode {
  const { reference = '' } = useParams();
  const input = { productId: idInReference(reference) ?? reference, slug: reference.replace(/\.\d+$/, '') };
  return (
    <Loaded query={useRead('products.details', input, { waits: true })} fresh>
      {(product) => <ProductScreen product={product} />}
    </Loaded>
  );
}
