import type { ReactNode } from 'react';
import { useOrder } from '@/renderer/lib/use-order';
import { Loaded } from '@/renderer/ui/loaded';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { BuyerActions } from './buyer-actions';
import { OrderView } from './order-view';
import { OfferTerms } from './seller-offer';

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
