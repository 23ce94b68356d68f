// What is settled about the data folder before anything in it is opened for writing.
import path from 'node:path';
import { PRACTICE_DATABASE, PRACTICE_DATA_FOLDER } from '@/shared/practice';
import { isDamaged, versionOf } from '@/sqlite/inspect';
import { ACCOUNTS_FORMAT } from './accounts/account-store';
import { CLOCKS_FORMAT } from './accounts/server-clocks';
import { PROXY_FORMAT } from './backend/proxy-logins';
import { SETTINGS_FORMAT } from './settings/settings';
import { CACHE_VERSION } from './storage/cache-database';
import { setAside } from './storage/open-store';
import { isNewer, newerStoreError, readOrNull, type JsonFiles } from './storage/stored-file';
import { WORK_VERSION } from './storage/work-database';

/** All are asked first, so that no store is migrated or set aside for a start that another then stops. */
export function refuseNewerStores(dataDir: string, jsonFile: JsonFiles): void {
  if (
    isNewer(readOrNull(jsonFile('settings')), SETTINGS_FORMAT.version) ||
    isNewer(readOrNull(jsonFile('accounts')), ACCOUNTS_FORMAT.version) ||
    isNewer(readOrNull(jsonFile('proxy')), PROXY_FORMAT.version) ||
    isNewer(readOrNull(jsonFile('clocks')), CLOCKS_FORMAT.version) ||
    versionOf(path.join(dataDir, 'work.db')) > WORK_VERSION ||
    versionOf(path.join(dataDir, 'cache.db')) > CACHE_VERSION
  )
    throw newerStoreError();
}

/** Answers whether it was damaged. The whole folder goes, since a reset would delete what is left in it. */
export function setDamagedPracticeAside(dataDir: string, now: Date): boolean {
  const folder = path.join(dataDir, PRACTICE_DATA_FOLDER);
  if (!isDamaged(path.join(folder, PRACTICE_DATABASE))) return false;
  setAside(folder, now);
  return true;
}
