import { Modal, Stack, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DataTable } from '@/renderer/ui/data-table';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Totals } from '@/renderer/ui/facts';
import { QuantityStepper } from '@/renderer/ui/quantity-stepper';
import { Notice } from '@/renderer/ui/presets';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import { isOpen } from '@/shared/domain/buying/negotiation';
import { formatRupiah } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import { countedBill } from '@/shared/domain/orders/handover';
import { bandProblem } from '@/shared/domain/orders/order-changes';
import { ItemName, quantityText } from '../order-lines';
import type { OrderDialogProps } from '../order-step';

export function QuantitiesDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const needsConsent = order.status === 'processed';
  const change = useWrite('orderChanges.changeQuantities', {
    progress: PROCESSING,
    success: needsConsent ? 'Perubahan diajukan ke penjual' : 'Jumlah barang diubah',
  });
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [tried, setTried] = useState(false);

  const lines = order.items.map((line) => ({ line, count: Number(typed[line.id] ?? line.quantity) }));
  const before = billOf(order).total;
  const allValid = lines.every(({ count }) => count >= 1);
  const after = allValid ? countedBill(lines, order.shippingCost, 0).total : null;
  const unchanged = lines.every(({ line, count }) => count === line.quantity);
  const problem =
    (before !== null && after !== null && bandProblem(before, after)) ||
    (tried && unchanged && 'Belum ada jumlah yang diubah');

  async function send(): Promise<void> {
    setTried(true);
    if (!allValid || unchanged || problem) return;
    const { outcome } = await change.run({
      orderId: order.id,
      items: lines.map(({ line, count }) => ({ id: line.id, qty: count })),
    });
    if (outcome === 'done') onClose();
  }

  return (
    <Modal opened onClose={onClose} title="Ubah jumlah pesanan" size="lg">
      <Stack gap="sm">
        <Text c="dimmed">
          Harga satuannya tetap.{needsConsent && ' Perubahan berlaku setelah disetujui penjual.'}
        </Text>
        <DataTable>
          {lines.map(({ line, count }) => (
            <Table.Tr key={line.id}>
              <Table.Td pl={0}>
                <ItemName item={line} />
              </Table.Td>
              <Table.Td ta="right" c="dimmed">
                semula {quantityText(line.quantity, line)}
              </Table.Td>
              <Table.Td w={134} pr={0}>
                <QuantityStepper
                  aria-label={`Jumlah ${line.productName}`}
                  least={1}
                  most={null}
                  readOnly={isOpen(line.negotiation?.state)}
                  description={isOpen(line.negotiation?.state) && 'Sedang dinego'}
                  value={typed[line.id] ?? String(line.quantity ?? '')}
                  error={count < 1 && 'Jumlah minimal 1'}
                  onChange={(digits) => setTyped({ ...typed, [line.id]: digits })}
                />
              </Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
        <Totals lines={{ 'Total semula': before }} totalLabel="Perkiraan total baru" total={after} />
        {!!order.shippingCost && after !== null && after < (before ?? 0) && (
          <Notice color="orange" role="note">
            Ongkos kirim tetap {formatRupiah(order.shippingCost)} walau barangnya berkurang. Agar dihitung
            ulang, batalkan pesanan ini lalu pesan lagi.
          </Notice>
        )}
        {problem && <Notice color="red">{problem}</Notice>}
      </Stack>
      <DialogButtons
        confirmLabel={needsConsent ? 'Ajukan perubahan' : 'Simpan perubahan'}
        busy={change.pending}
        onCancel={onClose}
        onConfirm={() => void send()}
      />
    </Modal>
  );
}
