import type { ReactNode } from 'react';
import { orderPath, type OrderStepName } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useOutbox } from '@/renderer/lib/use-outbox';
import { useRead } from '@/renderer/lib/use-read';
import type { Order } from '@/shared/api/shapes/order';
import { isTreasurer } from '@/shared/domain/account/school';
import { chargedBill } from '@/shared/domain/orders/bill';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { workQueue, type TaskKind } from '@/shared/domain/orders/work-queue';
import { TaskList } from './task-list';

const TASKS: Record<TaskKind, { says: string; button: string; step?: OrderStepName }> = {
  paymentProblem: { says: 'Pembayaran bermasalah', button: 'Perbaiki', step: 'pembayaran' },
  double: { says: 'Mungkin pesanan ganda', button: 'Periksa' },
  offer: { says: 'Tawaran penjual belum dijawab', button: 'Jawab' },
  complaint: { says: 'Penjual membalas komplain', button: 'Balas', step: 'komplain' },
  overdue: { says: 'Barang belum tiba', button: 'Lacak' },
  bast: { says: 'Barang tiba, BAST belum selesai', button: 'Isi BAST', step: 'bast' },
  method: { says: 'BAST belum diterbitkan', button: 'Pilih cara bayar', step: 'pembayaran' },
  unpaid: { says: 'BAST terbit, belum dibayar', button: 'Bayar', step: 'pembayaran' },
  negotiation: { says: 'Nego menunggu langkah sekolah', button: 'Lanjutkan' },
  silentCancellation: { says: 'Pembatalan belum dijawab penjual', button: 'Kirim surat' },
  yearEnd: { says: 'Belum selesai menjelang tutup tahun', button: 'Buka' },
};

export function WorkQueue({ orders }: { orders: Order[] }): ReactNode {
  const enabled = orders.some(({ status }) => status === 'complained');
  const complaints = useRead('complaints.list', {}, { enabled, quiet: true }).data?.rows ?? [];
  const replied = complaints.flatMap(({ status, orderId, updatedAt }) =>
    status === 'waiting_customer' && orderId !== null ? [[orderId, updatedAt] as const] : [],
  );
  const queued = useOutbox().data ?? [];
  const buyer = useBuyer();
  // Only the head teacher may choose how to pay. The task is withheld until it is known who is signed in.
  const isOwn = ({ kind }: { kind: TaskKind }): boolean => kind !== 'method' || !isTreasurer(buyer ?? null);
  const tasks = workQueue(orders, new Map(replied), serverNow())
    .filter(isOwn)
    .map(({ kind, order, deadline, twin }) => {
      // The list does not know of unsent steps, and would ask for a paid bill to be paid.
      const unsent = queued.findLast(({ orderId }) => orderId === order.id);
      const { says, button, step }: (typeof TASKS)[TaskKind] = unsent
        ? { says: `${unsent.step.label} masih di antrean kirim`, button: 'Buka' }
        : TASKS[kind];
      return {
        key: order.id,
        deadline,
        says: twin && !unsent ? `${says} dari ${twin}` : says,
        about: [order.orderNo, order.merchant.name, kind === 'yearEnd' && statusLabel(order.status)],
        amount: chargedBill(order).total,
        button,
        to: orderPath(order.id, step),
      };
    });
  return <TaskList tasks={tasks} none="Tidak ada yang menunggu sekolah." />;
}
