import { Button, Menu, Stack, Table } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { useBatch } from '@/renderer/lib/use-batch';
import { useRead } from '@/renderer/lib/use-read';
import type { Selection } from '@/renderer/lib/use-selection';
import { BatchStatus, ItemOutcome } from '@/renderer/ui/batch-status';
import { DataTable } from '@/renderer/ui/data-table';
import { BusyModal } from '@/renderer/ui/presets';
import { SelectionBar } from '@/renderer/ui/selection';
import { sendWrite } from '@/renderer/ui/send-write';
import { toast } from '@/renderer/ui/toast';
import type { OwnProduct } from '@/shared/api/shapes/product';
import type { ProductStatus } from '@/shared/domain/buying/product-rules';
import type { WriteResult } from '@/shared/results';
import { editProduct } from './edit-product';

/** What can be done to many products at once. */
export function ProductBatch({ selection }: { selection: Selection<OwnProduct> }): ReactNode {
  const accountId = useActiveId();
  const showcases = useRead('showcases.list', {}, { quiet: true }).data ?? [];
  const batch = useBatch();
  const [shown, setShown] = useState<OwnProduct[] | null>(null);

  async function changeAll(change: (product: OwnProduct) => Promise<WriteResult<unknown>>): Promise<void> {
    const products = selection.rows;
    setShown(products);
    const results = await batch.start(
      products.map((product) => ({ id: product.id, run: () => change(product) })),
    );
    const changed = products.filter(({ id }) => results.get(id)?.outcome === 'done');
    selection.set(changed, false);
    if (changed.length < products.length) return;
    setShown(null);
    toast.success(`${changed.length} produk diubah`);
  }
  const setStatus = (status: ProductStatus): void =>
    void changeAll(({ id }) => sendWrite(accountId, 'products.setStatus', { productId: id, status }));
  const moveTo = (showcaseId: string | null): void =>
    void changeAll((product) =>
      editProduct(accountId, product, { showcaseId }, (input) =>
        sendWrite(accountId, 'products.update', input),
      ),
    );

  const isRunning = batch.phase === 'running';
  return (
    <>
      <SelectionBar selection={selection}>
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
            <Button rightSection={<IconChevronDown size={16} />}>Pindahkan ke etalase</Button>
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
      </SelectionBar>
      {shown && (
        <BusyModal size="lg" title="Mengubah produk" onClose={() => setShown(null)} busy={isRunning}>
          <Stack gap="sm">
            <BatchStatus batch={batch} />
            <DataTable>
              {shown.map(({ id, name }) => (
                <Table.Tr key={id}>
                  <Table.Td className="wrap-anywhere">{name}</Table.Td>
                  <Table.Td w={240}>
                    <ItemOutcome result={batch.results.get(id)} />
                  </Table.Td>
                </Table.Tr>
              ))}
            </DataTable>
          </Stack>
        </BusyModal>
      )}
    </>
  );
}
