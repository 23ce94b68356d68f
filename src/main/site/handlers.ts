import type { WebContents } from 'electron';
import type { siteChannels } from '@/shared/bridge/site';
import type { Core } from '../core';
import type { Handlers } from '../ipc/gate';
import { siteWindowOf, siteWindows } from '../platform/site-window';

export function siteHandlers(core: Core, page: () => WebContents): Pick<Handlers, keyof typeof siteChannels> {
  const { accounts, papers, site, spj } = core;
  return {
    'site.signIn': ({ serverId, role }) => core.signInOnSite(serverId, role, siteWindows(page())),
    'site.visit': ({ accountId, ...visit }) => site.visit(accountId, visit, siteWindows(page())),
    'site.show': ({ accountId }) => siteWindowOf(accountId)?.show(),
    'site.close': ({ accountId }) => siteWindowOf(accountId)?.destroy(),
    'site.holdDownload': async ({ accountId, downloadId }) => {
      const { fileName, bytes } = await site.downloads.content(accountId, downloadId);
      return papers.documents.remember(accountId, fileName, () => Promise.resolve(bytes));
    },
    'site.archiveDownload': async ({ accountId, downloadId, ...place }) =>
      spj.fileDownload(accounts.get(accountId), place, await site.downloads.content(accountId, downloadId)),
  };
}
