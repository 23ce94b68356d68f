import type { sheetChannels } from '@/shared/bridge/sheets';
import type { Core } from '../core';
import type { Handlers } from './gate';

export function sheetHandlers(core: Core): Pick<Handlers, keyof typeof sheetChannels> {
  return {
    'sheets.read': ({ taskId, source }) =>
      core.tasks.run(taskId, (task) => core.runJob('readSheets', source, task)),
  };
}
