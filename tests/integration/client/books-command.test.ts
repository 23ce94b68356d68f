import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cashBookPdf, FEBRUARY, PLAN, planPdf } from '../../support/arkas-files';
import { blibliInvoice } from '../../support/invoice-files';
import { tempDir } from './support/app';

async function books(content: Promise<Buffer>) {
  const file = path.join(tempDir(), 'unduhan ARKAS.pdf');
  writeFileSync(file, await content);
  return spawnSync(process.env.npm_node_execpath ?? 'node', ['scripts/books.mjs', file], {
    encoding: 'utf8',
  });
}

test(
  'the command prints a cash book, a plan and an invoice as JSON, and fails with the cause',
  { timeout: 120_000 },
  async () => {
    const book = JSON.parse((await books(cashBookPdf(2, FEBRUARY))).stdout);
    expect(book).toMatchObject({ kind: 'cash-book', npsn: '99990001', year: 2026, closing: 6_725_000 });
    expect(book.vouchers).toMatchObject([
      { no: 'BNU01', date: '2026-02-05', total: 1_000_000 },
      { no: 'BPU01', rows: [{ amount: 600_000 }, { amount: 75_000 }] },
      { no: 'BNU02' },
    ]);

    expect(JSON.parse((await books(planPdf('year', PLAN))).stdout).lines[0]).toEqual({
      activity: '02.02.01.',
      account: '5.2.05.01.01.0001',
      text: 'Buku Cerita--',
      quantity: null,
      unit: null,
      price: null,
      total: 1_110_000,
    });

    expect(JSON.parse((await books(blibliInvoice())).stdout)).toMatchObject({
      kind: 'invoice',
      orderNo: 'S10000000042',
      total: 1_150_000,
      lines: { length: 4 },
    });
    expect((await books(blibliInvoice({ title: 'DAFTAR HADIR' }))).stderr).toMatch(/RKAS.*buku kas.*invoice/);

    const refused = await books(cashBookPdf(2, FEBRUARY, { spoil: (rows) => rows.pop() }));
    expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('tidak utuh') });
  },
);
