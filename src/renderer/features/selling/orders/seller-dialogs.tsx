import { IconBan, IconTruckDelivery } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import { needsWaybill } from '@/shared/domain/orders/couriers';
import { MAX_REJECTION_REASON, MAX_WAYBILL } from '@/shared/domain/orders/order-limits';
import type { OrderDialogProps } from '../../orders/order-step';
import { useWaybillDoubts } from './use-waybill-doubts';

const BUTTONS = { positiveButtonText: 'Konfirmasi', negativeButtonText: 'Batal' };

export function RejectDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const reject = useWrite('sellerOrders.reject', {
    progress: 'Menolak permintaan...',
    success: 'Pesanan ditolak',
  });
  return (
    <PromptDialog
      {...BUTTONS}
      danger
      title="Tolak pesanan"
      icon={<IconBan size={20} />}
      subtitle="Sekolah akan membaca alasan Anda. Penolakan tidak dapat ditarik kembali."
      inputs={{ reasonRejection: textInput('Alasan penolakan', MAX_REJECTION_REASON) }}
      onClose={onClose}
      onSubmit={(values, onInvalid) => reject.run({ orderId: order.id, ...values }, { onInvalid })}
    />
  );
}

export function ShipDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const ship = useWrite('sellerOrders.ship', { success: 'Pengiriman tercatat' });
  const { confirm } = useWaybillDoubts();
  return (
    <PromptDialog
      {...BUTTONS}
      title="Kirim pesanan"
      icon={<IconTruckDelivery size={20} />}
      subtitle={
        needsWaybill(order)
          ? `Isi nomor resi dari ${order.courier.name ?? 'kurir'} jika ada, agar sekolah dapat melacak paketnya.`
          : 'Pesanan ini tidak memerlukan nomor resi.'
      }
      inputs={{
        courierReceipt: {
          type: 'text',
          label: 'Nomor resi',
          maxLength: MAX_WAYBILL,
        },
      }}
      onClose={onClose}
      onSubmit={async ({ courierReceipt }, onInvalid) => {
        const waybill = courierReceipt ?? '';
        if (await confirm([{ orderNo: order.orderNo, waybill }]))
          await ship.run({ orderId: order.id, courierReceipt: waybill }, { onInvalid });
      }}
    />
  );
}
