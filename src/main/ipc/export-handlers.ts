import type { exportChannels } from '@/shared/bridge/exports';
import { askedBy } from '../archive/school-archive';
import type { Core } from '../core';
import { saveWorkbook } from '../exports/save-workbook';
import { workbookFor } from '../exports/workbook-for';
import { askSavePath } from '../platform/save-dialog';
import type { Handlers } from './gate';

export function exportHandlers(core: Core): Pick<Handlers, keyof typeof exportChannels> {
  const { accounts, papers, tasks } = core;
  return {
    'exports.save': ({ accountId, taskId, what }) =>
      tasks.run(taskId, async (task) => {
        const caller = accounts.get(accountId);
        const workbook = await workbookFor(core, caller, what, task);
        return saveWorkbook({ ...papers, askPath: askSavePath }, caller, workbook, task);
      }),
    'exports.setBooking': async ({ accountId, booking, ...order }) => {
      const caller = accounts.get(accountId);
      await (await papers.archive.of(caller)).change(askedBy(caller, order), () => booking);
    },
  };
}
