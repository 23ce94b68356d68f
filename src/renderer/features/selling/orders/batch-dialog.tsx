import { Button, Group, Stack, Switch, Table, Text, TextInput } from '@mantine/core';
import { useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { useBatch } from '@/renderer/lib/use-batch';
import { BatchStatus, ItemOutcome } from '@/renderer/ui/batch-status';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { sendWrite } from '@/renderer/ui/send-write';
import { toast } from '@/renderer/ui/toast';
import { BusyModal, Caption, Notice } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { formatEtd, needsWaybill, offersPickup } from '@/shared/domain/orders/couriers';
import { MAX_WAYBILL } from '@/shared/domain/orders/order-limits';
import { placeWaybills } from '@/shared/domain/selling/waybills';
import type { WriteResult } from '@/shared/results';
import { asOrdered } from './accept-dialog';
import { useWaybillDoubts } from './use-waybill-doubts';
import { useWaybills } from './use-waybills';

export type BatchAction = 'accept' | 'ship';

interface BatchDialogProps {
  action: BatchAction;
  orders: Order[];
  onDone: (orders: Order[]) => void;
  onClose: () => void;
}

const WORDS = {
  accept: {
    verb: 'Terima',
    column: 'Syarat',
    intro: 'Setiap pesanan diterima dengan waktu dan ongkos kirim yang dipilih sekolah.',
  },
  ship: {
    verb: 'Kirim',
    column: 'Nomor resi',
    intro: 'Ketik, pindai, atau tempel kolom resi dari Excel. Enter berpindah ke baris berikutnya.',
  },
};

const refused = (message: string): Promise<WriteResult<never>> =>
  Promise.resolve({ outcome: 'refused', failure: { kind: 'invalid', message } });

/** A scanner ends each waybill with Enter. */
function toNextWaybill(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  const inputs = [
    ...(event.currentTarget.closest('table')?.querySelectorAll<HTMLInputElement>('input:enabled') ?? []),
  ];
  inputs[inputs.indexOf(event.currentTarget) + 1]?.focus();
}

/** Accepts or ships many orders, and shows how each one went. Those that failed can be tried again. */
export function BatchDialog({ action, orders, onDone, onClose }: BatchDialogProps): ReactNode {
  const accountId = useActiveId();
  const { practice } = useServer();
  const batch = useBatch();
  const { byOrder: waybills, type, forget } = useWaybills();
  const [byPickup, setByPickup] = useState(false);
  const [doneIds, setDoneIds] = useState<string[]>([]);
  const { verb, column, intro } = WORDS[action];
  const waiting = orders.filter(({ id }) => !doneIds.includes(id));
  const isRunning = batch.phase === 'running';
  const waybillOf = ({ id }: Order): string => waybills[id]?.trim() ?? '';
  const isCollected = (order: Order): boolean =>
    byPickup && offersPickup(order, practice) && waybillOf(order) === '';
  // A scanner that missed a row must not go unnoticed, since a waybill cannot be added afterwards.
  const untracked = waiting.filter(
    (order) => needsWaybill(order) && waybillOf(order) === '' && !isCollected(order),
  );

  const doubts = useWaybillDoubts();
  const shippedAs = (order: Order): { orderNo: string; waybill: string } => ({
    orderNo: order.orderNo,
    waybill: waybillOf(order),
  });
  const typedIn = orders.filter(needsWaybill).map(shippedAs);

  function paste(event: ClipboardEvent, order: Order): void {
    const text = event.clipboardData.getData('text');
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const rows = waiting.filter(needsWaybill);
    const { placed, unplaced } = placeWaybills(
      text,
      rows.map(({ orderNo }) => orderNo),
      rows.indexOf(order),
    );
    type(
      Object.fromEntries(
        rows.flatMap(({ id, orderNo }) => (placed.has(orderNo) ? [[id, placed.get(orderNo) ?? '']] : [])),
      ),
    );
    if (unplaced > 0)
      toast.warning(`${unplaced} baris tidak terpakai, karena pesanan atau resinya tidak jelas.`);
  }

  function send(order: Order): Promise<WriteResult<unknown>> {
    if (action === 'accept') {
      const terms = asOrdered(order);
      return terms
        ? sendWrite(accountId, 'sellerOrders.accept', terms)
        : refused('Batas waktu atau ongkos kirimnya belum diketahui. Buka pesanan ini.');
    }
    const orderId = order.id;
    return isCollected(order)
      ? sendWrite(accountId, 'sellerOrders.bookPickup', { orderId })
      : sendWrite(accountId, 'sellerOrders.ship', { orderId, courierReceipt: waybillOf(order) });
  }

  async function start(): Promise<void> {
    if (action === 'ship' && !(await doubts.confirm(waiting.filter(needsWaybill).map(shippedAs)))) return;
    const results = await batch.start(waiting.map((order) => ({ id: order.id, run: () => send(order) })));
    const done = waiting.filter(({ id }) => results.get(id)?.outcome === 'done');
    const allDone = [...doneIds, ...done.map(({ id }) => id)];
    setDoneIds(allDone);
    forget(allDone);
    onDone(done);
  }

  function detailOf(order: Order): ReactNode {
    if (action === 'accept') {
      const { timeLimit, shippingCost, courier } = order;
      const terms = [
        timeLimit && `${timeLimit} hari`,
        `ongkir ${formatRupiah(shippingCost)}`,
        courier.etd && `kirim ${formatEtd(courier.etd)}`,
      ];
      return (
        <>
          {terms.filter(Boolean).join(' · ')}
          {order.note && (
            <Text size="xs" fw={600} className="wrap-anywhere">
              Catatan sekolah: {order.note}
            </Text>
          )}
        </>
      );
    }
    if (!needsWaybill(order)) return order.needsShipping ? 'Diantar toko' : 'Tanpa kurir';
    return (
      <TextInput
        size="xs"
        aria-label={`Nomor resi ${order.orderNo}`}
        placeholder={order.courier.name ?? undefined}
        maxLength={MAX_WAYBILL}
        // Otherwise a scanner's Enter would press the close button.
        data-autofocus={order === (untracked[0] ?? waiting.find(needsWaybill)) || undefined}
        disabled={isRunning || doneIds.includes(order.id)}
        error={!doneIds.includes(order.id) && doubts.doubtOf(shippedAs(order), typedIn)}
        value={waybills[order.id] ?? ''}
        onChange={({ currentTarget: { value } }) => type({ [order.id]: value })}
        onPaste={(event) => paste(event, order)}
        onKeyDown={toNextWaybill}
      />
    );
  }

  return (
    <BusyModal size={860} title={`${verb} ${orders.length} pesanan`} onClose={onClose} busy={isRunning}>
      <Stack gap="sm">
        <Text c="dimmed">{intro}</Text>
        {/* The table gives way, so that the result and the buttons stay in a low window. */}
        <Table.ScrollContainer minWidth={600} maxHeight="max(120px, 90vh - 350px)" type="native" tabIndex={0}>
          <DataTable
            verticalSpacing={4}
            stickyHeader
            head={['Pesanan', { title: 'Total', ta: 'right' }, { title: column }, { title: 'Hasil', w: 220 }]}
          >
            {orders.map((order) => (
              <Table.Tr key={order.id}>
                <Table.Td>
                  <Text fw={600} textWrap="nowrap">
                    {order.orderNo}
                  </Text>
                  <Caption>{order.schoolName}</Caption>
                </Table.Td>
                <MoneyCell amount={chargedBill(order).total} />
                <Table.Td>{detailOf(order)}</Table.Td>
                <Table.Td>
                  <ItemOutcome
                    result={doneIds.includes(order.id) ? { outcome: 'done' } : batch.results.get(order.id)}
                  />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        </Table.ScrollContainer>
        {action === 'ship' && waiting.some((order) => offersPickup(order, practice)) && (
          <Switch
            label={`Minta ${practice ? 'kurir' : 'TRANSAKA'} menjemput pesanan yang resinya kosong`}
            checked={byPickup}
            disabled={isRunning}
            onChange={() => setByPickup(!byPickup)}
          />
        )}
        {action === 'ship' && untracked.length > 0 && (
          <Notice color="yellow" role="note">
            {untracked.length} pesanan akan dikirim tanpa resi, jadi sekolah tidak dapat melacaknya.
          </Notice>
        )}
        <BatchStatus batch={batch} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={isRunning} onClick={onClose}>
            {batch.phase === 'idle' ? 'Batal' : 'Selesai'}
          </Button>
          {waiting.length > 0 && (
            <Button loading={isRunning} onClick={() => void start()}>
              {batch.phase === 'finished' ? `Ulangi ${waiting.length} pesanan` : `${verb} semua`}
            </Button>
          )}
        </Group>
      </Stack>
    </BusyModal>
  );
}
