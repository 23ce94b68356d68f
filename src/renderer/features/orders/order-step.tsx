import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { progressOf } from '@/shared/domain/orders/order-progress';
import { orderPath } from '../../lib/paths';
import { useOrder } from '../../lib/use-order';
import { Empty } from '../../ui/empty';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { StatusBadge } from '../../ui/status-badge';
import { UnsentNotice } from './unsent-notice';

/** The props of a step that is a dialog rather than a page. */
export interface OrderDialogProps {
  order: Order;
  onClose: () => void;
}

interface OrderStepProps {
  title: string;
  isOpen: (status: string) => boolean;
  children: (order: Order) => ReactNode;
}

/** The page of one step of an order. When it is not that step's turn, it says where the order stands. */
export function OrderStep({ title, isOpen, children }: OrderStepProps): ReactNode {
  return (
    <Loaded query={useOrder()} height={520}>
      {(order) => (
        <>
          <PageHeader
            title={title}
            subtitle={order.merchant.name}
            badge={<StatusBadge status={order.status} isUnsent={order.unsent.length > 0} />}
            parent={{ to: orderPath(order.id), label: `Pesanan ${order.orderNo}` }}
          />
          <UnsentNotice orderId={order.id} />
          {isOpen(order.status) ? (
            children(order)
          ) : (
            <Empty
              icon={<IconInfoCircle />}
              title="Tidak ada yang perlu diisi di sini"
              description={progressOf(order.status).says.buyer}
              link={{ to: orderPath(order.id), label: 'Buka pesanan' }}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
