import { Button, Checkbox, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { useStored } from '@/renderer/lib/use-stored';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { TaskBar } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import type { Order } from '@/shared/api/shapes/order';
import { MAX_ORDERS_PER_PRINT, type MadeDocument } from '@/shared/bridge/papers';
import {
  DOCUMENT_KINDS,
  DOCUMENTS,
  visibleDocuments,
  type DocumentKind,
} from '@/shared/domain/orders/order-documents';
import { SHIPPING_PAPERS, type ShippingPaper } from '@/shared/domain/paper';
import { MadeDocumentDialog } from './document-dialog';

export const ticks = z.record(z.string(), z.boolean());
const USUAL: Record<string, boolean> = { po: true, packingList: true, label: true };

function choicesFor(
  orders: readonly Order[],
): { kind: DocumentKind | ShippingPaper; title: string; count: number }[] {
  const countOf = (has: (order: Order) => boolean): number => orders.filter(has).length;
  return [
    ...DOCUMENT_KINDS.map((kind) => ({
      kind,
      title: DOCUMENTS[kind].title,
      count: countOf(({ status, compareId }) => visibleDocuments(status, compareId !== null).includes(kind)),
    })),
    ...(['packingList', 'label'] as const).map((kind) => ({
      kind,
      title: SHIPPING_PAPERS[kind],
      count: countOf(({ needsShipping }) => needsShipping),
    })),
  ].filter(({ count }) => count > 0);
}

interface ChoicesProps {
  orders: Order[];
  onMade: (made: MadeDocument) => void;
  onClose: () => void;
}

function Choices({ orders, onMade, onClose }: ChoicesProps): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const [stored, store] = useStored('print-set.v1', ticks);
  const [problem, setProblem] = useState<string | null>(null);
  // What is stored comes back a moment later, and a box must follow its click at once.
  const [chosen, setChosen] = useState<Record<string, boolean>>();
  const ticked = chosen ?? { ...USUAL, ...stored };
  const choices = choicesFor(orders);

  function choose(next: Record<string, boolean>): void {
    setChosen(next);
    store(next);
  }

  async function make(): Promise<void> {
    const kinds = choices.map(({ kind }) => kind).filter((kind) => ticked[kind]);
    const isTooMany = orders.length > MAX_ORDERS_PER_PRINT;
    setProblem(
      kinds.length === 0
        ? 'Centang sedikitnya satu dokumen.'
        : isTooMany
          ? `Paling banyak ${MAX_ORDERS_PER_PRINT} pesanan sekaligus.`
          : null,
    );
    if (kinds.length === 0 || isTooMany) return;
    const made = await task.run((taskId) =>
      invoke('documents.forOrders', { accountId, taskId, kinds, orderIds: orders.map(({ id }) => id) }),
    );
    if (made) onMade(made);
  }

  return (
    <Modal opened size="lg" title={`Cetak dokumen ${orders.length} pesanan`} onClose={onClose}>
      <Stack gap="sm">
        <Text c="dimmed">Semuanya menjadi satu PDF, urut per pesanan, untuk dicetak atau disimpan.</Text>
        <SimpleGrid cols={2} verticalSpacing="xs">
          {choices.map(({ kind, title, count }) => (
            <Checkbox
              key={kind}
              label={count < orders.length ? `${title} (${count} pesanan)` : title}
              checked={ticked[kind] ?? false}
              onChange={({ currentTarget: { checked } }) => choose({ ...ticked, [kind]: checked })}
            />
          ))}
        </SimpleGrid>
        {problem && (
          <Text role="alert" c="red">
            {problem}
          </Text>
        )}
        <TaskBar task={task} />
      </Stack>
      {!task.progress && (
        <DialogButtons confirmLabel="Susun PDF" onCancel={onClose} onConfirm={() => void make()} />
      )}
    </Modal>
  );
}

/** A shop's papers for one order or many. */
export function PrintSetButton({ orders, size }: { orders: Order[]; size?: 'xs' }): ReactNode {
  const [step, setStep] = useState<'closed' | 'choosing' | MadeDocument>('closed');
  const close = (): void => setStep('closed');
  return (
    <>
      <Button
        variant="default"
        size={size}
        leftSection={<IconPrinter size={16} />}
        onClick={() => setStep('choosing')}
      >
        Cetak…
      </Button>
      {step === 'choosing' && <Choices orders={orders} onMade={setStep} onClose={close} />}
      {typeof step === 'object' && <MadeDocumentDialog made={step} onClose={close} />}
    </>
  );
}
