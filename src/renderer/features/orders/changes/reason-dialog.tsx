import { Modal, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import { CANCELLATION_REASONS } from '@/shared/domain/orders/order-limits';
import { NO_REASON, ReasonField, reasonText } from './reason-field';

const RETURN_REASONS = [
  'Barang rusak',
  'Barang tidak sesuai pesanan',
  'Barang tidak sampai',
  'Kesepakatan kedua pihak',
];
const CANCELLING = {
  title: 'Pembatalan Transaksi',
  button: 'Batalkan Pesanan',
  reasons: CANCELLATION_REASONS,
  progress: 'Membatalkan transaksi...',
};
const RETURNING = { reasons: RETURN_REASONS, progress: PROCESSING };

const ENDINGS = {
  cancel: {
    ...CANCELLING,
    operation: 'orders.cancel',
    says: 'Pesanan langsung batal.',
    success: 'Pesanan dibatalkan',
  },
  requestCancellation: {
    ...CANCELLING,
    operation: 'orderChanges.requestCancellation',
    says: 'Penjual sudah menerima pesanan ini, jadi pembatalannya perlu persetujuan penjual.',
    success: 'Pembatalan diajukan',
  },
  refuseCompletion: {
    ...RETURNING,
    operation: 'orderChanges.refuseCompletion',
    title: 'Tolak penyelesaian pesanan',
    button: 'Ajukan pengembalian',
    says: 'Jika penjual setuju, seluruh barang dikembalikan dan tidak ada yang dibayar.',
    success: 'Pengembalian diajukan',
  },
  confirmReturn: {
    ...RETURNING,
    operation: 'orderChanges.confirmReturn',
    title: 'Barang sudah dikembalikan?',
    button: 'Ya, sudah dikembalikan',
    says: 'Pesanan berakhir tanpa pembayaran. Ini tidak dapat ditarik kembali.',
    success: 'Pengembalian tercatat',
  },
} as const;

interface ReasonDialogProps {
  orderId: string;
  ending: keyof typeof ENDINGS;
  onClose: () => void;
}

/** The ways to end an order that need only a reason. */
export function ReasonDialog({ orderId, ending, onClose }: ReasonDialogProps): ReactNode {
  const { operation, title, says, reasons, button, progress, success } = ENDINGS[ending];
  const end = useWrite(operation, { progress, success });
  const [reason, setReason] = useState(NO_REASON);
  const [tried, setTried] = useState(false);

  async function send(): Promise<void> {
    setTried(true);
    if (
      reasonText(reason) !== '' &&
      (await end.run({ orderId, reason: reasonText(reason) })).outcome === 'done'
    )
      onClose();
  }

  return (
    <Modal opened onClose={onClose} title={title} size="lg">
      <Text c="dimmed" mb="sm">
        {says}
      </Text>
      <ReasonField reasons={reasons} value={reason} tried={tried} onChange={setReason} />
      <DialogButtons
        confirmLabel={button}
        cancelLabel="Kembali"
        danger
        busy={end.pending}
        onCancel={onClose}
        onConfirm={() => void send()}
      />
    </Modal>
  );
}
