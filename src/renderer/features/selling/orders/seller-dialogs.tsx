import { IconBan, IconTruckDelivery } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PromptDialog } from '@/renderer/ui/prompt-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { needsWaybill } from '@/shared/domain/orders/couriers';
import { MAX_REJECTION_REASON, MAX_WAYBILL } from '@/shared/domain/orders/order-limits';

export interface SellerDialogProps {
  order: Order;
  onClose: () => void;
}

const BUTTONS = { positiveButtonText: 'Konfirmasi', negativeButtonText: 'Batal' };

export function RejectDialog({ order, onClose }: SellerDialogProps): ReactNode {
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
      inputs={{
        reasonRejection: {
          type: 'text',
          label: 'Alasan penolakan',
          isRequired: true,
          maxLength: MAX_REJECTION_REASON,
        },
      }}
      onClose={onClose}
      onSubmit={(values, onInvalid) => reject.run({ orderId: order.id, ...values }, { onInvalid })}
    />
  );
}

export function ShipDialog({ order, onClose }: SellerDialogProps): ReactNode {
  const ship = useWrite('sellerOrders.ship', { success: 'Pengiriman tercatat' });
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
      onSubmit={({ courierReceipt }, onInvalid) =>
        ship.run({ orderId: order.id, courierReceipt: courierReceipt ?? '' }, { onInvalid })
      }
    />
  );
}
