import type { JobTable } from '../tasks/jobs';

export const bookJobs = {
  readArkas: async () => (await import('./reading/read-arkas')).readEach,
  readInvoice: async () => (await import('./reading/read-invoice')).readInvoice,
} satisfies JobTable;
