import { z } from 'zod';
import { PAPER_NAMES } from '../domain/paper';

/** What a user sets for the app on this PC. */
export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  textSize: z.enum(['normal', 'large', 'larger']),
  paper: z.enum(PAPER_NAMES),
  keepInTray: z.boolean(),
  startAtLogin: z.boolean(),
});
export type Preferences = z.infer<typeof preferences>;
