import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath, type OrderStepName } from '@/renderer/lib/paths';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { ButtonLink } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay, QUEUEABLE_ACTIONS, type BuyerAction } from '@/shared/domain/orders/order-actions';
import { progressOf } from '@/shared/domain/orders/order-progress';
import { SendOnButton } from '../../buying/negotiation/order-negotiation';
import { PlaySellerButton } from '../../practice/play-seller-button';
import { ClosingDialog } from '../changes/closing-dialog';
import { QuantitiesDialog } from '../changes/quantities-dialog';
import { ReasonDialog } from '../changes/reason-dialog';
import { TaxInvoiceButton } from '../payment/tax-invoice-button';
import { OfferButtons } from './seller-offer';

const ENDINGS = [
  ['cancel', 'Batalkan'],
  ['requestCancellation', 'Ajukan pembatalan'],
  ['refuseCompletion', 'Tolak penyelesaian'],
  ['confirmReturn', 'Barang sudah dikembalikan'],
] as const;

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

/** Exactly what the action table allows, with the one primary step last. */
export function BuyerActions({ order }: { order: Order }): ReactNode {
  const { id: orderId, status } = order;
  // Behind unsent steps, only those that can wait their turn are on offer.
  const canWait = (action: BuyerAction): boolean =>
    action === 'openBast' || QUEUEABLE_ACTIONS.some((queued) => queued === action);
  const may = (action: BuyerAction): boolean =>
    buyerMay(action, status) && (order.unsent.length === 0 || canWait(action));
  const step = (page: OrderStepName, label: string, primary = true): ReactNode => (
    <ButtonLink to={orderPath(orderId, page)} variant={primary ? 'filled' : 'default'}>
      {label}
    </ButtonLink>
  );
  return (
    <>
      {ENDINGS.filter(([ending]) => may(ending)).map(([ending, label]) => (
        <DialogButton key={ending} label={label}>
          {(close) => <ReasonDialog orderId={orderId} ending={ending} onClose={close} />}
        </DialogButton>
      ))}
      {may('requestClosing') && (
        <DialogButton label="Ajukan penutupan">
          {(close) => <ClosingDialog order={order} onClose={close} />}
        </DialogButton>
      )}
      {may('changeQuantities') && (
        <DialogButton label="Ubah jumlah">
          {(close) => <QuantitiesDialog order={order} onClose={close} />}
        </DialogButton>
      )}
      {may('openComplaint') && step('komplain', 'Ajukan komplain', false)}
      {status === 'complaint_closed' && step('komplain', 'Lihat komplain', false)}
      {may('updateTaxInvoice') && <TaxInvoiceButton order={order} />}
      {progressOf(status).waitingOn === 'seller' && <PlaySellerButton merchantId={order.merchant.id} />}
      {may('sendToSeller') && <SendOnButton order={order} />}
      {may('answerOffer') && <OfferButtons order={order} />}
      {may('markArrived') && <ArrivedButton orderId={orderId} />}
      {may('writeComplaint') && step('komplain', 'Buka komplain')}
      {may('saveBast') && step('bast', may('receive') ? 'Periksa BAST' : 'Isi BAST')}
      {may('openBast') && !may('saveBast') && step('bast', 'Lihat isian BAST', false)}
      {may('generateBast') && step('pembayaran', 'Pilih cara bayar')}
      {may('pay') &&
        (status === 'paid' ? step('pembayaran', 'Lihat pembayaran', false) : step('pembayaran', 'Bayar'))}
      {may('rate') &&
        (status === 'order_rated' ? step('ulasan', 'Ubah ulasan', false) : step('ulasan', 'Beri ulasan'))}
    </>
  );
}
