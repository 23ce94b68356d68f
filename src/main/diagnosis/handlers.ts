import type { diagnosisChannels } from '@/shared/bridge/diagnosis';
import type { Handlers } from '@/shared/bridge/pieces';
import { formatDateTime } from '@/shared/domain/dates';
import type { Servers } from '../accounts/servers';
import type { Papers } from '../papers/papers';
import type { Tasks } from '../tasks/tasks';
import { diagnose, reportOf } from './diagnose';
import type { RunningApp } from './support-report';

export function diagnosisHandlers(
  app: RunningApp & Papers & { servers: Servers; tasks: Tasks },
): Handlers<typeof diagnosisChannels> {
  return {
    'servers.test': ({ serverId, accountId, taskId }) =>
      app.tasks.run(taskId, async (task) => {
        const { server } = app.servers.get(serverId);
        const findings = await diagnose(server, app.accounts.onServer(serverId), task);
        const about = `Siplah Desktop ${app.state().version}, ${process.platform}, ${formatDateTime(new Date().toISOString())} WIB`;
        const report = Buffer.from(reportOf(findings, server.settings, about));
        const handle = app.papers.documents.remember(accountId, 'Uji koneksi Siplah.txt', () =>
          Promise.resolve(report),
        );
        return { findings, handle };
      }),
  };
}
