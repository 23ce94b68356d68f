import { deserialize } from 'node:v8';
import { partsOf } from '@/shared/bridge/parts';
import type { Handlers } from '@/shared/bridge/pieces';
import type { spreadsheetChannels } from '@/shared/bridge/spreadsheets';
import type { Cell } from '@/shared/sheets/cells';
import type { Accounts } from '../accounts/accounts';
import { askedBy } from '../papers/archive/school-archive';
import type { FileDialogs } from '../papers/handlers';
import type { JobRunner, JobTransport } from '../tasks/jobs';
import type { Tasks } from '../tasks/tasks';
import { saveWorkbook } from './exports/save-workbook';
import { workbookFor, type ExportSources } from './exports/workbook-for';
import type { spreadsheetJobs } from './jobs';
import type { Row } from './product-import/match';

export function spreadsheetHandlers(
  services: ExportSources & { accounts: Accounts; tasks: Tasks; runJob: JobTransport },
  { askSavePath, askFolder }: FileDialogs,
): Handlers<typeof spreadsheetChannels> {
  const { accounts, papers, productImports, tasks } = services;
  const runJob = services.runJob as JobRunner<typeof spreadsheetJobs>;
  const { held } = tasks;
  const given = new Map<string, Row[]>();
  return {
    'sheets.read': ({ taskId, source }) =>
      tasks.run(taskId, async (task) => {
        const { sheets, parts } = await runJob('readSheets', source, task);
        return { sheets, rows: held.hold(parts.values().map((part) => deserialize(part) as Cell[][])) };
      }),
    'exports.save': ({ accountId, taskId, what }) =>
      tasks.run(taskId, async (task) => {
        const caller = accounts.get(accountId);
        const workbook = await workbookFor(services, caller, what, task);
        return saveWorkbook({ ...papers, runJob, askPath: askSavePath }, caller, workbook, task);
      }),
    'exports.setBooking': async ({ accountId, booking, line, ...order }) => {
      const caller = accounts.get(accountId);
      await (
        await papers.archive.chosen(caller, order.school)
      ).change(askedBy(caller, order), ({ lineCodes }) =>
        line === undefined
          ? booking
          : { lineCodes: { ...lineCodes, [line]: { ...lineCodes?.[line], ...booking } } },
      );
    },
    'productImport.chooseFolder': async ({ accountId }) => {
      const folder = await askFolder('Pilih folder foto produk');
      if (folder !== null) productImports.useFolder(accounts.get(accountId), folder);
      return folder !== null;
    },
    'productImport.addRows': ({ accountId, from, rows }) => {
      given.set(accountId, [...(given.get(accountId) ?? []).slice(0, from), ...rows]);
    },
    'productImport.preview': ({ accountId, taskId, rowCount, ...options }) =>
      tasks.run(taskId, async (task) => {
        const rows = given.get(accountId) ?? [];
        given.delete(accountId);
        if (rows.length !== rowCount) throw new Error('Some rows of the import did not arrive.');
        const plan = await productImports.preview(accounts.get(accountId), { ...options, rows }, task);
        return { ...plan, rows: held.hold(partsOf(plan.rows).values(), accountId) };
      }),
    'productImport.checkResend': ({ accountId, consent }) => ({
      question: productImports.questionBeforeResend(accounts.get(accountId), consent),
    }),
    'productImport.run': async ({ accountId, taskId, resend }) => {
      await tasks.run(taskId, (task) => productImports.run(accounts.get(accountId), resend, task));
    },
    'productImport.results': async ({ accountId }) =>
      held.hold(partsOf(await productImports.results(accounts.get(accountId))).values(), accountId),
  };
}
