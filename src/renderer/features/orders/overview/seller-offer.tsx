import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah, MISSING } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';

function describe(
  order: Order,
  { timeLimit, shippingCost }: Pick<Order, 'timeLimit' | 'shippingCost'>,
): string {
  const { total } = billOf({ ...order, shippingCost });
  return `${timeLimit ?? MISSING} hari, ongkos kirim ${formatRupiah(shippingCost)}, total ${formatRupiah(total)}`;
}

export function OfferTerms({ order }: { order: Order }): ReactNode {
  return (
    <>
      {order.previousTerms && <Text c="dimmed">Semula: {describe(order, order.previousTerms)}</Text>}
      <Text fw={600}>Tawaran: {describe(order, order)}</Text>
    </>
  );
}

export function OfferButtons({ order }: { order: Order }): ReactNode {
  const answer = useWrite('orders.answerOffer', { success: 'Jawaban terkirim ke penjual' });

  async function ask(accept: boolean): Promise<void> {
    const agreed = await askToConfirm(
      accept
        ? {
            title: 'Setujui tawaran penjual?',
            message: <OfferTerms order={order} />,
            confirmLabel: 'Setujui',
          }
        : {
            title: 'Tolak tawaran penjual?',
            message: 'Pesanan ini akan dibatalkan.',
            confirmLabel: 'Tolak dan batalkan',
            cancelLabel: 'Kembali',
            danger: true,
          },
    );
    if (agreed) await answer.run({ orderId: order.id, accept });
  }

  return (
    <>
      <Button variant="default" disabled={answer.pending} onClick={() => void ask(false)}>
        Tolak tawaran
      </Button>
      <Button loading={answer.pending} onClick={() => void ask(true)}>
        Setujui tawaran
      </Button>
    </>
  );
}
