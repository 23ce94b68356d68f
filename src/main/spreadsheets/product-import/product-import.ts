import path from 'node:path';
import { fromWireKey } from '@/shared/api/keys';
import {
  NO_CHOICES,
  type ImportChoices,
  type ImportPreview,
  type ImportRow,
  type Remark,
} from '@/shared/bridge/product-import';
import { taxPercentOf } from '@/shared/bridge/server-settings';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { mutex, type Mutex } from '@/shared/mutex';
import {
  causeOf,
  FailureError,
  resendQuestion,
  type Consent,
  type Failure,
  type Question,
} from '@/shared/results';
import { cellOf } from '@/shared/sheets/table';
import type { Caller } from '../../accounts/accounts';
import { concernsEveryRoute } from '../../backend/client';
import { mapInSlices } from '../../tasks/in-slices';
import type { Task } from '../../tasks/tasks';
import { readCategories, type CategoryPath } from './categories';
import { readCeilings, type Ceilings } from './ceilings';
import { needsCategories } from './cell-changes';
import { keyForPath } from './fields';
import { gapsIn } from './gaps';
import { underHeadings } from './groups';
import { matchRows, remarkAt, type Row } from './match';
import { findPhotos, photoNames } from './photos';
import { planner, type Step } from './plan';
import { sendStep, type Sender } from './send-step';
import { readShop, type Shop } from './shop';

const PROGRESS_REPORTS = 100;
const MAY_DOUBLE =
  'Produk yang sudah terlihat di server tidak dibuat lagi. Tetapi bila server masih memproses percobaan sebelumnya, produknya bisa tercatat dua kali.';

interface Request {
  rows: readonly Row[];
  replacePhotos: boolean;
  reuse: boolean;
  choices?: ImportChoices;
}

interface Session {
  shop: Shop;
  categories: CategoryPath[] | null;
  ceilings: Ceilings;
  steps: Step[];
  results: Map<Step, Pick<ImportRow, 'outcome' | 'remarks'>>;
}

function remarksOn(row: Row, { fields = {}, message }: Failure): Remark[] {
  const named = Object.entries(fields).flatMap(([name, text]) => {
    const key = keyForPath(name.split('.').map(fromWireKey).join('.'), row.positions);
    return key ? remarkAt(row, key, text) : [];
  });
  return named.length > 0 ? named : [{ cell: '', column: '', message: causeOf({ message }) }];
}

/** Each shop's latest import, from its preview to its report. */
export class ProductImports {
  private readonly sessions = new Map<string, Session>();
  private readonly folders = new Map<string, string>();
  /** A stopped run still finishes its row, and whatever comes next must see that row's effect. */
  private readonly turns = new Map<string, Mutex>();

  constructor(private readonly sender: Sender) {}

  useFolder(caller: Caller, folder: string): void {
    this.folders.set(caller.id, folder);
  }

  async preview(
    caller: Caller,
    { rows: given, replacePhotos, reuse, choices = NO_CHOICES }: Request,
    task: Task,
  ): Promise<ImportPreview> {
    if (caller.role !== 'seller') throw new Error('Only a shop imports products.');
    await this.inTurn(caller, () => undefined);
    const last = this.sessions.get(caller.id);
    const earlier = reuse && last?.results.size === 0 ? last : undefined;
    const shop = earlier?.shop ?? (await readShop(caller, task));
    const { rows, skipped } = await underHeadings(given);
    const matches = await matchRows(rows, shop);
    const categories =
      earlier?.categories ?? (needsCategories(matches) ? (await readCategories(caller, task)).paths : null);
    const namesIn = (row: Row): string[] => photoNames(cellOf(row, 'photos'));
    const names = rows.flatMap(namesIn);
    const folder = names.length > 0 ? this.folders.get(caller.id) : undefined;
    const photos =
      folder === undefined
        ? null
        : await findPhotos(folder, names, task).catch((error: unknown) => {
            // A folder that is gone must not block every later preview.
            if (error instanceof FailureError) this.folders.delete(caller.id);
            throw error;
          });

    const taxPercent = taxPercentOf(caller.client.connection.server.settings);
    const options = { categories: categories ?? [], photos, replacePhotos, choices, taxPercent };
    const plan = (ceilings: Ceilings): Promise<Step[]> =>
      mapInSlices(matches, planner(shop, { ...options, ceilings }), task.signal);
    let ceilings = earlier?.ceilings ?? new Map<string, null>();
    let steps = await plan(ceilings);
    // Only a plan tells which books change their price, and so are worth a request each.
    const books = new Set(steps.flatMap(({ repricedBook }) => repricedBook ?? []));
    const unknown = [...books].filter((isbn) => normaliseIsbn(isbn) !== null && !ceilings.has(isbn));
    if (unknown.length > 0) {
      ceilings = new Map([...ceilings, ...(await readCeilings(caller, unknown, task))]);
      steps = await plan(ceilings);
    }
    task.signal.throwIfAborted();
    this.sessions.set(caller.id, { shop, categories, ceilings, steps, results: new Map() });
    const named = steps.filter(({ row }) => namesIn(row).length > 0);
    return {
      rows: steps.map(({ view }) => view),
      folder: folder === undefined ? null : path.basename(folder),
      photos: { named: named.length, kept: named.filter(({ keepsPhotos }) => keepsPhotos).length },
      gaps: gapsIn(steps, categories ?? [], choices),
      skipped,
      outdated: steps.filter(({ isOutdated }) => isOutdated).length,
      overwriting: steps.filter(({ overwrites }) => overwrites).length,
    };
  }

  /** There is none when no row is in doubt, or once the user has agreed. */
  questionBeforeResend(caller: Caller, consent?: Consent): Question | undefined {
    const isInDoubt = [...this.sessionOf(caller).results.values()].some(
      ({ outcome }) => outcome === 'unknown',
    );
    return isInDoubt && consent !== 'resend' ? resendQuestion(MAY_DOUBLE) : undefined;
  }

  run(caller: Caller, resend: boolean, task: Task): Promise<void> {
    const session = this.sessionOf(caller);
    return this.inTurn(caller, () => this.send(caller, session, resend, task));
  }

  async results(caller: Caller): Promise<ImportRow[]> {
    await this.inTurn(caller, () => undefined);
    const { steps, results } = this.sessionOf(caller);
    return steps.map((step) => ({ ...step.view, ...results.get(step) }));
  }

  private inTurn({ id }: Caller, work: () => Promise<void> | undefined): Promise<void> {
    const inTurn = this.turns.get(id) ?? mutex();
    this.turns.set(id, inTurn);
    return inTurn(work);
  }

  private sessionOf(caller: Caller): Session {
    const session = this.sessions.get(caller.id);
    if (!session) throw new Error('An import is previewed first.');
    return session;
  }

  private async send(
    caller: Caller,
    { shop, steps, results }: Session,
    resend: boolean,
    task: Task,
  ): Promise<void> {
    const due = steps.filter(
      (step) => ['new', 'changed'].includes(step.view.verdict) && results.get(step)?.outcome !== 'done',
    );
    for (const step of due)
      if (!results.has(step)) results.set(step, { outcome: 'skipped', remarks: step.view.remarks });

    // A new row is matched again: an earlier run's lost answer, or another PC, may have made it since the preview.
    const fresh = due.filter(({ product }) => !product).map(({ row }) => row);
    const matches =
      fresh.length > 0 ? await matchRows(fresh, await readShop(caller, task, shop.products)) : [];
    const matchOf = new Map(matches.map((match) => [match.row, match]));

    for (const [index, step] of due.entries()) {
      if (task.signal.aborted) return;
      if (index % Math.ceil(due.length / PROGRESS_REPORTS) === 0)
        task.report({
          label: `Mengirim produk ${index + 1} dari ${due.length}`,
          done: index,
          total: due.length,
        });
      const { product, problems = [] } = matchOf.get(step.row) ?? { product: step.product };
      if (problems.length > 0) {
        results.set(step, { outcome: 'refused', remarks: problems });
        continue;
      }
      const result = await sendStep(this.sender, caller, { ...step, product }, resend);
      const remarks = result.outcome === 'done' ? step.view.remarks : remarksOn(step.row, result.failure);
      results.set(step, { outcome: result.outcome, remarks });
      // Every later row would fail in the same way.
      if (result.outcome !== 'done' && concernsEveryRoute(result.failure)) return;
    }
  }
}
