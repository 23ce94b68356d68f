import type { ClosedMonth } from '@/shared/bridge/audit';
import type { YearBooks } from '@/shared/bridge/books';
import { unregisteredAssets } from '@/shared/domain/books/assets';
import { holderOf, isVoucher, nameOf } from '@/shared/domain/books/checked';
import { findingsOf } from '@/shared/domain/books/checks';
import {
  changesSince,
  differenceOf,
  type Closing,
  type CountedBalance,
  type MonthState,
} from '@/shared/domain/books/closing';
import {
  findingsIn,
  holderKey,
  holderName,
  isOpen,
  type Explanation,
  type Finding,
} from '@/shared/domain/books/findings';
import { spendingIn, type Period } from '@/shared/domain/books/periods';
import { isPurchase } from '@/shared/domain/books/spj';
import { vouchersIn } from '@/shared/domain/books/vouchers';
import { MONTHS } from '@/shared/domain/dates';
import { failureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { SchoolArchive } from '../papers/archive/school-archive';
import type { Papers } from '../papers/papers';
import { isOwn, type Scope } from '../papers/spj-files';
import type { Task } from '../tasks/tasks';
import { changeClosings, explain, readClosings, readExplanations } from './audit-records';
import type { Books } from './books';
import { PaperHashes, storedPapers } from './paper-hashes';

interface OfMonth extends Pick<Scope, 'school'> {
  month: string;
}

const periodOf = (month: string): Period => ({
  year: month.slice(0, 4),
  month: month.slice(5),
  funding: null,
});
const isClosed = (closings: readonly Closing[]): boolean => closings.length > 0 && !closings.at(-1)?.reopened;

/** Checks a school's spending, and closes its months. Closing blocks nothing: it makes a later change show. */
export class Audit {
  private readonly hashes = new PaperHashes();

  constructor(
    private readonly services: Pick<Papers, 'papers' | 'spj'>,
    private readonly books: Books,
  ) {}

  async findings(caller: Caller, scope: Scope): Promise<Finding[]> {
    return this.findingsIn(await this.schoolOf(caller, scope), await this.books.year(caller, scope));
  }

  /** The findings that a standing explanation settles. Most schools have none, and then nothing is checked. */
  async explained(caller: Caller, scope: Scope): Promise<Finding[]> {
    if ((await readExplanations(await this.schoolOf(caller, scope))).length === 0) return [];
    return (await this.findings(caller, scope)).filter((finding) => !isOpen(finding));
  }

  async explain(
    caller: Caller,
    scope: Scope,
    keys: string[],
    answer: Pick<Explanation, 'question' | 'text'>,
  ): Promise<void> {
    const school = await this.schoolOf(caller, scope);
    await explain(school, keys, { ...answer, at: this.now(caller, scope, school) });
  }

  async closings(caller: Caller, scope: Scope & { year: number }): Promise<ClosedMonth[]> {
    const school = await this.schoolOf(caller, scope);
    const closed: ClosedMonth[] = [];
    let books: YearBooks | undefined;
    for (const index of MONTHS.keys()) {
      const month = `${scope.year}-${String(index + 1).padStart(2, '0')}`;
      const closings = await readClosings(school, month);
      const last = closings.at(-1);
      if (!last) continue;
      books ??= await this.books.year(caller, scope);
      const changes = last.reopened ? [] : changesSince(last, await this.stateOf(school, books, month));
      closed.push({ month, closings: closings.map(({ papers, spendings, ...closing }) => closing), changes });
    }
    return closed;
  }

  async close(
    caller: Caller,
    { month, counted, note, ...asked }: OfMonth & { counted: CountedBalance[]; note: string },
    task: Task,
  ): Promise<true> {
    const { spj } = this.services;
    const [scope, period] = [{ school: asked.school, year: Number(month.slice(0, 4)) }, periodOf(month)];
    const school = await this.schoolOf(caller, scope);
    if (isOwn(caller, scope)) {
      const { vouchers, paid, unbooked } = spendingIn(await spj.list(caller, scope), period);
      await spj.fetch(
        caller,
        [...vouchers.flatMap(({ purchases }) => purchases), ...paid, ...unbooked].map(({ order }) => order),
        task,
      );
    }
    const books = await this.books.year(caller, scope);
    const state = await this.stateOf(school, books, month);
    const differences = state.balances.map(({ source, closing }, index) => {
      const balance = counted[index];
      return balance?.source === source ? differenceOf(balance, closing) : null;
    });
    if (differences.length === 0) throw failureError('rejected', 'Buka buku kas bulan ini dahulu.');
    if (differences.includes(null) || counted.length !== differences.length)
      throw failureError('rejected', 'Buku kas bulan ini baru saja berubah. Periksa saldonya lagi.');
    if (note === '' && differences.some((difference) => difference !== 0))
      throw failureError('invalid', 'Saldonya berbeda dari buku kas. Tuliskan sebabnya.');
    const closing = {
      closedAt: this.now(caller, scope, school),
      counted,
      note,
      openFindings: findingsIn(await this.findingsIn(school, books), period).filter(isOpen).length,
      ...state,
      unpaid: spendingIn(books, period).unpaid.map(({ order }) => ({
        name: order.orderNo,
        seller: order.merchantName,
        total: order.total,
      })),
    };
    task.signal.throwIfAborted();
    await changeClosings(school, month, (closings) => {
      if (isClosed(closings)) throw failureError('rejected', 'Bulan ini sudah ditutup.');
      return [...closings, closing];
    });
    return true;
  }

  async reopen(caller: Caller, { month, school: named }: OfMonth, reason: string): Promise<void> {
    const scope = { school: named };
    const school = await this.schoolOf(caller, scope);
    const reopened = { at: this.now(caller, scope, school), reason };
    await changeClosings(school, month, (closings) => {
      if (!isClosed(closings)) throw failureError('rejected', 'Bulan ini tidak sedang ditutup.');
      return closings.map((closing) => (closing === closings.at(-1) ? { ...closing, reopened } : closing));
    });
  }

  private schoolOf(caller: Caller, { school }: Scope): Promise<SchoolArchive> {
    return this.services.papers.archive.chosen(caller, school);
  }

  private now(caller: Caller, scope: Scope, school: SchoolArchive): string {
    return this.services.spj.nowFor(caller, scope, school).toISOString();
  }

  private async findingsIn(school: SchoolArchive, books: YearBooks): Promise<Finding[]> {
    const photos = await storedPapers(
      school,
      [...vouchersIn(books), ...books.files.filter(isPurchase)],
      ({ item }) => item === 'photos',
    );
    const sharedPhotos = (await this.hashes.twinsAmong(photos)).map((same) =>
      same.map(({ holder }) => holder),
    );
    const unregistered = unregisteredAssets(books).flatMap(({ voucher, purchase, text: name }) => {
      const holder = voucher ? { voucher } : purchase;
      return holder ? { holder, name } : [];
    });
    return findingsOf({ ...books, sharedPhotos, unregistered }, await readExplanations(school));
  }

  private async stateOf(school: SchoolArchive, books: YearBooks, month: string): Promise<MonthState> {
    const { months, vouchers, paid, unbooked } = spendingIn(books, periodOf(month));
    const spendings = [
      ...new Set([...vouchers, ...vouchers.flatMap(({ purchases }) => purchases), ...paid, ...unbooked]),
    ];
    const papers = [];
    for (const paper of await storedPapers(school, spendings))
      papers.push({
        holder: holderKey(paper.holder),
        name: holderName(paper.holder),
        file: paper.file,
        hash: await this.hashes.of(paper),
      });
    return {
      balances: months.map(({ source, closing }) => ({ source, closing })),
      spendings: spendings.map((each) => ({
        key: holderKey(holderOf(each)),
        name: nameOf(each),
        total: (isVoucher(each) ? each : each.order).total,
      })),
      papers,
    };
  }
}
