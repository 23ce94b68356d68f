import { formatDateTime } from '@/shared/domain/dates';
import { identityPageOf } from '../accounts/identity';
import type { Core } from '../core';
import { diagnose, reportOf } from '../diagnosis/diagnose';
import { openLink } from '../platform/open-link';
import { openIdentityPage } from '../platform/outside-window';
import type { Handlers } from './gate';

type ServerChannel = Extract<keyof Handlers, `servers.${string}` | 'accounts.signInWithDapodik'>;

export function serverHandlers(core: Core): Pick<Handlers, ServerChannel> {
  const { servers, accounts } = core;
  return {
    'servers.save': ({ settings }) => core.saveServer(settings),
    'servers.remove': ({ serverId }) => core.removeServer(serverId),
    'servers.openSite': async ({ serverId, site }) => {
      const url = servers.get(serverId).server.settings[site];
      if (url !== null) await openLink(url);
    },
    'servers.test': ({ serverId, accountId, taskId }) =>
      core.tasks.run(taskId, async (task) => {
        const { server } = servers.get(serverId);
        const findings = await diagnose(server, accounts.onServer(serverId), task);
        const about = `Siplah Desktop ${core.state().version}, ${process.platform}, ${formatDateTime(new Date().toISOString())} WIB`;
        const report = Buffer.from(reportOf(findings, server.settings, about));
        return {
          findings,
          handle: core.papers.documents.remember(accountId, 'Uji koneksi Siplah.txt', () =>
            Promise.resolve(report),
          ),
        };
      }),
    'accounts.signInWithDapodik': async ({ serverId }) => {
      const code = await openIdentityPage(await identityPageOf(servers.get(serverId)));
      if (code !== null) await core.signIn(serverId, { code });
      return code !== null;
    },
  };
}
