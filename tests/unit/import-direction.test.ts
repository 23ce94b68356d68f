import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const RULE = 'scripts/lib/import-direction.mjs';

const WRONG = {
  'src/main/backend/a.ts': '../data/operations',
  'src/main/papers/b.ts': '../core',
  'src/main/site/c.ts': '../background/routines',
  'src/main/data/reads/d.ts': '../writes/write-path',
  'src/main/new-subject/e.ts': '../storage/disk',
  'src/renderer/lib/f.ts': '../ui/toast',
  'src/renderer/features/buying/cart/g.ts': '@/renderer/features/orders/order-lines',
  'src/renderer/features/buying/checkout/h.ts': '../cart/cart-page',
  'src/renderer/ui/i.ts': '@/main/core',
  'src/shared/domain/j.ts': './orders/bill',
  'src/server/orders/k.ts': '@/shared/api/orders',
  'tests/backends/l.ts': '@/shared/domain/money',
};
const INLINE = 'src/main/data/inline-type.ts';
const RIGHT = {
  'src/main/data/m.ts': '../backend/client',
  'src/main/data/n.ts': './operations',
  'src/renderer/features/orders/payment/o.ts': '../../buying/cart-rules',
  'src/server/orders/p.ts': '../carts/routes',
};

test('the linter refuses each import that points up or sideways, and no other', () => {
  const project = realpathSync(mkdtempSync(path.join(tmpdir(), 'siplah-lint-')));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  const write = (file, text) => {
    mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    writeFileSync(path.join(project, file), text);
  };
  for (const [file, target] of Object.entries({ ...WRONG, ...RIGHT }))
    write(file, `export type { A } from '${target}';`);
  write(INLINE, "export type A = import('../papers/papers').Papers;");
  cpSync(RULE, path.join(project, RULE));
  // The project's own configuration, without the types that this folder has none of.
  write(
    '.oxlintrc.json',
    readFileSync('.oxlintrc.json', 'utf8').replace('"typeAware": true', '"typeAware": false'),
  );

  const oxlint = path.resolve('node_modules/oxlint/bin/oxlint');
  const { status, stdout } = spawnSync(
    process.env.npm_node_execpath ?? 'node',
    [oxlint, '--format=json', 'src', 'tests'],
    {
      cwd: project,
      encoding: 'utf8',
    },
  );
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code === 'layout(import-direction)');
  expect(refused.map(({ filename }) => filename.replaceAll('\\', '/')).sort()).toEqual(
    [...Object.keys(WRONG), INLINE].sort(),
  );
  expect(status).toBe(1);
});
