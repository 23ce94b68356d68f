import type { ReactNode } from 'react';
import { buyerMay } from '@/shared/domain/order-actions';
import { Loaded } from '../../ui/loaded';
import { BuyerActions } from './buyer-actions';
import { OrderView } from './order-view';
import { OfferTerms } from './seller-offer';
import { useOrder } from './use-order';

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
