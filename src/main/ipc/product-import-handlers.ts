import { app } from 'electron';
import { importRow, type productImportChannels } from '@/shared/bridge/product-import';
import type { Core } from '../core';
import { askFolder } from '../platform/save-dialog';
import { mapInSlices } from '../tasks/in-slices';
import type { Handlers } from './gate';

export function productImportHandlers({
  accounts,
  productImports,
  tasks,
}: Core): Pick<Handlers, keyof typeof productImportChannels> {
  return {
    'productImport.chooseFolder': async ({ accountId }) => {
      const folder = await askFolder('Pilih folder foto produk', app.getPath('documents'));
      if (folder !== null) productImports.useFolder(accounts.get(accountId), folder);
      return folder !== null;
    },
    'productImport.preview': (input) =>
      tasks.run(input.taskId, async (task) => {
        const rows = await mapInSlices(input.rows, (json) => importRow.parse(JSON.parse(json)));
        return JSON.stringify(
          await productImports.preview(accounts.get(input.accountId), { ...input, rows }, task),
        );
      }),
    'productImport.run': async ({ accountId, taskId, resend }) => {
      await tasks.run(taskId, (task) => productImports.run(accounts.get(accountId), resend, task));
    },
    'productImport.results': async ({ accountId }) =>
      JSON.stringify(await productImports.results(accounts.get(accountId))),
  };
}
