import type { UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { ordersAreaOf, type OrdersArea } from '@/shared/api/operation';
import type { Order } from '@/shared/api/shapes/order';
import { useAccount } from './session';
import { useRead } from './use-read';

/** The order operations of the account on screen. */
export function useOrdersArea(): OrdersArea {
  return ordersAreaOf(useAccount()?.role);
}

/** The order in the address. */
export function useOrder(): UseQueryResult<Order> {
  const { orderId = '' } = useParams();
  return useRead(`${useOrdersArea()}.details`, { orderId });
}
