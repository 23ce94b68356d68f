import type { JobTable } from '../../tasks/jobs';

export const backupJobs = {
  packBackup: async () => (await import('./pack-job')).packBackup,
  unpackBackup: async () => (await import('./unpack-job')).unpackBackup,
} satisfies JobTable;
