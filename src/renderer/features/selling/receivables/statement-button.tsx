import { Button } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import type { Order } from '@/shared/api/shapes/order';
import type { MadeDocument } from '@/shared/bridge/papers';
import { debtorOf, nextStepOf, type Debt } from '@/shared/domain/selling/receivables';
import { MadeDocumentDialog } from '../../papers/documents/document-dialog';

interface StatementProps {
  debts: Debt<Order>[];
  isPending: boolean;
  isExact: boolean;
}

/** One school's debts, oldest first. It waits for their ages, so that no paper makes a debt look younger. */
export function StatementButton({ debts, isPending, isExact }: StatementProps): ReactNode {
  const accountId = useActiveId();
  const { paper } = useAppState();
  const task = useTask();
  const [made, setMade] = useState<MadeDocument | null>(null);
  const newest = debts.at(-1)?.order;
  async function make(order: Order): Promise<void> {
    const doubt =
      'Tanggal tiba sebagian pesanan belum terbaca dari server, jadi umur tagihannya bisa tampak lebih muda. Jumlahnya tetap benar.';
    if (
      !isExact &&
      !(await askToConfirm({ title: 'Umur tagihan belum pasti', message: doubt, confirmLabel: 'Tetap buat' }))
    )
      return;
    const statement = {
      orderId: order.id,
      school: { name: debtorOf(order).name, address: order.school?.address ?? null },
      debts: debts.map(({ order: owed, ...debt }) => ({
        ...debt,
        orderNo: owed.orderNo,
        nextStep: nextStepOf(owed),
      })),
    };
    setMade(
      await task.run((taskId) => invoke('documents.statement', { accountId, taskId, paper, ...statement })),
    );
  }
  return (
    <>
      {newest && (
        <Button
          leftSection={<IconFileTypePdf size={18} />}
          loading={isPending}
          onClick={() => void make(newest)}
        >
          Rincian tagihan
        </Button>
      )}
      <TaskDialog title="Membuat rincian tagihan" task={task} />
      {made && <MadeDocumentDialog made={made} onClose={() => setMade(null)} />}
    </>
  );
}
