import type { accountChannels } from '@/shared/bridge/accounts';
import type { Handlers } from '@/shared/bridge/pieces';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import type { Accounts } from './accounts';
import { identityPageOf, type IdentityPage } from './identity';
import type { LoginLinks } from './login-links';
import type { Servers } from './servers';

interface Services extends LoginLinks {
  accounts: Accounts;
  servers: Servers;
  signIn: Accounts['signIn'];
  switchTo: Accounts['switchTo'];
  saveServer: (settings: ServerSettings) => void;
}

interface Desktop {
  openLink: (url: string) => Promise<void>;
  openIdentityPage: (page: IdentityPage) => Promise<string | null>;
}

export function accountHandlers(services: Services, desktop: Desktop): Handlers<typeof accountChannels> {
  const { accounts, servers, signIn } = services;
  return {
    'accounts.signIn': ({ serverId, method }) => signIn(serverId, method),
    'accounts.signInWithDapodik': async ({ serverId }) => {
      const code = await desktop.openIdentityPage(await identityPageOf(servers.get(serverId)));
      if (code !== null) await signIn(serverId, { code });
      return code !== null;
    },
    'accounts.answerLink': ({ linkId, accept }) => services.answerLink(linkId, accept),
    'accounts.switch': ({ accountId }) => services.switchTo(accountId),
    'accounts.refresh': ({ accountId }) => accounts.refresh(accountId),
    'servers.save': ({ settings }) => services.saveServer(settings),
    'servers.openSite': async ({ serverId, site }) => {
      const url = servers.get(serverId).server.settings[site];
      if (url !== null) await desktop.openLink(url);
    },
  };
}
