import { ITEMS_PER_PAGE, type bookChannels } from '@/shared/bridge/books';
import type { Handlers } from '@/shared/bridge/pieces';
import { linkTo } from '@/shared/domain/books/records';
import { itemLister } from '@/shared/domain/books/spent-items';
import { namedOrder } from '@/shared/domain/books/spj';
import { voucherFinder, vouchersIn } from '@/shared/domain/books/vouchers';
import type { Accounts, Caller } from '../accounts/accounts';
import { askedBy, type SchoolArchive } from '../papers/archive/school-archive';
import type { Papers } from '../papers/papers';
import type { JobRunner, JobTransport } from '../tasks/jobs';
import type { Tasks } from '../tasks/tasks';
import { registerPracticeAssets } from './assets/practice-assets';
import type { Books } from './books';
import type { bookJobs } from './jobs';
import { attachPracticePapers } from './practice-papers';
import { practiceReports } from './practice-reports';
import { purchaseNumbered, savePurchase } from './purchases';

interface Services extends Papers {
  accounts: Accounts;
  books: Books;
  tasks: Tasks;
  runJob: JobTransport;
}

export function bookHandlers({
  accounts,
  books,
  papers,
  spj,
  tasks,
  ...services
}: Services): Handlers<typeof bookChannels> {
  const runJob = services.runJob as JobRunner<typeof bookJobs>;
  const callerOf = ({ accountId }: { accountId: string }): Caller => accounts.get(accountId);
  const schoolOf = (input: { accountId: string; school?: string }): Promise<SchoolArchive> =>
    papers.archive.chosen(callerOf(input), input.school);
  return {
    'books.schools': (input) => books.schools(callerOf(input)),
    'books.year': (input) => books.year(callerOf(input), input),
    'books.voucherItems': async ({ voucher: ref, ...input }) => {
      const year = Number(ref.month.slice(0, 4));
      const known = await books.planning(callerOf(input), { ...input, year });
      const voucher = voucherFinder(vouchersIn(known.books))(ref);
      return voucher ? itemLister(known.plans)({ ...voucher, purchases: [] }) : [];
    },
    'books.readOrders': (input) => spj.readOrders(callerOf(input)),
    'books.import': (input) =>
      tasks.run(input.taskId, (task) => books.import(callerOf(input), input.files, task)),
    'books.importPractice': (input) =>
      tasks.run(input.taskId, async (task) => {
        const outcomes = await books.import(callerOf(input), await practiceReports(callerOf(input)), task);
        await spj.readOrders(callerOf(input));
        for (const year of new Set(outcomes.flatMap((each) => ('year' in each ? each.year : []))))
          await attachPracticePapers(await schoolOf(input), await books.year(callerOf(input), { year }));
        await registerPracticeAssets(await schoolOf(input), (year) => books.year(callerOf(input), { year }));
        return outcomes;
      }),
    'books.saveRules': async (input) => (await schoolOf(input)).saveRules(input.rules),
    'books.link': async (input) =>
      (await schoolOf(input)).change(askedBy(callerOf(input), input), () => linkTo(input.vouchers)),
    'books.setKind': async (input) =>
      (await schoolOf(input)).vouchers.change(input.voucher, () => ({ kind: input.kind })),
    'books.movePapers': async (input) => books.movePapers(await schoolOf(input), input.voucher, input.to),
    'books.readInvoice': async (input) => {
      const invoice = await runJob(
        'readInvoice',
        (await papers.files.content(input.accountId, input.handle)).bytes,
      );
      const known = await purchaseNumbered(await schoolOf(input), invoice.orderNo);
      return { invoice, known: known ? namedOrder(known.order) : null };
    },
    'books.noteInvoice': async (input) =>
      (await schoolOf(input)).change(askedBy(callerOf(input), input), () => ({ invoiceTotal: input.total })),
    'books.savePurchase': async (input) => {
      const scans = input.scans.map(async ({ handle, item }) => ({
        ...(await papers.files.content(input.accountId, handle)),
        item,
      }));
      const recording = { ...input, scans: await Promise.all(scans) };
      const saved = await savePurchase(await schoolOf(input), recording);
      // Reading the year makes the link that is certain, so that the purchase shows with its voucher's number.
      await spj.known(callerOf(input), {
        school: input.school,
        year: Number(input.receipt.date.slice(0, 4)),
      });
      return saved;
    },
    'books.deletePurchase': async (input) => (await schoolOf(input)).erase(askedBy(callerOf(input), input)),
    'books.find': async (input) => {
      const { items, ...found } = await papers.items.find(await schoolOf(input), input);
      const first = (input.page - 1) * ITEMS_PER_PAGE;
      return { ...found, count: items.length, items: items.slice(first, first + ITEMS_PER_PAGE) };
    },
  };
}
