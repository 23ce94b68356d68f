import { clipboard, type WebContents } from 'electron';
import { channelInputs, type Channel } from '@/shared/bridge/contract';
import type { Core } from './core';
import type { Dispatch, Handlers } from './ipc/gate';
import { productImportHandlers } from './ipc/product-import-handlers';
import { serverHandlers } from './ipc/server-handlers';
import { sheetHandlers } from './ipc/sheet-handlers';
import { paperHandlers } from './papers/handlers';
import { logError } from './platform/log';
import { openLink } from './platform/open-link';
import { applyTheme, setStartAtLogin } from './platform/preferences';
import { about, licences, saveSupportReport } from './platform/support';
import { siteHandlers } from './site/handlers';
import { exportHandlers } from './spreadsheets/handlers';

function handlersFor(core: Core, page: () => WebContents): Handlers {
  return {
    'app.state': () => core.state(),
    'app.welcomeRead': () => core.saveSettings({ welcomeRead: true }),
    'app.about': about,
    'app.licences': licences,
    'app.saveSupportReport': () => saveSupportReport(Promise.resolve(core)),
    'network.signInToProxy': async (login) => {
      await core.proxyLogins.answer(login);
      void core.poller.pollNow();
    },
    'app.savePreferences': async (changes) => {
      core.settings.refuseLocked(changes);
      if (changes.startAtLogin !== undefined) await setStartAtLogin(changes.startAtLogin);
      core.saveSettings(changes);
      applyTheme(core.state());
    },
    'app.reportError': ({ description }) => logError(`Renderer: ${description}`),
    'app.copyText': ({ text }) => clipboard.writeText(text),
    'app.openLink': ({ url }) => openLink(url),
    'accounts.signIn': ({ serverId, method }) => core.signIn(serverId, method),
    'accounts.answerLink': ({ linkId, accept }) => core.answerLink(linkId, accept),
    'accounts.switch': ({ accountId }) => core.switchTo(accountId),
    'accounts.signOut': ({ accountId }) => core.signOut(accountId),
    'accounts.absent': () => core.absentAccounts(),
    'accounts.erase': ({ accountId }) => core.eraseAbsent(accountId),
    'accounts.unsentWork': ({ accountId }) => core.unsentWork(accountId),
    'accounts.refresh': ({ accountId }) => core.accounts.refresh(accountId),
    'api.read': ({ accountId, operation, input }) => core.operations.read(accountId, operation, input),
    'api.show': async ({ accountId, operation, input }) => {
      const shown = await core.operations.show(accountId, operation, input);
      if (operation === 'notifications.unreadCount')
        core.poller.setUnread(accountId, shown.data as number | null);
      return shown;
    },
    'api.showMeanwhile': ({ accountId, operation, input }) =>
      core.operations.showMeanwhile(accountId, operation, input),
    'orders.overview': ({ accountId, freshness }) =>
      core.orderLists.overview(core.accounts.get(accountId), freshness),
    'orders.group': ({ accountId, freshness, ...search }) =>
      core.orderLists.group(core.accounts.get(accountId), search, freshness),
    'outbox.list': ({ accountId }) => core.outbox.list(accountId),
    'outbox.add': async ({ accountId, operation, input }) => {
      await core.outbox.add(accountId, operation, input);
      void core.outbox.flush(accountId);
    },
    'outbox.drop': ({ accountId, entryId }) => core.outbox.drop(accountId, entryId),
    'outbox.send': ({ accountId, resendId }) => core.outbox.sendNow(accountId, resendId),
    'api.write': ({ accountId, operation, input, resend }) =>
      core.operations.submit(accountId, operation, input, resend),
    'api.acknowledge': ({ receipt }) => core.operations.acknowledge(receipt),
    'drafts.get': ({ accountId, key }) => core.drafts.get(accountId, key),
    'drafts.put': ({ accountId, key, json }) => core.drafts.put(accountId, key, json),
    'files.hold': ({ accountId, name, bytes, purpose }) => core.files.hold(accountId, name, bytes, purpose),
    ...paperHandlers(core, page),
    ...exportHandlers(core),
    ...productImportHandlers(core),
    ...sheetHandlers(core),
    'tasks.cancel': ({ taskId }) => core.tasks.cancel(taskId),
    ...serverHandlers(core),
    ...siteHandlers(core, page),
    'practice.reset': () => core.resetPractice(),
  };
}

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(channelInputs, name);
}

/** Parses each request against the contract before its handler sees it. */
export function createDispatch(core: Core, page: () => WebContents): Dispatch {
  const handlers = handlersFor(core, page);
  return async (channel, input) => {
    if (!isChannel(channel)) throw new Error('A request named an unknown channel.');
    const parsed = channelInputs[channel].safeParse(input);
    // The input stays out of the error, since it may hold a password.
    if (!parsed.success) throw new Error(`The input for ${channel} does not fit the contract.`);
    return await (handlers[channel] as (valid: unknown) => unknown)(parsed.data);
  };
}
