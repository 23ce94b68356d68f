import type { UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import type { Role } from '@/shared/domain/order-actions';
import { useAccount } from '../../lib/session';
import { useRead } from '../../lib/use-read';

export const ordersAreaOf = (role: Role | undefined): 'orders' | 'sellerOrders' =>
  role === 'seller' ? 'sellerOrders' : 'orders';

/** The order operations of the account on screen. Both sides read the same shapes. */
export function useOrdersArea(): 'orders' | 'sellerOrders' {
  return ordersAreaOf(useAccount()?.role);
}

/** The order in the address. */
export function useOrder(): UseQueryResult<Order> {
  const { orderId = '' } = useParams();
  return useRead(`${useOrdersArea()}.details`, { orderId });
}
