import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { saveWorkbook } from '@/main/spreadsheets/exports/save-workbook';
import { workbookFor } from '@/main/spreadsheets/exports/workbook-for';
import type { Task } from '@/main/tasks/tasks';
import type { Exportable } from '@/shared/bridge/spreadsheets';
import { tempDir, type openApp } from './app';

export type App = Awaited<ReturnType<typeof openApp>>;

export const idleTask = (): Task => ({ signal: new AbortController().signal, report: () => undefined });

/** Saves an export, and reads it back with a library that shares no code with the writer. */
export async function exported({ core, id }: App, what: Exportable, task = idleTask()) {
  const folder = tempDir();
  const caller = core.accounts.get(id);
  const askPath = async (name: string) => path.join(folder, name);
  const workbook = await workbookFor(core, caller, what, task);
  const saved = (await saveWorkbook({ ...core.papers, askPath }, caller, workbook, task))!;
  const file = path.join(folder, saved.fileName);
  const sheets = (await readXlsxFile(file)).map(({ data }, index) => {
    const { columns, rows } = workbook.sheets[index];
    const header = data.findIndex((row) => row[0] === columns[0].title);
    const all = data
      .slice(header + 1)
      .map((row) => Object.fromEntries(data[header].map((title, at) => [title, row[at]])));
    return {
      top: data.slice(0, header).flat().join(' '),
      rows: all.slice(0, rows.length),
      total: all.at(-1),
    };
  });
  return { ...saved, file, sheets };
}
