import { randomUUID } from 'node:crypto';
import type { AppState } from '@/shared/bridge/state';
import type { LoginLink } from '../settings/arguments';
import type { SettingsStore } from '../settings/settings-store';
import type { Accounts } from './accounts';
import type { Servers } from './servers';

/** Any web page can open a link, so a link signs no one in until the user agrees. */
export interface LoginLinks {
  pendingLink: () => AppState['pendingLink'];
  offerLink: (link: LoginLink) => void;
  answerLink: (linkId: string, accept: boolean) => Promise<void>;
}

export function loginLinks(
  accounts: Accounts,
  servers: Servers,
  settings: SettingsStore,
  onChange: () => void,
): LoginLinks {
  let pending: { id: string; serverId: string; link: LoginLink } | null = null;
  return {
    pendingLink: () =>
      pending && {
        id: pending.id,
        serverName: servers.views.find(({ id }) => id === pending?.serverId)?.name ?? '',
      },
    offerLink(link) {
      // A link does not say which server it is for. It was asked for on the one that is on screen.
      const serverId = settings.current.pinned ? servers.preferredId : accounts.active.serverId;
      pending = { id: randomUUID(), serverId, link };
      onChange();
    },
    async answerLink(linkId, accept) {
      if (pending?.id !== linkId) return;
      const { serverId, link } = pending;
      pending = null;
      onChange();
      if (accept) await accounts.signIn(serverId, link);
    },
  };
}
