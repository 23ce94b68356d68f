import { Button, Group, Stack, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Batch } from '@/renderer/lib/use-batch';
import { BatchStatus, ItemOutcome } from '@/renderer/ui/batch-status';
import { DataTable } from '@/renderer/ui/data-table';
import { BusyModal } from '@/renderer/ui/presets';
import type { OwnProduct } from '@/shared/api/shapes/product';

interface ResultsProps {
  batch: Batch;
  products: OwnProduct[];
  onRetry: () => void;
  onClose: () => void;
}

/** Only the list scrolls, so the tally and the buttons stay in view in a low window. */
export function BatchResults({ batch, products, onRetry, onClose }: ResultsProps): ReactNode {
  const isRunning = batch.phase === 'running';
  const isDone = ({ id }: OwnProduct): number => Number(batch.results.get(id)?.outcome === 'done');
  const rows = isRunning ? products : products.toSorted((a, b) => isDone(a) - isDone(b));
  return (
    <BusyModal size="lg" title="Mengubah produk" onClose={onClose} busy={isRunning}>
      <Stack gap="sm">
        <BatchStatus batch={batch} />
        <Table.ScrollContainer minWidth={400} maxHeight="max(120px, 90vh - 220px)" type="native" tabIndex={0}>
          <DataTable>
            {rows.map(({ id, name }) => (
              <Table.Tr key={id}>
                <Table.Td className="wrap-anywhere">{name}</Table.Td>
                <Table.Td w={240}>
                  <ItemOutcome result={batch.results.get(id)} />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        </Table.ScrollContainer>
        {!isRunning && (
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onRetry}>
              Coba lagi yang belum
            </Button>
            <Button onClick={onClose}>Selesai</Button>
          </Group>
        )}
      </Stack>
    </BusyModal>
  );
}
