import { Checkbox, Divider, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconBuildingWarehouse, IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { useStored } from '@/renderer/lib/use-stored';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { TaskBar } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import type { Order } from '@/shared/api/shapes/order';
import {
  MAX_ORDERS_PER_PRINT,
  printedTitle,
  TOO_MANY_ORDERS,
  type PrintedKind,
} from '@/shared/bridge/papers';
import { DOCUMENT_KINDS, visibleDocuments } from '@/shared/domain/orders/order-documents';
import { isShopPaper } from '@/shared/domain/paper';
import { useParcels } from '../printing/label-choices';
import { usePrintMarks } from '../printing/print-marks';
import { OrderPapersButton, type ChoosingProps } from './order-papers-button';
import { useToShip } from './use-to-ship';

export const ticks = z.record(z.string(), z.boolean());

/** The office and the warehouse print different papers, so each remembers its own ticks. */
interface PaperSet {
  key: string;
  title: string;
  intro: string;
  kinds: readonly PrintedKind[];
  usual: Record<string, boolean>;
  hints?: Partial<Record<PrintedKind, string>>;
}

const OFFICE: PaperSet = {
  key: 'print-set.v1',
  title: 'Cetak dokumen',
  intro: 'Semuanya menjadi satu PDF, urut per pesanan, untuk dicetak atau disimpan.',
  kinds: [...DOCUMENT_KINDS, 'packingList', 'label'],
  usual: { po: true, packingList: true, label: true },
};

const WAREHOUSE: PaperSet = {
  key: 'warehouse-set.v1',
  title: 'Dokumen gudang',
  intro: 'Semuanya menjadi satu PDF, dan dapat dibuat tanpa internet.',
  kinds: ['pickList', 'routeSheet', 'deliveryNote', 'packingList'],
  usual: { pickList: true, deliveryNote: true },
  hints: {
    pickList: 'Barang semua pesanan, dijumlahkan.',
    routeSheet: 'Tujuan dan muatan satu kendaraan.',
    deliveryNote: 'Per pesanan, ditandatangani penerima.',
    packingList: 'Per pesanan, dimasukkan ke paket.',
  },
};

const has = ({ needsShipping, status, compareId }: Order, kind: PrintedKind): boolean =>
  isShopPaper(kind) ? needsShipping : visibleDocuments(status, compareId !== null).includes(kind);

function Choices({
  set,
  orders,
  children,
  onMade,
  onClose,
}: ChoosingProps & { set: PaperSet; orders: Order[]; children?: ReactNode }): ReactNode {
  const accountId = useActiveId();
  const { paper } = useAppState();
  const task = useTask();
  const marks = usePrintMarks();
  const [parcels] = useParcels();
  const [stored, store] = useStored(set.key, ticks);
  const [problem, setProblem] = useState<string | null>(null);
  // What is stored comes back a moment later, and a box must follow its click at once.
  const [chosen, setChosen] = useState<Record<string, boolean>>();
  const ticked = chosen ?? { ...set.usual, ...stored };
  const choices = set.kinds
    .map((kind) => ({
      kind,
      count: orders.filter((order) => has(order, kind)).length,
      printed: orders.filter(({ id }) => marks[id]?.[kind]).length,
    }))
    .filter(({ count }) => count > 0);

  function choose(next: Record<string, boolean>): void {
    setChosen(next);
    store(next);
  }

  async function make(): Promise<void> {
    const kinds = choices.map(({ kind }) => kind).filter((kind) => ticked[kind]);
    const isTooMany = orders.length > MAX_ORDERS_PER_PRINT;
    setProblem(kinds.length === 0 ? 'Centang sedikitnya satu dokumen.' : isTooMany ? TOO_MANY_ORDERS : null);
    if (kinds.length === 0 || isTooMany) return;
    const orderIds = orders.map(({ id }) => id);
    const made = await task.run((taskId) =>
      invoke('documents.forOrders', { accountId, taskId, kinds, orderIds, parcels, paper }),
    );
    if (made) onMade(made);
  }

  return (
    <Modal opened size="lg" title={`${set.title} ${orders.length} pesanan`} onClose={onClose}>
      <Stack gap="sm">
        <Text c="dimmed">{set.intro}</Text>
        <SimpleGrid cols={2} verticalSpacing="xs">
          {choices.map(({ kind, count, printed }) => (
            <Checkbox
              key={kind}
              label={`${printedTitle(kind)}${count < orders.length ? ` (${count} pesanan)` : ''}`}
              description={[set.hints?.[kind], printed > 0 && `Sudah dicetak untuk ${printed} pesanan.`]
                .filter(Boolean)
                .join(' ')}
              checked={ticked[kind] ?? false}
              onChange={({ currentTarget: { checked } }) => choose({ ...ticked, [kind]: checked })}
            />
          ))}
        </SimpleGrid>
        {children && <Divider />}
        {children}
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

function WarehouseChoices({ orders: ticked, ...props }: ChoosingProps & { orders: Order[] }): ReactNode {
  const { orders, choice } = useToShip(ticked);
  return (
    <Choices set={WAREHOUSE} orders={orders} {...props}>
      {choice}
    </Choices>
  );
}

interface ButtonProps {
  orders: Order[];
  size?: 'xs';
}

/** A shop's papers for one order or many. */
export function PrintSetButton({ orders, size }: ButtonProps): ReactNode {
  return (
    <OrderPapersButton label="Cetak…" icon={<IconPrinter size={16} />} size={size}>
      {(props) => <Choices set={OFFICE} orders={orders} {...props} />}
    </OrderPapersButton>
  );
}

export function WarehouseButton({ orders, size }: ButtonProps): ReactNode {
  const shippable = orders.filter(({ needsShipping }) => needsShipping);
  if (shippable.length === 0) return null;
  return (
    <OrderPapersButton label="Gudang…" icon={<IconBuildingWarehouse size={16} />} size={size}>
      {(props) => <WarehouseChoices orders={shippable} {...props} />}
    </OrderPapersButton>
  );
}
