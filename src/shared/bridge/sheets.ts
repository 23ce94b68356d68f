// The channels for spreadsheets.
import { z } from 'zod';
import { byTask } from './pieces';

export const sheetChannels = {
  /** A file's bytes, or pasted cells. */
  'sheets.read': byTask.extend({ source: z.union([z.instanceof(Uint8Array), z.string()]) }),
};

export interface SheetOutputs {
  /** `Sheet[]` as JSON: one string crosses the processes far faster than a million cells. Null when cancelled. */
  'sheets.read': string | null;
}
