import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay, type BuyerAction } from '@/shared/domain/order-actions';
import { progressOf } from '@/shared/domain/order-progress';
import { orderPath } from '../../lib/paths';
import { useWrite } from '../../lib/use-write';
import { askToConfirm } from '../../ui/confirm-dialog';
import { Loaded } from '../../ui/loaded';
import { SendOnButton } from '../negotiation/order-negotiation';
import { PlaySellerButton } from '../practice/play-seller-button';
import { CancelButton } from './cancel-button';
import { OrderView } from './order-view';
import { OfferButtons, OfferTerms } from './seller-offer';
import { useOrder } from './use-order';

function ArrivedButton({ orderId }: { orderId: string }): ReactNode {
  const arrive = useWrite('orders.markArrived', { success: 'Barang tercatat sudah tiba' });
  async function ask(): Promise<void> {
    const agreed = await askToConfirm({
      title: 'Barang sudah sampai di sekolah?',
      message: 'Jumlah dan kondisinya Anda periksa di langkah berikutnya, saat mengisi BAST.',
      confirmLabel: 'Ya, sudah tiba',
      cancelLabel: 'Belum',
    });
    if (agreed) await arrive.run({ orderId });
  }
  return (
    <Button loading={arrive.pending} onClick={() => void ask()}>
      Tandai barang tiba
    </Button>
  );
}

function BuyerActions({ order }: { order: Order }): ReactNode {
  const may = (action: BuyerAction): boolean => buyerMay(action, order.status);
  const step = (page: 'bast' | 'pembayaran', label: string, primary = true): ReactNode => (
    <Button component={Link} to={orderPath(order.id, page)} variant={primary ? 'filled' : 'default'}>
      {label}
    </Button>
  );
  return (
    <>
      {may('cancel') && <CancelButton orderId={order.id} />}
      {progressOf(order.status).waitingOn === 'seller' && <PlaySellerButton merchantId={order.merchant.id} />}
      {may('sendToSeller') && <SendOnButton order={order} />}
      {may('answerOffer') && <OfferButtons order={order} />}
      {may('markArrived') && <ArrivedButton orderId={order.id} />}
      {may('saveBast') && step('bast', may('receive') ? 'Periksa BAST' : 'Isi BAST')}
      {may('openBast') && !may('saveBast') && step('bast', 'Lihat isian BAST', false)}
      {may('generateBast') && step('pembayaran', 'Pilih cara bayar')}
      {may('pay') &&
        (order.status === 'paid'
          ? step('pembayaran', 'Lihat pembayaran', false)
          : step('pembayaran', 'Bayar'))}
    </>
  );
}

export function OrderPage(): ReactNode {
  return (
    <Loaded query={useOrder()} height={520}>
      {(order) => (
        <OrderView
          order={order}
          role="buyer"
          actions={<BuyerActions order={order} />}
          notice={buyerMay('answerOffer', order.status) && <OfferTerms order={order} />}
        />
      )}
    </Loaded>
  );
}
