import { existsSync } from 'node:fs';
import path from 'node:path';
import type { paperChannels, Printer, PrintJob } from '@/shared/bridge/papers';
import type { Handlers } from '@/shared/bridge/pieces';
import { withTypedNumber } from '@/shared/domain/books/records';
import type { Accounts, Caller } from '../accounts/accounts';
import type { SettingsStore } from '../settings/settings-store';
import { partsOfFile } from '../tasks/held-parts';
import type { Tasks } from '../tasks/tasks';
import { papersOf } from './archive/holders';
import { askedBy, type SchoolArchive } from './archive/school-archive';
import { saveStationery } from './archive/stationery-record';
import { openDocument } from './opener';
import { labelsForOrders, papersForOrders } from './order-papers';
import type { Papers } from './papers';
import { makeStatement } from './statement';

interface Services extends Papers {
  settings: SettingsStore;
  accounts: Accounts;
  tasks: Tasks;
}

export interface FileDialogs {
  askSavePath: (fileName: string) => Promise<string | null>;
  askFolder: (title: string, startAt?: string) => Promise<string | null>;
}

interface Desktop extends FileDialogs {
  /** Fails with `problem` when the system has nothing to open the file with. */
  openOutside: (file: string, problem: string) => Promise<void>;
  listPrinters: () => Promise<Printer[]>;
  print: (job: PrintJob) => Promise<boolean>;
}

export function paperHandlers(services: Services, desktop: Desktop): Handlers<typeof paperChannels> {
  const { askSavePath, askFolder, openOutside } = desktop;
  const { papers, spj, tasks } = services;
  const callerOf = ({ accountId }: { accountId: string }): Caller => services.accounts.get(accountId);
  const schoolOf = (input: { accountId: string; school?: string }): Promise<SchoolArchive> =>
    papers.archive.chosen(callerOf(input), input.school);
  return {
    'documents.open': async (input) => {
      const { bytes, ...document } = await openDocument(papers, callerOf(input), input.what);
      return { ...document, parts: tasks.held.hold(partsOfFile(bytes), input.accountId) };
    },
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
    'documents.labels': (input) =>
      tasks.run(input.taskId, (task) => labelsForOrders(papers, callerOf(input), input, task)),
    'documents.statement': (input) =>
      tasks.run(input.taskId, (task) => makeStatement(papers, callerOf(input), input, task)),
    'print.marks': ({ accountId }) => services.printed.of(accountId),
    'print.mark': ({ accountId, handle, range }) =>
      services.printed.mark(
        accountId,
        papers.documents.printing(accountId, handle).contents ?? [],
        range,
        papers.now(callerOf({ accountId })).toISOString(),
      ),
    'print.printers': desktop.listPrinters,
    'print.sheets': async (job) => {
      const { printer, paper, isLabels } = job;
      if (!isLabels && paper !== 'sticker')
        services.settings.save({ paper, ...(printer !== '' && { printer }) });
      return desktop.print(job);
    },
    'stationery.read': (input) => services.issuing.stationery(callerOf(input), input, input.month),
    'stationery.save': async (input) => saveStationery(await schoolOf(input), input),
    'archive.chooseFolder': async () => {
      const folder = await askFolder('Pilih folder arsip', services.archiveRoot.folder);
      if (folder !== null) await services.useArchiveFolder(folder);
    },
    'archive.startAnew': () => services.startArchiveAnew(),
    'archive.list': (input) => spj.list(callerOf(input), input),
    'archive.order': (input) => spj.order(callerOf(input), input, input),
    'archive.fetch': (input) =>
      tasks.run(input.taskId, (task) => spj.fetch(callerOf(input), input.orderNos, task)),
    'archive.setVoucher': async (input) =>
      (await schoolOf(input)).change(askedBy(callerOf(input), input), (record) =>
        withTypedNumber(record, input.voucherNo),
      ),
    'archive.setRemarks': async (input) => {
      await spj.order(callerOf(input), input, input);
      await (
        await schoolOf(input)
      ).change(askedBy(callerOf(input), input), ({ remarks }) => ({
        remarks: { ...remarks, ...input.remarks },
      }));
    },
    'archive.attach': async (input) => {
      const { name, bytes } = await papers.files.content(input.accountId, input.handle);
      await papersOf(await schoolOf(input), callerOf(input), input).attach(
        input.item,
        path.parse(name).name,
        bytes,
      );
    },
    'archive.detach': async (input) =>
      papersOf(await schoolOf(input), callerOf(input), input).detach(input.file),
    'archive.saveChecklist': async (input) =>
      (await schoolOf(input)).saveChecklist(input.items, input.before, input.kind),
    'archive.reveal': async (input) => {
      const school = await schoolOf(input);
      const folder = input.order
        ? await papersOf(school, callerOf(input), input.order).folder()
        : school.folder;
      await openOutside(existsSync(folder) ? folder : school.folder, 'Folder arsip tidak dapat dibuka.');
    },
    'archive.bundle': (input) =>
      tasks.run(input.taskId, (task) => spj.bundle(callerOf(input), input.of, task, input)),
  };
}
