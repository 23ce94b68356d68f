import type { Handlers } from '@/shared/bridge/pieces';
import type { spreadsheetChannels } from '@/shared/bridge/spreadsheets';
import type { Accounts } from '../accounts/accounts';
import { askedBy } from '../papers/archive/school-archive';
import type { FileDialogs } from '../papers/handlers';
import type { JobRunner, JobTransport } from '../tasks/jobs';
import type { Tasks } from '../tasks/tasks';
import { saveWorkbook } from './exports/save-workbook';
import { workbookFor, type ExportSources } from './exports/workbook-for';
import type { spreadsheetJobs } from './jobs';

export function spreadsheetHandlers(
  services: ExportSources & { accounts: Accounts; tasks: Tasks; runJob: JobTransport },
  { askSavePath, askFolder }: FileDialogs,
): Handlers<typeof spreadsheetChannels> {
  const { accounts, papers, productImports, tasks } = services;
  const runJob = services.runJob as JobRunner<typeof spreadsheetJobs>;
  return {
    'sheets.read': ({ taskId, source }) => tasks.run(taskId, (task) => runJob('readSheets', source, task)),
    'exports.save': ({ accountId, taskId, what }) =>
      tasks.run(taskId, async (task) => {
        const caller = accounts.get(accountId);
        const workbook = await workbookFor(services, caller, what, task);
        return saveWorkbook({ ...papers, runJob, askPath: askSavePath }, caller, workbook, task);
      }),
    'exports.setBooking': async ({ accountId, booking, ...order }) => {
      const caller = accounts.get(accountId);
      await (await papers.archive.of(caller)).change(askedBy(caller, order), () => booking);
    },
    'productImport.chooseFolder': async ({ accountId }) => {
      const folder = await askFolder('Pilih folder foto produk');
      if (folder !== null) productImports.useFolder(accounts.get(accountId), folder);
      return folder !== null;
    },
    'productImport.preview': ({ accountId, taskId, ...sheet }) =>
      tasks.run(taskId, (task) => productImports.preview(accounts.get(accountId), sheet, task)),
    'productImport.run': async ({ accountId, taskId, resend }) => {
      await tasks.run(taskId, (task) => productImports.run(accounts.get(accountId), resend, task));
    },
    'productImport.results': ({ accountId }) => productImports.results(accounts.get(accountId)),
  };
}
