import type { JobTable } from '../tasks/jobs';

export const spreadsheetJobs = {
  readSheets: async () => (await import('./reading/read-sheets')).readSheetsInParts,
  workbook: async () => (await import('./writing/workbook-job')).writeWorkbook,
} satisfies JobTable;
