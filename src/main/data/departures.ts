// What is erased when an account or a server goes.
import type { AbsentAccount } from '@/shared/bridge/state';
import { mutex } from '@/shared/mutex';
import type { AccountStore } from '../accounts/account-store';
import type { Accounts } from '../accounts/accounts';
import { PRACTICE_SERVER_ID, type PracticeMarketplace, type Servers } from '../accounts/servers';
import type { SettingsStore } from '../settings/settings-store';
import { accountsInCache, eraseCache, type CacheDatabase } from '../storage/cache-database';
import { eraseServerWork, type WorkDatabase } from '../storage/work-database';

export interface DepartureOptions {
  settings: SettingsStore;
  servers: Servers;
  accounts: Accounts;
  accountStore: AccountStore;
  practice: PracticeMarketplace;
  work: WorkDatabase;
  cache: CacheDatabase;
  /** Closes an account's window on the operator's site, and erases its session. */
  forgetSite: (accountId: string) => Promise<void>;
  beforePracticeReset: () => Promise<void>;
}

export interface Departures {
  signOut: (accountId: string) => Promise<void>;
  /** Those whose sign-in ended without them, as by a 401, so that nothing of theirs was erased. */
  absentAccounts: () => Promise<AbsentAccount[]>;
  eraseAbsent: (accountId: string) => Promise<void>;
  /** Signs its accounts out. Their drafts stay, for when it is added again. */
  removeServer: (serverId: string) => Promise<void>;
  resetPractice: () => Promise<void>;
}

export function departures(
  options: DepartureOptions,
  eraseCopies: (accountId: string) => Promise<void>,
): Departures {
  const { settings, servers, accounts, accountStore, work, cache } = options;
  // An account is gone a moment before its copies, and must not be listed as having left them.
  const erasures = mutex();
  function whileErasing(erase: () => Promise<void>): Promise<void> {
    // It starts at once and only its end is queued, since a sign-out must not wait behind a slow reset.
    const done = erase();
    const ended = Promise.allSettled([done]);
    void erasures(() => ended);
    return done;
  }
  const signOut = (accountId: string): Promise<void> =>
    whileErasing(() => accounts.signOut(accountId).then(() => eraseCopies(accountId)));
  async function absentAccounts(): Promise<AbsentAccount[]> {
    await erasures(() => undefined);
    return accountStore.absent(await accountsInCache(cache));
  }
  async function eraseAbsent(accountId: string): Promise<void> {
    if (!(await absentAccounts()).some(({ id }) => id === accountId)) return;
    await eraseCopies(accountId);
    await accountStore.remove(accountId);
    await options.forgetSite(accountId);
  }
  return {
    signOut,
    absentAccounts,
    eraseAbsent,
    async removeServer(serverId) {
      const { view } = servers.get(serverId);
      if (!view.removable) return;
      for (const { id } of accounts.onServer(serverId)) await signOut(id);
      for (const absent of await absentAccounts())
        if (absent.serverId === serverId) await eraseAbsent(absent.id);
      settings.setServer(view.settings.backendUrl, null);
    },
    resetPractice: () =>
      whileErasing(async () => {
        await options.beforePracticeReset();
        for (const { id, serverId } of accounts.views)
          if (serverId === PRACTICE_SERVER_ID) await accounts.forget(id);
        await options.practice.reset();
        await eraseServerWork(work, PRACTICE_SERVER_ID);
        await eraseCache(cache, { serverId: PRACTICE_SERVER_ID });
      }),
  };
}
