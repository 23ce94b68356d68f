// The channels for spreadsheets.
import { z } from 'zod';

const task = z.object({ taskId: z.uuid() });

export const sheetChannels = {
  /** A file's bytes, or pasted cells. */
  'sheets.read': task.extend({ source: z.union([z.instanceof(Uint8Array), z.string()]) }),
};

export interface SheetOutputs {
  /** `Sheet[]` as JSON: one string crosses the processes far faster than a million cells. Null when cancelled. */
  'sheets.read': string | null;
}
