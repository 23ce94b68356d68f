import { app } from 'electron';
import type { productImportChannels } from '@/shared/bridge/product-import';
import type { Core } from '../core';
import { askFolder } from '../platform/save-dialog';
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
      tasks.run(input.taskId, (task) => productImports.preview(accounts.get(input.accountId), input, task)),
    'productImport.run': async ({ accountId, taskId, resend }) => {
      await tasks.run(taskId, (task) => productImports.run(accounts.get(accountId), resend, task));
    },
    'productImport.results': ({ accountId }) => productImports.results(accounts.get(accountId)),
  };
}
