import { existsSync } from 'node:fs';
import path from 'node:path';
import { shell, type WebContents } from 'electron';
import type { paperChannels } from '@/shared/bridge/papers';
import { FailureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { Core } from '../core';
import type { Handlers } from '../ipc/gate';
import { listPrinters, printPage } from '../platform/printer';
import { askFolder, askSavePath } from '../platform/save-dialog';
import { askedBy, type SchoolArchive } from './archive/school-archive';
import { Transfers } from './documents/transfers';
import { openDocument, papersForOrders } from './opener';

async function openOutside(file: string, problem: string): Promise<void> {
  if ((await shell.openPath(file)) !== '') throw new FailureError({ kind: 'file', message: problem });
}

export function paperHandlers(
  core: Core,
  page: () => WebContents,
): Pick<Handlers, keyof typeof paperChannels> {
  const { papers, spj, tasks } = core;
  const callerOf = ({ accountId }: { accountId: string }): Caller => core.accounts.get(accountId);
  const schoolOf = (input: { accountId: string }): Promise<SchoolArchive> =>
    papers.archive.of(callerOf(input));
  const transfers = new Transfers();
  return {
    'documents.open': async (input) => {
      const { bytes, ...document } = await openDocument(papers, callerOf(input), input.what);
      return { ...document, size: bytes.length, first: transfers.first(input.accountId, bytes) };
    },
    'documents.nextPart': ({ accountId, id }) => transfers.next(accountId, id),
    'documents.save': async ({ accountId, handle }) => {
      const file = await papers.documents.save(accountId, handle, askSavePath);
      return file === null ? null : { fileName: path.basename(file) };
    },
    'documents.openOutside': async ({ accountId, handle }) =>
      openOutside(
        await papers.documents.lend(accountId, handle),
        'Komputer ini tidak punya aplikasi untuk membuka berkas itu.',
      ),
    'documents.forOrders': (input) =>
      tasks.run(input.taskId, (task) => papersForOrders(papers, callerOf(input), input, task)),
    'print.printers': () => listPrinters(page()),
    'print.sheets': async (job) => {
      core.saveSettings({ printer: job.printer, paper: job.paper });
      await printPage(page(), job);
    },
    'archive.chooseFolder': async () => {
      const folder = await askFolder('Pilih folder arsip', core.state().archiveFolder);
      if (folder !== null) await core.useArchiveFolder(folder);
    },
    'archive.startAnew': () => core.startArchiveAnew(),
    'archive.list': (input) => spj.list(callerOf(input)),
    'archive.order': (input) => spj.order(callerOf(input), input),
    'archive.fetch': (input) =>
      tasks.run(input.taskId, (task) => spj.fetch(callerOf(input), input.orderNos, task)),
    'archive.setVoucher': async (input) =>
      (await schoolOf(input)).change(askedBy(callerOf(input), input), () => ({ voucherNo: input.voucherNo })),
    'archive.attach': async (input) => {
      const { name, bytes } = await core.files.content(input.accountId, input.handle);
      await (
        await schoolOf(input)
      ).attach(askedBy(callerOf(input), input), input.item, path.parse(name).name, bytes);
    },
    'archive.detach': (input) => spj.detach(callerOf(input), input, input.file),
    'archive.saveChecklist': async (input) =>
      (await schoolOf(input)).saveChecklist(input.items, input.before),
    'archive.reveal': async (input) => {
      const school = await schoolOf(input);
      const folder = input.order
        ? (await school.get(askedBy(callerOf(input), input.order))).folder
        : school.folder;
      await openOutside(existsSync(folder) ? folder : school.folder, 'Folder arsip tidak dapat dibuka.');
    },
    'archive.bundle': (input) =>
      tasks.run(input.taskId, (task) => spj.bundle(callerOf(input), input.of, task)),
  };
}
