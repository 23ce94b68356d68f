import { Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { toFormPaths } from '@/renderer/lib/field-errors';
import { withQuery, idInReference, productPath } from '@/renderer/lib/paths';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { showFirstError } from '@/renderer/ui/form-errors';
import { PageHeader, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { ButtonLink } from '@/renderer/ui/presets';
import { SaveBar } from '@/renderer/ui/save-bar';
import { showError } from '@/renderer/ui/toast';
import { useDraft } from '@/renderer/ui/use-draft';
import { useWrite } from '@/renderer/ui/use-write';
import { BLANK_PRODUCT, detailsOf } from '@/shared/api/product-details';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { confirmPrices } from './confirm-prices';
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
  const { taxPercent } = useServer();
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
    const shop = { accountId, taxPercent };
    const { details } = readValues(values);
    const result = product
      ? await editProduct(
          accountId,
          product,
          changesIn({ before, values }),
          async (input, current) =>
            (await confirmPrices(shop, current, input)) && update.run(input, { onInvalid }),
        )
      : (await confirmPrices(shop, BLANK_PRODUCT, details)) && (await create.run(details, { onInvalid }));
    if (result && result.outcome === 'done') await leave();
  }

  return (
    <StackedForm
      onSubmit={form.onSubmit((values) => save(values).catch(showError), showFirstError)}
      noValidate
      gap="md"
    >
      <ProductFields form={form} />
      <SaveBar
        label="Simpan produk"
        changed={saved !== null || form.isDirty()}
        busy={form.submitting}
        uploaded={create.uploaded ?? update.uploaded}
        onDiscard={() => void leave()}
      />
    </StackedForm>
  );
}

function ProductScreen({ product }: { product: OwnProduct | null }): ReactNode {
  const draft = useDraft(`product.v1:${product?.id ?? 'new'}`, productDraft);
  return (
    <Stack maw={900} gap={0}>
      <PageHeader title={product ? 'Ubah produk' : 'Tambah produk'} parent={LIST}>
        {product && (
          <>
            <ButtonLink to={withQuery('/pertanyaan', { produk: product.id })} variant="default">
              Pertanyaan
            </ButtonLink>
            {product.status === 'available' && (
              <ButtonLink to={productPath(product)} variant="default">
                Lihat di katalog
              </ButtonLink>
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
