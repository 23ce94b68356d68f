import type { backupChannels } from '@/shared/bridge/backup';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Accounts } from '../../accounts/accounts';
import type { JobRunner, JobTransport } from '../../tasks/jobs';
import type { Tasks } from '../../tasks/tasks';
import type { Archive } from '../archive/archive';
import type { ArchiveRoot } from '../archive/archive-root';
import type { SchoolArchive } from '../archive/school-archive';
import { Backups } from './backups';
import type { backupJobs } from './jobs';
import { lastBackupOf } from './last-backup';

interface Services {
  accounts: Accounts;
  papers: { archive: Archive };
  archiveRoot: ArchiveRoot;
  tasks: Tasks;
  runJob: JobTransport;
}

interface Dialogs {
  askSavePath: (fileName: string) => Promise<string | null>;
  askOpenPath: (title: string, extension: string) => Promise<string | null>;
}

export function backupHandlers(
  { accounts, papers: { archive }, archiveRoot, tasks, runJob }: Services,
  { askSavePath, askOpenPath }: Dialogs,
): Handlers<typeof backupChannels> {
  const backups = new Backups(archive, archiveRoot, runJob as JobRunner<typeof backupJobs>);
  const schoolOf = (input: { accountId: string; school?: string }): Promise<SchoolArchive> =>
    archive.chosen(accounts.get(input.accountId), input.school);
  return {
    'backup.last': async (input) => lastBackupOf(await schoolOf(input)),
    'backup.save': (input) =>
      tasks.run(input.taskId, async (task) => backups.save(await schoolOf(input), askSavePath, task)),
    'backup.unpack': ({ taskId }) =>
      tasks.run(taskId, async (task) => {
        const file = await askOpenPath('Pilih berkas cadangan', 'zip');
        return file === null ? null : backups.unpack(file, task);
      }),
    'backup.restore': ({ handle }) => backups.restore(handle),
  };
}
