import type { exportChannels } from '@/shared/bridge/exports';
import type { Core } from '../core';
import type { Handlers } from '../ipc/gate';
import { askedBy } from '../papers/archive/school-archive';
import { askSavePath } from '../platform/save-dialog';
import { saveWorkbook } from './exports/save-workbook';
import { workbookFor } from './exports/workbook-for';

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
