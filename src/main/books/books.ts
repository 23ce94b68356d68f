import type { BookedSchool, ImportOutcome, YearBooks } from '@/shared/bridge/books';
import type { Plan } from '@/shared/domain/books/arkas';
import { capitalPricesIn } from '@/shared/domain/books/assets';
import { boughtFor, type Bought } from '@/shared/domain/books/lists';
import { withOrdered } from '@/shared/domain/books/ordered';
import { planBalances } from '@/shared/domain/books/plan-balance';
import { yearInName } from '@/shared/domain/books/sources';
import { dayOfPurchase, type OrderFile, type VoucherRef } from '@/shared/domain/books/spj';
import { vouchersIn } from '@/shared/domain/books/vouchers';
import { dayOf } from '@/shared/domain/dates';
import { orElse } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { readRegister } from '../papers/archive/asset-files';
import type { SchoolArchive } from '../papers/archive/school-archive';
import { bookedYears } from '../papers/archive/stored-reports';
import type { Papers } from '../papers/papers';
import type { Scope } from '../papers/spj-files';
import type { JobRunner, JobTransport } from '../tasks/jobs';
import type { Task } from '../tasks/tasks';
import { fileReports } from './importing';
import type { bookJobs } from './jobs';
import { readLists } from './list-files';

/** A payment at the turn of the year may be booked on its other side, so December and January belong to both. */
function concerns(year: number, { order }: OrderFile): boolean {
  const day = dayOfPurchase(order) ?? '';
  const wasOwed =
    (order.orderedAt ? dayOf(order.orderedAt) : day) < `${year + 1}` &&
    (order.paymentDate ?? '9999') > `${year}`;
  return (
    (day >= `${year - 1}-12` && day < `${year + 1}-02`) ||
    yearInName(order.funding) === String(year) ||
    wasOwed
  );
}

/** Each school's plans and cash books. They lie in its archive folder, and belong to no account. */
export class Books {
  constructor(
    private readonly services: Pick<Papers, 'papers' | 'spj'>,
    private readonly transport: JobTransport,
  ) {}

  async schools(caller: Caller): Promise<BookedSchool[]> {
    const real = await this.services.papers.archive.withBooks();
    const own = await this.ownSchool(caller);
    const others = real
      .filter(({ archive }) => archive !== own)
      .map(({ name, npsn, years }) => ({ school: npsn ?? undefined, name, npsn, years }));
    if (!own) return others;
    const { name, npsn } = await own.school();
    return [{ school: undefined, name, npsn, years: await bookedYears(own.folder) }, ...others];
  }

  async year(caller: Caller, scope: Scope): Promise<YearBooks> {
    return (await this.planning(caller, scope)).books;
  }

  /** The year's books, with the plans that they rest on and what the school's lists have bought of them. */
  async planning(
    caller: Caller,
    scope: Scope,
  ): Promise<{ books: YearBooks; plans: Plan[]; bought: Bought[] }> {
    const { papers, spj } = this.services;
    const school = await papers.archive.chosen(caller, scope.school);
    const view = await spj.known(caller, scope);
    const { plans, names } = await school.reports.ofYear(view.year);
    const bought = boughtFor((await readLists(school)).lists, view.files);
    const linked = new Set(vouchersIn(view).flatMap(({ purchases }) => purchases));
    const { problems, ...register } = await readRegister(school);
    const books = {
      ...view,
      ...register,
      notes: [...view.notes, ...problems],
      capitalPrices: capitalPricesIn(plans),
      files: view.files.filter((file) => linked.has(file) || concerns(view.year, file)),
      balances: withOrdered(planBalances(plans, view.months), view, names, bought),
      names,
      rules: (await school.settings()).rules,
    };
    return { books, plans, bought };
  }

  /** Nothing is stored until every file has been read, so cancelling the reading changes nothing. */
  async import(caller: Caller, files: readonly Uint8Array[], task: Task): Promise<ImportOutcome[]> {
    const results = await (this.transport as JobRunner<typeof bookJobs>)('readArkas', files, task);
    const own = await this.ownSchool(caller);
    task.signal.throwIfAborted();
    return fileReports(this.services.papers.archive, own, files, results);
  }

  /** Each paper is copied before it is removed, so that a failure loses none. */
  async movePapers({ vouchers }: SchoolArchive, from: VoucherRef, to: VoucherRef): Promise<void> {
    const source = await vouchers.get(from);
    if (source.folder === (await vouchers.get(to)).folder) return;
    for (const { item, title, file } of source.record.attachments) {
      const bytes = await vouchers.read(from, file).catch(orElse(null));
      if (bytes === null) continue;
      await vouchers.attach(to, item, title, bytes);
      await vouchers.detach(from, file);
    }
  }

  /** An account that has never reached its backend has no known school, and the others must still open. */
  private async ownSchool(caller: Caller): Promise<SchoolArchive | null> {
    return caller.role === 'buyer' ? this.services.papers.archive.of(caller).catch(orElse(null)) : null;
  }
}
