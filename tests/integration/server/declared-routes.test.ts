import { expect, test } from 'vitest';
import { ROUTES } from '@/server/routes';
import { DECLARED } from './support/declared';

const withoutNames = (endpoint: string): string =>
  endpoint.replace('{pm}', '2').replace(/\{\w+\}|:\w+/g, '*');

test('the server has every route that the client declares', () => {
  const served = ROUTES.map((route) => withoutNames(route.endpoint));
  expect(DECLARED.map(({ call }) => withoutNames(call)).filter((call) => !served.includes(call))).toEqual([]);
});
