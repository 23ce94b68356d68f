import { Group, Modal, Radio, Stack, Table, Text } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable } from '@/renderer/ui/data-table';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Caption } from '@/renderer/ui/presets';
import { TaskBar } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import { MAX_ORDERS_PER_PRINT, TOO_MANY_ORDERS } from '@/shared/bridge/papers';
import { sum } from '@/shared/domain/money';
import {
  LABEL_LAYOUT_NAMES,
  LABEL_LAYOUTS,
  MAX_LABELS,
  MAX_PARCELS,
  TOO_MANY_LABELS,
  type LabelLayout,
} from '@/shared/domain/paper';
import { weightOf } from '@/shared/domain/selling/shop-papers';
import { useLabelChoices, useParcels } from '../printing/label-choices';
import { usePrintMarks } from '../printing/print-marks';
import { OrderPapersButton, type ChoosingProps } from './order-papers-button';
import { useToShip } from './use-to-ship';

const MAX_KEPT_COUNTS = 3000;
const PARCEL_RANGE = `1 sampai ${MAX_PARCELS}`;

function Parcels({ orders: ticked, onMade, onClose }: ChoosingProps & { orders: Order[] }): ReactNode {
  const { orders, choice } = useToShip(ticked);
  const accountId = useActiveId();
  const task = useTask();
  const marks = usePrintMarks();
  const [choices, storeChoices] = useLabelChoices();
  const [kept, storeParcels] = useParcels();
  const [chosen, setChosen] = useState<LabelLayout>();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [isChecked, setChecked] = useState(false);
  const layout = chosen ?? LABEL_LAYOUT_NAMES.find((name) => name === choices?.layout) ?? 'sticker';
  const textOf = ({ id }: Order): string => typed[id] ?? String(kept?.[id] ?? 1);
  const countOf = (order: Order): number => Number(textOf(order));
  const isWrong = (order: Order): boolean => countOf(order) < 1 || countOf(order) > MAX_PARCELS;
  const total = sum(orders.filter((order) => !isWrong(order)).map(countOf));

  function problemOf(): string | null {
    const wrong = orders.find(isWrong);
    if (wrong) return `Isi jumlah koli ${wrong.orderNo}, dari ${PARCEL_RANGE}.`;
    if (orders.length > MAX_ORDERS_PER_PRINT) return TOO_MANY_ORDERS;
    return total > MAX_LABELS ? TOO_MANY_LABELS : null;
  }
  const problem = problemOf();

  /** Gives the counts that are right, which are kept even when the dialog is left. */
  function keepCounts(counted: Order[]): Record<string, number> {
    const counts = Object.fromEntries(
      counted.filter((order) => !isWrong(order)).map((order) => [order.id, countOf(order)]),
    );
    const others = Object.entries(kept ?? {}).slice(-MAX_KEPT_COUNTS);
    if (kept) storeParcels({ ...Object.fromEntries(others), ...counts });
    return counts;
  }

  function close(): void {
    keepCounts(ticked.filter(({ id }) => id in typed));
    onClose();
  }

  async function make(): Promise<void> {
    setChecked(true);
    if (problem !== null) return;
    const parcels = keepCounts(orders);
    if (choices) storeChoices({ ...choices, layout });
    const orderIds = orders.map(({ id }) => id);
    const made = await task.run((taskId) =>
      invoke('documents.labels', { accountId, taskId, layout, parcels, orderIds }),
    );
    if (made) onMade(made);
  }

  return (
    <Modal opened size={720} title={`Label ${orders.length} pesanan`} onClose={close}>
      <Stack gap="sm">
        <Radio.Group label="Kertas label" value={layout} onChange={setChosen}>
          <Group mt={4}>
            {LABEL_LAYOUT_NAMES.map((name) => (
              <Radio key={name} value={name} label={LABEL_LAYOUTS[name].title} />
            ))}
          </Group>
        </Radio.Group>
        <Table.ScrollContainer minWidth={480} maxHeight="max(120px, 90vh - 350px)" type="native" tabIndex={0}>
          <DataTable
            verticalSpacing={4}
            stickyHeader
            head={[
              'Pesanan',
              'Barang',
              { title: 'Berat', ta: 'right', w: 80 },
              { title: 'Jumlah koli', w: 110 },
            ]}
          >
            {orders.map((order) => (
              <Table.Tr key={order.id}>
                <Table.Td>
                  <Text fw={600} textWrap="nowrap">
                    {order.orderNo}
                  </Text>
                  <Caption lineClamp={1}>{order.schoolName}</Caption>
                </Table.Td>
                <Table.Td>
                  <Text lineClamp={1} className="wrap-anywhere">
                    {goodsSummary(order)}
                  </Text>
                  {marks[order.id]?.label && <Caption>Labelnya sudah pernah dicetak</Caption>}
                </Table.Td>
                <Table.Td ta="right">{weightOf(order)}</Table.Td>
                <Table.Td>
                  <CountInput
                    size="xs"
                    aria-label={`Jumlah koli ${order.orderNo}`}
                    value={textOf(order)}
                    error={isChecked && isWrong(order) && PARCEL_RANGE}
                    onFocus={({ currentTarget }) => currentTarget.select()}
                    onChange={(digits) => setTyped({ ...typed, [order.id]: digits })}
                  />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        </Table.ScrollContainer>
        {choice}
        {isChecked && problem ? (
          <Text role="alert" c="red">
            {problem}
          </Text>
        ) : (
          <Text c="dimmed">{total} label, satu untuk tiap koli.</Text>
        )}
        <TaskBar task={task} />
      </Stack>
      {!task.progress && (
        <DialogButtons confirmLabel="Susun label" onCancel={close} onConfirm={() => void make()} />
      )}
    </Modal>
  );
}

export function LabelsButton({ orders, size }: { orders: Order[]; size?: 'xs' }): ReactNode {
  const shipped = orders.filter(({ needsShipping }) => needsShipping);
  if (shipped.length === 0) return null;
  return (
    <OrderPapersButton label="Label…" icon={<IconTag size={16} />} size={size}>
      {(props) => <Parcels orders={shipped} {...props} />}
    </OrderPapersButton>
  );
}
