import { IconBan, IconPackage, IconTruckDelivery } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { OWN_COURIER } from '@/shared/domain/couriers';
import { DEFAULT_TIME_LIMIT_DAYS, MAX_REJECTION_REASON, MAX_WAYBILL } from '@/shared/domain/order-limits';
import { useWrite } from '../../lib/use-write';
import { PromptDialog } from '../../ui/prompt-dialog';

export interface SellerDialogProps {
  order: Order;
  onClose: () => void;
}

const BUTTONS = { positiveButtonText: 'Konfirmasi', negativeButtonText: 'Batal' };

export function AcceptDialog({ order, onClose }: SellerDialogProps): ReactNode {
  const accept = useWrite('sellerOrders.accept', { success: 'Jawaban terkirim ke sekolah' });
  return (
    <PromptDialog
      {...BUTTONS}
      title="Terima pesanan"
      icon={<IconPackage size={20} />}
      subtitle={
        order.courier.name ? `Sekolah memilih ${order.courier.name}.` : 'Pesanan ini tidak memakai kurir.'
      }
      footerText="Waktu yang lebih lama atau ongkos kirim yang berbeda harus disetujui sekolah dahulu."
      inputs={{
        timeLimit: {
          type: 'number',
          label: 'Waktu pengerjaan (hari)',
          isRequired: true,
          initial: order.timeLimit ?? DEFAULT_TIME_LIMIT_DAYS,
        },
        shippingCost: {
          type: 'currency',
          label: 'Ongkos kirim',
          isRequired: true,
          initial: order.shippingCost,
          disabled: !order.needsShipping,
        },
      }}
      onClose={onClose}
      onSubmit={(values, onInvalid) =>
        accept.run({ orderId: order.id, etd: order.courier.etd ?? '', ...values }, { onInvalid })
      }
    />
  );
}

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
  const needsWaybill = order.needsShipping && order.courier.code !== OWN_COURIER;
  return (
    <PromptDialog
      {...BUTTONS}
      title="Kirim pesanan"
      icon={<IconTruckDelivery size={20} />}
      subtitle={
        needsWaybill
          ? `Isi nomor resi dari ${order.courier.name ?? 'kurir'}.`
          : 'Pesanan ini tidak memerlukan nomor resi.'
      }
      inputs={{
        courierReceipt: {
          type: 'text',
          label: 'Nomor resi',
          isRequired: needsWaybill,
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
