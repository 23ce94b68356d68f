// The channels for backing a school's folder up to one file, and restoring it.
import { z } from 'zod';
import type { Instant } from '../domain/dates';
import type { PaperMark } from '../domain/text';
import { channel, name, ofAccount, ofSchool, task } from './pieces';

export interface SavedBackup {
  fileName: string;
  files: number;
  bytes: number;
  /** Shortcuts and the like, which are not files of the folder's own. */
  leftOut: string[];
}

/**
 * What became of one of the backup's files. A record is `kept` when this PC's is newer, and `replaced` when it is
 * older or damaged. It is `merged` when each has something that the other lacks. Any other file goes `beside`.
 */
export type RestoreOutcome = 'added' | 'replaced' | 'merged' | 'beside' | 'kept' | 'same';

export interface Restored {
  schoolName: string;
  npsn: string | null;
  mark: PaperMark | null;
  createdAt: Instant;
  /** Whether it can be opened without signing in. */
  hasBooks: boolean;
  counts: Record<RestoreOutcome, number>;
  /** The first of each outcome, by their paths in the school's folder. */
  files: Record<RestoreOutcome, string[]>;
  /** Where this PC's own records went that were replaced or merged. */
  setAsideIn: string | null;
}

export const backupChannels = {
  'backup.last': channel(ofSchool).answers<Instant | null>(),
  /** Asks where to save it. The file is there only once it has been read back whole. */
  'backup.save': channel(task.extend({ school: name.optional() })).answers<SavedBackup | null>(),
  /** Asks for the file, then checks and unpacks all of it beside the archive. No school's folder is touched yet. */
  'backup.unpack': channel(task).answers<{ handle: string } | null>(),
  /** Moves what was unpacked into its school's folder. It is short, and cannot be cancelled. */
  'backup.restore': channel(ofAccount.extend({ handle: z.uuid() })).answers<Restored>(),
};
