// Keeps docs/protocol.md true to the declarations, and both to the specification.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { auth } from '@/shared/api/auth';
import * as files from '@/shared/api/files';
import { operationsByName } from '@/shared/api/registry';
import { SPEC_ROUTES } from './spec-routes';

const PAGE = fileURLToPath(new URL('../../docs/protocol.md', import.meta.url));
const GENERATED = /(?<=<!-- routes:start -->\n)[^]*(?=<!-- routes:end -->)/;
const REGENERATE = 'npm test -- vitest tests/unit/route-table.test.ts --update';

type Routes = readonly { call: string; source: string }[];

/** A module's operations and bare lists of routes, under their exported names. */
function routesIn(prefix: string, exported: object): [string, Routes][] {
  return Object.entries(exported).flatMap(([name, value]) => {
    const routes = Array.isArray(value) ? value : value.routes;
    return routes ? [[`${prefix}.${name}`, routes]] : [];
  });
}

const OPERATIONS: [string, Routes][] = [
  ...routesIn('auth', auth),
  ...[...operationsByName].map(([name, { routes }]): [string, Routes] => [name, routes]),
  ...routesIn('files', files),
];

const page = readFileSync(PAGE, 'utf8');

test('the route table is that of the declarations', async () => {
  const routes = OPERATIONS.flatMap(([name, declared]) =>
    declared.map(({ call, source }) => ({ group: `${name.split('.')[0]} | ${source}`, call })),
  );
  const rows = [...Map.groupBy(routes, ({ group }) => group)].map(
    ([group, members]) =>
      `| ${group} | ${[...new Set(members.map(({ call }) => `\`${call}\``))].join('<br>')} |\n`,
  );
  const table = `\n| Area | Source | Routes |\n| --- | --- | --- |\n${rows.join('')}\n`;
  expect(page).toMatch(GENERATED);
  await expect(
    page.replace(GENERATED, () => table),
    `To regenerate: ${REGENERATE}`,
  ).toMatchFileSnapshot(PAGE);
});

const withoutNames = (call: string): string => call.replace(/\{\w+\}/g, '{}');

/** Two placeholders stand for parts of a path that the specification spells out. */
function spelledOut(call: string): string[] {
  if (call.includes('{pm}')) return ['2', '3', '4', '5'].map((pm) => call.replace('{pm}', pm));
  if (call.endsWith('{name}'))
    return ['close', 'proforma-invoice'].map((name) => call.replace('{name}', name));
  return [call];
}

const declared = new Set([
  ...OPERATIONS.flatMap(([, routes]) => routes.flatMap(({ call }) => spelledOut(call))).map(withoutNames),
  // The request layer's own.
  'GET /public/csrf-cookie',
]);

function routesInColumn(column: number): string[] {
  const section =
    page.split(/^## /m).find((text) => text.startsWith('Routes that the client does not call')) ?? '';
  const cells = section.split('\n').map((row) => row.split('|')[column] ?? '');
  return [...cells.join().matchAll(/`((?:GET|POST|PUT|DELETE) [^`]+)`/g)].map(([, call]) =>
    withoutNames(call),
  );
}

test("the routes listed as not called are exactly the specification's undeclared ones", () => {
  expect(routesInColumn(1).sort()).toEqual(SPEC_ROUTES.filter((call) => !declared.has(call)).sort());
});

test('what supersedes a route is declared', () => {
  expect(routesInColumn(2).filter((call) => !declared.has(call))).toEqual([]);
});
