import path from 'node:path';
import type { SavedWorkbook } from '@/shared/bridge/spreadsheets';
import { markedName, safeFileName } from '@/shared/domain/text';
import type { Caller } from '../../accounts/accounts';
import { markOf, type PaperServices } from '../../papers/opener';
import { writeWhole } from '../../storage/disk';
import type { JobRunner } from '../../tasks/jobs';
import type { Task } from '../../tasks/tasks';
import type { spreadsheetJobs } from '../jobs';
import type { Workbook } from '../writing/workbook';

export interface SaveServices extends Pick<PaperServices, 'isPractice' | 'isProduction'> {
  runJob: JobRunner<typeof spreadsheetJobs>;
  askPath: (fileName: string) => Promise<string | null>;
}

/** Null when the user closes the dialog. */
export async function saveWorkbook(
  { runJob, askPath, ...server }: SaveServices,
  caller: Caller,
  { fileName, sheets, warnings, mark = markOf(server, caller) }: Workbook,
  task: Task,
): Promise<SavedWorkbook | null> {
  task.signal.throwIfAborted();
  task.report({ label: 'Menulis berkas Excel', done: 1, total: 1 });
  const bytes = await runJob('workbook', { sheets, warnings, mark }, task);
  task.signal.throwIfAborted();
  const target = await askPath(`${safeFileName(markedName(fileName, mark))}.xlsx`);
  if (target === null) return null;
  task.signal.throwIfAborted();
  await writeWhole(target, bytes);
  return { fileName: path.basename(target), warnings };
}
