import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { useServer } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { ButtonLink } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { offersPickup } from '@/shared/domain/orders/couriers';
import { sellerMay } from '@/shared/domain/orders/order-actions';

const REQUESTS = [
  {
    action: 'answerChange',
    noun: 'perubahan',
    ifYes: 'Jumlah dan tagihan mengikuti permintaan sekolah.',
    ifNo: 'Pesanan tetap seperti semula.',
  },
  {
    action: 'answerCancellation',
    noun: 'pembatalan',
    ifYes: 'Pesanan berakhir, dan stoknya kembali.',
    ifNo: 'Pesanan tetap harus dikirim.',
  },
  {
    action: 'answerReturn',
    noun: 'pengembalian',
    ifYes: 'Pesanan berakhir tanpa pembayaran.',
    ifNo: 'Pesanan kembali ke langkah sebelumnya.',
  },
] as const;

function YesOrNo({
  orderId,
  request: { action, noun, ifYes, ifNo },
}: {
  orderId: string;
  request: (typeof REQUESTS)[number];
}): ReactNode {
  const answer = useWrite(`sellerOrders.${action}`, { success: 'Jawaban terkirim ke sekolah' });
  async function ask(accept: boolean): Promise<void> {
    const verb = accept ? 'Setujui' : 'Tolak';
    if (
      await askToConfirm({
        title: `${verb} ${noun}?`,
        message: accept ? ifYes : ifNo,
        confirmLabel: verb,
        cancelLabel: 'Kembali',
      })
    )
      await answer.run({ orderId, accept });
  }
  return (
    <>
      <Button variant="default" disabled={answer.pending} onClick={() => void ask(false)}>
        Tolak {noun}
      </Button>
      <Button loading={answer.pending} onClick={() => void ask(true)}>
        Setujui {noun}
      </Button>
    </>
  );
}

function PickupButton({ order }: { order: Order }): ReactNode {
  const book = useWrite('sellerOrders.bookPickup', { success: 'Penjemputan dipesan' });
  async function ask(): Promise<void> {
    const message = `${order.courier.name ?? 'Kurir'} akan mengambil paket di toko dan membuat nomor resinya.`;
    if (await askToConfirm({ title: 'Minta kurir menjemput?', message, confirmLabel: 'Minta jemput' }))
      await book.run({ orderId: order.id });
  }
  return (
    <Button variant="default" loading={book.pending} onClick={() => void ask()}>
      Minta dijemput
    </Button>
  );
}

/** The seller's steps that need no form. */
export function SellerAnswers({ order }: { order: Order }): ReactNode {
  const { id: orderId, status } = order;
  const { practice } = useServer();
  return (
    <>
      {sellerMay('ship', status) && offersPickup(order, practice) && <PickupButton order={order} />}
      {REQUESTS.filter(({ action }) => sellerMay(action, status)).map((request) => (
        <YesOrNo key={request.action} orderId={orderId} request={request} />
      ))}
      {status === 'complaint_closed' && (
        <ButtonLink to={orderPath(orderId, 'komplain')} variant="default">
          Lihat komplain
        </ButtonLink>
      )}
      {sellerMay('writeComplaint', status) && (
        <ButtonLink to={orderPath(orderId, 'komplain')}>Buka komplain</ButtonLink>
      )}
    </>
  );
}
