import type { UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { useAccount } from '../../lib/session';
import { useRead } from '../../lib/use-read';

/** The order operations of the account on screen. Both sides read the same shapes. */
export function useOrdersArea(): 'orders' | 'sellerOrders' {
  return useAccount()?.role === 'seller' ? 'sellerOrders' : 'orders';
}

/** The order in the address. */
export function useOrder(): UseQueryResult<Order> {
  const { orderId = '' } = useParams();
  return useRead(`${useOrdersArea()}.details`, { orderId });
}
