import type { ComponentType, ReactNode } from 'react';
import { useOrder } from '@/renderer/lib/use-order';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { Loaded } from '@/renderer/ui/loaded';
import { sellerMay, type SellerAction } from '@/shared/domain/orders/order-actions';
import type { OrderDialogProps } from '../../orders/order-step';
import { OrderView } from '../../orders/overview/order-view';
import { OfferTerms } from '../../orders/overview/seller-offer';
import { PlaySchoolButton } from '../../practice/play-school-button';
import { BankPayout } from '../wallet/payout-breakdown';
import { AcceptDialog } from './accept-dialog';
import { AnswerOffers } from './answer-offers';
import { SellerAnswers } from './seller-answers';
import { RejectDialog, ShipDialog } from './seller-dialogs';

interface Step {
  action: SellerAction;
  label: string;
  primary: boolean;
  dialog: ComponentType<OrderDialogProps>;
}

const STEPS: Step[] = [
  { action: 'reject', label: 'Tolak pesanan', primary: false, dialog: RejectDialog },
  { action: 'accept', label: 'Terima pesanan', primary: true, dialog: AcceptDialog },
  { action: 'ship', label: 'Kirim pesanan', primary: true, dialog: ShipDialog },
];

export function SellerOrderPage(): ReactNode {
  return (
    <Loaded query={useOrder()} height={520}>
      {(order) => (
        <OrderView
          order={order}
          role="seller"
          notice={order.status === 'proposed' && <OfferTerms order={order} />}
          actions={
            <>
              <PlaySchoolButton schoolName={order.schoolName} />
              <AnswerOffers order={order} />
              <SellerAnswers order={order} />
              {STEPS.filter(({ action }) => sellerMay(action, order.status)).map(
                ({ action, label, primary, dialog: Dialog }) => (
                  <DialogButton key={action} label={label} primary={primary}>
                    {(close) => <Dialog order={order} onClose={close} />}
                  </DialogButton>
                ),
              )}
            </>
          }
        >
          <BankPayout order={order} />
        </OrderView>
      )}
    </Loaded>
  );
}
