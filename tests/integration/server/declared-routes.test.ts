import { expect, test } from 'vitest';
import { ROUTES } from '@/server/routes';
import { budgets } from '@/shared/api/budgets';
import { carts } from '@/shared/api/carts';
import { catalogue } from '@/shared/api/catalogue';
import { comparisons } from '@/shared/api/comparisons';
import { negotiations } from '@/shared/api/negotiations';
import { onReferenceRoutes, type Operation } from '@/shared/api/operation';
import { shops } from '@/shared/api/shops';

const withoutNames = (endpoint: string): string => endpoint.replace(/\{\w+\}|:\w+/g, '*');

test('the server has every route that the client shops with', () => {
  const served = ROUTES.map((route) => withoutNames(route.endpoint));
  const declared = [catalogue, shops, carts, budgets, comparisons, negotiations]
    .flatMap((area) => Object.values<Operation>(area))
    .flatMap((operation) => operation.routes)
    .filter((route) => route.when !== onReferenceRoutes);
  expect(declared.map((route) => withoutNames(route.call)).filter((call) => !served.includes(call))).toEqual(
    [],
  );
});
