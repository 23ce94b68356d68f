import { Anchor, Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { useBatch } from '@/renderer/lib/use-batch';
import { useRead } from '@/renderer/lib/use-read';
import type { Selection } from '@/renderer/lib/use-selection';
import { SelectionBar } from '@/renderer/ui/selection';
import { sendWrite } from '@/renderer/ui/send-write';
import { toast } from '@/renderer/ui/toast';
import { useAction } from '@/renderer/ui/use-action';
import type { OwnProduct } from '@/shared/api/shapes/product';
import type { ProductStatus } from '@/shared/domain/buying/product-rules';
import { formatNumber } from '@/shared/domain/money';
import type { WriteResult } from '@/shared/results';
import { BatchResults } from './batch-results';
import { editProduct } from './edit-product';
import { RepriceDialog } from './reprice-dialog';
import { sendRepricing } from './reprice-plan';
import type { Products } from './use-products';

interface Change {
  product: OwnProduct;
  run: () => Promise<WriteResult<unknown>>;
}

/** What can be done to many products at once. */
export function ProductBatch({
  selection,
  products,
}: {
  selection: Selection<OwnProduct>;
  products: Products;
}): ReactNode {
  const accountId = useActiveId();
  const showcases = useRead('showcases.list', {}, { quiet: true }).data ?? [];
  const batch = useBatch();
  const [shown, setShown] = useState<Change[] | null>(null);
  const [repricing, setRepricing] = useState<OwnProduct[] | null>(null);
  const selectAll = useAction(async () => selection.set(await products.readMatching(), true));

  async function send(changes: Change[]): Promise<void> {
    setShown(changes);
    const results = await batch.start(changes.map(({ product, run }) => ({ id: product.id, run })));
    const changed = changes
      .map(({ product }) => product)
      .filter(({ id }) => results.get(id)?.outcome === 'done');
    selection.set(changed, false);
    if (changed.length < changes.length) return;
    setShown(null);
    toast.success(`${changed.length} produk diubah`);
  }
  const changeAll = (change: (product: OwnProduct) => Promise<WriteResult<unknown>>): Promise<void> =>
    send(selection.rows.map((product) => ({ product, run: () => change(product) })));
  const setStatus = (status: ProductStatus): void =>
    void changeAll(({ id }) => sendWrite(accountId, 'products.setStatus', { productId: id, status }));
  const moveTo = (showcaseId: string | null): void =>
    void changeAll((product) =>
      editProduct(accountId, product, { showcaseId }, (input) =>
        sendWrite(accountId, 'products.update', input),
      ),
    );

  const { total = null, rows = [], hasMore = false, page = 1 } = products.page.data ?? {};
  const isAllTicked =
    rows.every(selection.has) && (total === null ? !hasMore && page === 1 : selection.rows.length >= total);
  const more = !isAllTicked && (
    <Anchor component="button" disabled={selectAll.isPending} onClick={() => selectAll.mutate()}>
      Pilih semua {total !== null && formatNumber(total)}
    </Anchor>
  );
  return (
    <>
      <SelectionBar selection={selection} more={more}>
        <Button variant="default" onClick={() => setStatus('archived')}>
          Arsipkan
        </Button>
        <Button variant="default" onClick={() => setStatus('unavailable')}>
          Hentikan penjualan
        </Button>
        <Button variant="default" onClick={() => setStatus('available')}>
          Jual
        </Button>
        <Menu shadow="md" position="top-end">
          <Menu.Target>
            <Button variant="default" rightSection={<IconChevronDown size={16} />}>
              Pindahkan ke etalase
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {showcases.map(({ id, name }) => (
              <Menu.Item key={id} onClick={() => moveTo(id)}>
                {name}
              </Menu.Item>
            ))}
            <Menu.Item onClick={() => moveTo(null)}>Tanpa etalase</Menu.Item>
          </Menu.Dropdown>
        </Menu>
        <Button onClick={() => setRepricing(selection.rows)}>Ubah harga</Button>
      </SelectionBar>
      {repricing && (
        <RepriceDialog
          products={repricing}
          onClose={() => setRepricing(null)}
          onConfirm={(lines) => {
            setRepricing(null);
            void send(
              lines.map((line) => ({ product: line.product, run: () => sendRepricing(accountId, line) })),
            );
          }}
        />
      )}
      {shown && (
        <BatchResults
          batch={batch}
          products={shown.map(({ product }) => product)}
          onRetry={() =>
            void send(shown.filter(({ product }) => batch.results.get(product.id)?.outcome !== 'done'))
          }
          onClose={() => setShown(null)}
        />
      )}
    </>
  );
}
