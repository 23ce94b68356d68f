import { Button } from '@mantine/core';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { sellerMay, type SellerAction } from '@/shared/domain/order-actions';
import { progressOf } from '@/shared/domain/order-progress';
import { Loaded } from '../../ui/loaded';
import { OrderView } from '../orders/order-view';
import { OfferTerms } from '../orders/seller-offer';
import { useOrder } from '../orders/use-order';
import { PlaySchoolButton } from '../practice/play-school-button';
import { AcceptDialog, RejectDialog, ShipDialog, type SellerDialogProps } from './seller-dialogs';

interface Step {
  action: SellerAction;
  label: string;
  primary: boolean;
  dialog: ComponentType<SellerDialogProps>;
}

const STEPS: Step[] = [
  { action: 'reject', label: 'Tolak', primary: false, dialog: RejectDialog },
  { action: 'accept', label: 'Terima pesanan', primary: true, dialog: AcceptDialog },
  { action: 'ship', label: 'Kirim pesanan', primary: true, dialog: ShipDialog },
];

/** The dialog closes with its button, once the order has moved on. */
function StepButton({
  step: { label, primary, dialog: Dialog },
  order,
}: {
  step: Step;
  order: Order;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={primary ? 'filled' : 'default'} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <Dialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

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
              {progressOf(order.status).waitingOn !== 'seller' && (
                <PlaySchoolButton schoolName={order.schoolName} />
              )}
              {STEPS.filter(({ action }) => sellerMay(action, order.status)).map((step) => (
                <StepButton key={step.action} step={step} order={order} />
              ))}
            </>
          }
        />
      )}
    </Loaded>
  );
}
