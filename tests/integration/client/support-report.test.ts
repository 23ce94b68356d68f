import { readdirSync, readFileSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import log from 'electron-log/node';
import { beforeAll, expect, test } from 'vitest';
import { supportReport } from '@/main/diagnosis/support-report';
import { logError, logFilesIn, logInto } from '@/main/platform/log';
import { tempDir } from './support/app';
import { scriptedSchool } from './support/backends';
import { policyOf } from './support/policy';

const reportOf = (dataDir, core) =>
  supportReport({ about: ['Versi: 9.9.9'], dataDir, logFiles: logFilesIn(dataDir), core });

beforeAll(() => {
  log.transports.console.level = false;
});

test('the log turns over at 1 MB, and keeps one older file', () => {
  const dataDir = tempDir();
  logInto(dataDir);
  for (let entry = 1; entry <= 250; entry++) logError(`Galat ${entry} ${'kata '.repeat(3000)}`);
  expect(readdirSync(path.join(dataDir, 'logs')).sort()).toEqual(['main.log', 'main.old.log']);
  for (const file of logFilesIn(dataDir)) expect(statSync(file).size).toBeLessThan(1_020_000);
  expect(readFileSync(logFilesIn(dataDir)[1], 'utf8')).toContain('Galat 250 ');
});

test('the diagnostic report tells of the set-up and the errors, and of no one', async () => {
  const policy = policyOf({ archiveFolder: '${home}/Arsip Bu Guru' });
  const { app, backend } = await scriptedSchool({}, { policy });
  await app.core.drafts.put(app.id, 'bast.v1:7', '{"penerima":"Rahasia Draf"}');
  logInto(app.dataDir);
  const secrets = [
    'Gagal untuk Pengguna Uji dari SD Uji',
    'cookie: session=s1',
    'Kirim ke guru@sekolah.example gagal',
    'NIK 3273010101900001',
    `EPERM: operation not permitted, open 'C:\\Users\\Rahasia Nama\\Arsip\\faktur.pdf'`,
    `ENOENT ${path.join(os.homedir(), 'Rahasia Folder', 'bast.pdf')}`,
    'Nilai "Rahasia Barang" ditolak',
  ];
  for (const text of secrets) logError(new TypeError(text));

  const report = await reportOf(app.dataDir, Promise.resolve(app.core));
  for (const wanted of [
    '9.9.9',
    backend.url,
    'Kebijakan: archiveFolder',
    'Jalur: langsung',
    'Akun sekolah: 1 draf',
    'EPERM',
    'support-report.test.ts:',
  ])
    expect(report).toContain(wanted);
  expect(report).not.toMatch(/Rahasia|Pengguna Uji|SD Uji|Bu Guru|session=s1|guru@|3273|abc%3D/);
  for (const folder of [app.dataDir, import.meta.dirname]) expect(report).not.toContain(folder);
});

test('the report of an app that could not start says why', async () => {
  const core = Promise.resolve().then(() => policyOf({ lockServers: 'ya' }));
  expect(await reportOf(tempDir(), core)).toMatch(/Gagal dimulai: .*lockServers salah/);
});
