import { expect, test } from 'vitest';
import { ROUTES } from '@/server/routes';
import { budgets } from '@/shared/api/budgets';
import { carts } from '@/shared/api/carts';
import { catalogue } from '@/shared/api/catalogue';
import { comparisons } from '@/shared/api/comparisons';
import { complaints } from '@/shared/api/complaints';
import { negotiations } from '@/shared/api/negotiations';
import { notifications } from '@/shared/api/notifications';
import { onReferenceRoutes, type Operation } from '@/shared/api/operation';
import { orderChanges } from '@/shared/api/order-changes';
import { orders } from '@/shared/api/orders';
import { practice } from '@/shared/api/practice';
import { reviews } from '@/shared/api/reviews';
import { sellerOrders } from '@/shared/api/seller-orders';
import { shops } from '@/shared/api/shops';

const withoutNames = (endpoint: string): string => endpoint.replace(/\{\w+\}|:\w+/g, '*');

test('the server has every route that the client shops and orders with', () => {
  const served = ROUTES.map((route) => withoutNames(route.endpoint));
  const declared = [
    catalogue,
    shops,
    carts,
    budgets,
    comparisons,
    negotiations,
    orders,
    orderChanges,
    complaints,
    reviews,
    sellerOrders,
    notifications,
    practice,
  ]
    .flatMap((area) => Object.values<Operation>(area))
    .flatMap((operation) => operation.routes)
    .filter((route) => route.when !== onReferenceRoutes);
  expect(declared.map((route) => withoutNames(route.call)).filter((call) => !served.includes(call))).toEqual(
    [],
  );
});
