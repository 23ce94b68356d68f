import type { Handlers } from '@/shared/bridge/pieces';
import type { siteChannels } from '@/shared/bridge/site';
import type { Accounts } from '../accounts/accounts';
import type { Papers } from '../papers/papers';
import type { OperatorSite, SiteWindows } from './operator-site';

interface Desktop {
  siteWindows: () => SiteWindows;
  siteWindowOf: (accountId: string) => { show: () => void; destroy: () => void } | undefined;
}

export function siteHandlers(
  { accounts, papers, site, spj }: Papers & { accounts: Accounts; site: OperatorSite },
  { siteWindows, siteWindowOf }: Desktop,
): Handlers<typeof siteChannels> {
  return {
    'site.signIn': ({ serverId, role }) => site.signIn(serverId, role, siteWindows()),
    'site.visit': ({ accountId, ...visit }) => site.visit(accountId, visit, siteWindows()),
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
