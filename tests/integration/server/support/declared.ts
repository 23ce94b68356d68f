// The routes that the client declares, as far as the practice marketplace is meant to serve them.
import { auth } from '@/shared/api/auth';
import * as files from '@/shared/api/files';
import { onReferenceRoutes, type Operation } from '@/shared/api/operation';
import { operationsByName } from '@/shared/api/registry';

export interface Declared {
  call: string;
  access: Operation['access'];
}

/** The client needs these only on backends that lack a route which this one has. */
const FALLBACKS = [
  'GET /seller/merchants',
  'GET /seller/products/book/search',
  ...files.documentRoutes.slice(1).map(({ call }) => call),
];

const operations: Pick<Operation, 'access' | 'routes'>[] = [
  ...operationsByName.values(),
  ...Object.values<Operation>(auth),
  ...Object.values(files).filter((value) => 'routes' in value),
  { access: 'signed-in', routes: files.documentRoutes },
  { access: 'buyer', routes: files.activityLogRoutes },
];

export const DECLARED: readonly Declared[] = [
  ...new Map(
    operations.flatMap(({ access, routes }) =>
      routes
        .filter(({ call, when }) => when !== onReferenceRoutes && !FALLBACKS.includes(call))
        .map(({ call }) => [call, { call, access }] as const),
    ),
  ).values(),
];

/** The method, and the path with its placeholders filled. One bank and one kind of document stand for all. */
export function requestLine(
  call: string,
  id: string | number | string[] = 1,
): [method: string, path: string] {
  const [method = '', path = ''] = call.split(' ');
  const values = [id].flat();
  return [
    method,
    path
      .replace('{pm}', '2')
      .replace('{name}', 'proforma-invoice')
      .replace(/\{\w+\}/g, () => String(values.shift() ?? 1)),
  ];
}
