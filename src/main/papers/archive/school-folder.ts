import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_RULES, type SchoolRules } from '@/shared/domain/books/rules';
import { DEFAULT_CHECKLISTS, type Checklists, type SpendingKind } from '@/shared/domain/books/spending-kinds';
import { MAX_CHECKLIST_ITEMS, mergeChecklist, type ChecklistItem } from '@/shared/domain/books/spj';
import type { Clock } from '@/shared/domain/dates';
import type { PaperMark } from '@/shared/domain/text';
import { mutex } from '@/shared/mutex';
import { failureError } from '@/shared/results';
import { diskFailure } from '../../storage/disk';
import {
  readRecord,
  RULES_RECORD,
  rulesRecord,
  SCHOOL_RECORD,
  schoolRecord,
  writeRecord,
  type RulesRecord,
  type SchoolRecord,
} from './records';

export interface SchoolFolderOptions {
  clock: Clock;
  mark: PaperMark | null;
  /** Throws when the archive is out of reach. */
  reach: () => Promise<void>;
}

/** One school's folder in the archive, with its own record and settings. All work on it takes turns. */
export class SchoolFolder {
  /** What the app has done to this folder unasked since it started. */
  readonly notices: string[] = [];
  /** It rises with each change that this PC makes, so that a copy of the records can tell that it is behind. */
  revision = 0;
  readonly mark: PaperMark | null;
  readonly clock: Clock;
  protected readonly reach: () => Promise<void>;
  private readonly turns = mutex();

  constructor(
    protected place: string,
    private readonly starting: SchoolRecord,
    { clock, mark, reach }: SchoolFolderOptions,
  ) {
    this.clock = clock;
    this.mark = mark;
    this.reach = reach;
  }

  get folder(): string {
    return this.place;
  }

  async school(): Promise<SchoolRecord> {
    return (await readRecord(path.join(this.folder, SCHOOL_RECORD), schoolRecord)) ?? this.starting;
  }

  async settings(): Promise<{ rules: SchoolRules; checklists: Checklists }> {
    const [{ checklist }, { rules, checklists }] = [await this.school(), await this.changedRules()];
    return {
      rules: { ...DEFAULT_RULES, ...rules },
      checklists: { ...DEFAULT_CHECKLISTS, ...checklists, ...(checklist && { siplah: checklist }) },
    };
  }

  changeSchool(change: (school: SchoolRecord) => Partial<SchoolRecord>): Promise<void> {
    return this.inTurn(async () => {
      const school = await this.school();
      await this.writeSchool({ ...school, ...change(school) });
    });
  }

  saveRules(changes: Partial<SchoolRules>): Promise<void> {
    return this.changeRules(({ rules }) => ({ rules: { ...rules, ...changes } }));
  }

  /** Writes only what differs from `before`, so that another PC's changes stay. */
  async saveChecklist(
    items: ChecklistItem[],
    before?: readonly ChecklistItem[],
    kind: SpendingKind = 'siplah',
  ): Promise<void> {
    if (isDeepStrictEqual(items, before)) return;
    function mergedInto(current: readonly ChecklistItem[] | null | undefined): ChecklistItem[] {
      const merged = before ? mergeChecklist(before, items, current ?? DEFAULT_CHECKLISTS[kind]) : items;
      if (merged.length <= MAX_CHECKLIST_ITEMS) return merged;
      throw failureError(
        'invalid',
        `Bersama butir yang baru ditambahkan di komputer lain, daftar ini lebih dari ${MAX_CHECKLIST_ITEMS} butir. Hapus sebagian, lalu simpan lagi.`,
      );
    }
    // The list for orders stays in the school's record, where earlier releases look for it.
    if (kind === 'siplah') await this.changeSchool(({ checklist }) => ({ checklist: mergedInto(checklist) }));
    else
      await this.changeRules(({ checklists }) => ({
        checklists: { ...checklists, [kind]: mergedInto(checklists[kind]) },
      }));
  }

  /** For a file that a job will write. */
  makeFolder(folder: string): Promise<void> {
    return this.inTurn(async () => {
      await mkdir(folder, { recursive: true }).catch((error: unknown) => {
        throw diskFailure(error);
      });
    });
  }

  /** A share can drop between any two steps, and its empty place must not be read or filled. */
  inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    return this.turns(async () => {
      await this.reach();
      return step();
    });
  }

  /** Begins the folder when the school has none, since it is found by its record. It needs the turn. */
  async begin(): Promise<void> {
    this.revision++;
    if (!existsSync(path.join(this.folder, SCHOOL_RECORD))) await this.writeSchool(this.starting);
  }

  private async changedRules(): Promise<RulesRecord> {
    return (
      (await readRecord(path.join(this.folder, RULES_RECORD), rulesRecord)) ?? { rules: {}, checklists: {} }
    );
  }

  private changeRules(change: (record: RulesRecord) => Partial<RulesRecord>): Promise<void> {
    return this.inTurn(async () => {
      await this.begin();
      const record = await this.changedRules();
      await writeRecord(path.join(this.folder, RULES_RECORD), { ...record, ...change(record) });
    });
  }

  private async writeSchool(school: SchoolRecord): Promise<void> {
    await writeRecord(path.join(this.folder, SCHOOL_RECORD), school);
    // A new archive is known as one from here on.
    await this.reach();
  }
}
