// Checks the data folder at start, and says what a damaged or locked store has cost.
import path from 'node:path';
import { z } from 'zod';
import { PRACTICE_DATABASE, PRACTICE_DATA_FOLDER } from '@/shared/practice';
import { failureError } from '@/shared/results';
import { isDamaged, versionOf } from '@/sqlite/inspect';
import { ACCOUNTS_FORMAT } from '../accounts/account-store';
import { CLOCKS_FORMAT } from '../accounts/server-clocks';
import { PROXY_FORMAT } from '../backend/proxy-logins';
import { SETTINGS_FORMAT } from '../settings/settings';
import { CACHE_VERSION } from '../storage/cache-database';
import { isHeld, whenFree } from '../storage/held-files';
import { setAside } from '../storage/open-store';
import type { JsonFiles } from '../storage/stored-file';
import { newerStoreError, readStored } from '../storage/stored-json';
import { WORK_VERSION } from '../storage/work-database';

/** A scan at login can take longer than one of a file just saved. */
const START_PATIENCE_MS = 20_000;

interface Stores {
  dataDir: string;
  cacheDir: string;
  jsonFile: JsonFiles;
}

function refuseNewerStores({ dataDir, cacheDir, jsonFile }: Stores): void {
  // Only the version counts here. Each store's owner holds it against its schema.
  const formats = {
    settings: SETTINGS_FORMAT,
    accounts: ACCOUNTS_FORMAT,
    proxy: PROXY_FORMAT,
    clocks: CLOCKS_FORMAT,
  };
  for (const name of ['settings', 'accounts', 'proxy', 'clocks'] as const)
    readStored(jsonFile(name).read, { version: formats[name].version, schema: z.unknown() });
  if (
    versionOf(path.join(dataDir, 'work.db')) > WORK_VERSION ||
    versionOf(path.join(cacheDir, 'cache.db')) > CACHE_VERSION
  )
    throw newerStoreError();
}

/** All are asked first, so that no store is migrated or set aside for a start that another then stops. */
export function checkStores(stores: Stores): Promise<void> {
  return whenFree(() => refuseNewerStores(stores), START_PATIENCE_MS).catch((error: unknown) => {
    if (!isHeld(error)) throw error;
    throw failureError(
      'file',
      `Berkas di folder data ${stores.dataDir} sedang dipegang program lain, misalnya antivirus atau OneDrive. Data tidak diubah. Tunggu sebentar, lalu buka lagi aplikasinya.`,
    );
  });
}

/** Answers whether it was damaged. The whole folder goes, since a reset would delete what is left in it. */
export function setDamagedPracticeAside(dataDir: string, now: Date): boolean {
  const folder = path.join(dataDir, PRACTICE_DATA_FOLDER);
  if (!isDamaged(path.join(folder, PRACTICE_DATABASE))) return false;
  setAside(folder, now);
  return true;
}

const LOSSES = {
  settings: ['pengaturan', 'Periksa kembali Pengaturan.'],
  work: ['draf', 'Draf dan antrean kirim tidak terbawa. Periksa pesanan Anda sebelum mengirim ulang.'],
  cache: ['salinan data', 'Data akan diambil lagi dari server.'],
  accounts: ['akun', 'Silakan masuk kembali.'],
  practice: ['Mode Latihan', 'Latihan dimulai lagi dari awal.'],
} as const;

export function damageWarnings(stores: Record<keyof typeof LOSSES, { wasDamaged: boolean }>): string[] {
  return Object.entries(LOSSES)
    .filter(([store]) => stores[store as keyof typeof LOSSES].wasDamaged)
    .map(([, [what, loss]]) => `Berkas ${what} rusak, jadi disisihkan dan diganti dengan yang baru. ${loss}`);
}

export function keyringWarnings(lockedAccounts: number, isProxyLocked: boolean): string[] {
  const sealed = [
    lockedAccounts > 0 && `data masuk ${lockedAccounts} akun`,
    isProxyLocked && 'sandi proxy',
  ].filter(Boolean);
  if (sealed.length === 0) return [];
  return [
    `Penyimpan sandi (keyring) komputer ini tidak terbuka, jadi ${sealed.join(' dan ')} belum dapat dipakai. Semuanya tetap tersimpan. Buka kuncinya lalu jalankan ulang aplikasi, atau masuk kembali.`,
  ];
}
