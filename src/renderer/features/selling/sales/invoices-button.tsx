import { Button } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import { MAX_ORDERS_PER_PRINT, type MadeDocument } from '@/shared/bridge/papers';
import type { Sale } from '@/shared/domain/selling/sales';
import { MadeDocumentDialog } from '../../papers/documents/document-dialog';

/** A period's invoices as one PDF, or as several where one would be too large to open. */
export function InvoicesButton({ sales }: { sales: readonly Sale[] }): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const [made, setMade] = useState<MadeDocument | null>(null);
  const ids = sales.flatMap(({ id, invoiceNo }) => (invoiceNo === null ? [] : id));
  const parts = [...Map.groupBy(ids, (_, index) => index - (index % MAX_ORDERS_PER_PRINT))];
  async function make(orderIds: string[]): Promise<void> {
    setMade(
      (await task.run((taskId) =>
        invoke('documents.forOrders', { accountId, taskId, kinds: ['invoice'], orderIds }),
      )) ?? null,
    );
  }
  return (
    <>
      {parts.map(([first, orderIds]) => (
        <Button
          key={first}
          variant="default"
          leftSection={<IconFileTypePdf size={18} />}
          onClick={() => void make(orderIds)}
        >
          {parts.length === 1 ? 'Semua faktur' : `Faktur ${first + 1}–${first + orderIds.length}`}
        </Button>
      ))}
      <TaskDialog title="Mengambil faktur" task={task} />
      {made && <MadeDocumentDialog made={made} onClose={() => setMade(null)} />}
    </>
  );
}
