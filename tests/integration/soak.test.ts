import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleSoak } from '../../scripts/lib/soak-bundle.mjs';
import { audit, databaseIn } from '../soak/audit';
import { problemsOf } from '../soak/report';
import { soak, type SoakOptions } from '../soak/soak';

const PATIENCE_MS = 180_000;
let folder: string;

beforeAll(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'siplah-soak-'));
  await bundleSoak(path.join(folder, 'programs'));
}, PATIENCE_MS);
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const run = (options: Omit<SoakOptions, 'programs' | 'dataDir'>) =>
  soak({
    ...options,
    programs: path.join(folder, 'programs'),
    dataDir: mkdtempSync(path.join(folder, 'data-')),
  });

test(
  'a short soak meets every fault and both kills, and loses and doubles nothing',
  { timeout: PATIENCE_MS },
  async () => {
    const result = await run({ seed: 1, writes: 25, kills: 3 });
    expect(problemsOf(result)).toEqual([]);
    expect(result.ledger.length).toBeGreaterThanOrEqual(25);
    expect(Object.keys(result.kills).join()).toMatch(/client.*server|server.*client/);
    expect(Object.keys(result.outcomes)).toEqual(expect.arrayContaining(['direct: done', 'outbox: sent']));

    // The same audit notices a record that is missing, and one that should not be there.
    const database = new DatabaseSync(databaseIn(result.serverDir));
    database.exec('DELETE FROM complaint_messages WHERE id = 1');
    database.close();
    const ledger = result.ledger.map((entry, index) =>
      index === 1 ? { ...entry, told: 'refused' as const } : entry,
    );
    expect(audit(result.serverDir, ledger)).toMatchObject({
      lost: [{ operation: 'complaints.open' }],
      refusedButPresent: [{ operation: 'carts.checkout' }],
    });
  },
);

test(
  'a user who resends without looking doubles writes, and fails the soak',
  { timeout: PATIENCE_MS },
  async () => {
    const weather = {
      faults: ['dropped after the server'] as const,
      onWrites: 0.6,
      onReads: 0,
      lingering: 1,
    };
    const result = await run({ seed: 1, writes: 1, kills: 0, weather, isCareless: true });
    expect(result.doubled.length).toBeGreaterThan(0);
    expect(problemsOf(result)).toContainEqual(expect.stringMatching(/^Doubled: /));
    expect(problemsOf(result)).toContain('No write met the fault "419".');
  },
);
