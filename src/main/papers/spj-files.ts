import path from 'node:path';
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { ArchiveView, Gap, MadeDocument } from '@/shared/bridge/papers';
import type { Finding } from '@/shared/domain/books/findings';
import { notesOn, periodName, spendingIn, type Period } from '@/shared/domain/books/periods';
import { dayOfPurchase, type Holder, type NamedOrder, type OrderFile } from '@/shared/domain/books/spj';
import { voucherFinder, vouchersIn, type BookedVoucher } from '@/shared/domain/books/vouchers';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { markedName } from '@/shared/domain/text';
import { causeOf, failureError, failureIn } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { allPages } from '../data/reads/all-pages';
import type { OrderLists } from '../data/reads/order-lists';
import { discardPartial, unusedName } from '../storage/disk';
import { readWhole } from '../storage/held-files';
import { mapInSlices } from '../tasks/in-slices';
import type { Task } from '../tasks/tasks';
import { papersOf } from './archive/holders';
import { summaryOf } from './archive/offers';
import { askedBy, type OrderRef, type SchoolArchive } from './archive/school-archive';
import { viewOf } from './archive/school-view';
import { explanationsOf, sectionOf } from './bundle-sections';
import { fetchComplaints } from './fetch-complaints';
import { fetchPapers, seeOrder } from './fetching';
import type { BundleInput } from './making/bundle-job';
import type { BundleCover } from './making/bundle-pages';
import type { PaperServices } from './opener';

const BUNDLE_FOLDER = 'Bundel SPJ';

/** Which school's records are meant, and of which year. */
export interface Scope {
  school?: string;
  year?: number;
}

/** Gives the findings that the school has explained in writing. */
export type Explained = (caller: Caller, scope: Scope) => Promise<Finding[]>;

type OrderList = Promise<{ rows: Order[]; isWhole: boolean }>;

/** Only a school's own account can ask a backend for its orders. */
export const isOwn = (caller: Caller, { school }: Scope): boolean =>
  caller.role === 'buyer' && school === undefined;

/** Without the backend the archive still answers, and says that it may be behind. */
async function noteOn(reading: Promise<unknown>): Promise<string[]> {
  try {
    await reading;
    return [];
  } catch (error) {
    return [`Hanya yang sudah tersimpan di arsip yang tercantum. ${causeOf(failureIn(error))}`];
  }
}

async function seeAll(reading: OrderList, caller: Caller, school: SchoolArchive): Promise<string[]> {
  const notes = await noteOn(reading);
  if (notes.length === 0) {
    const { rows, isWhole } = await reading;
    await mapInSlices(rows, (order) => school.see(summaryOf(order, caller.serverId)));
    if (!isWhole) notes.push('Sebagian pesanan dari server tidak dapat dibaca, jadi tidak tercantum.');
  }
  school.hasListedOrders = true;
  return notes;
}

/** Not from the list's copy, which may miss a correction to a finished order for some days. Auditors read this. */
function readAfresh(caller: Caller, { signal }: Task): OrderList {
  return allPages((page) => {
    signal.throwIfAborted();
    return caller.client.read(orders.list, { page });
  });
}

interface Contents extends Pick<BundleCover, 'subject' | 'apart'> {
  view: ArchiveView;
  spendings: (BookedVoucher | OrderFile)[];
  folder: string;
}

/** What the SPJ screens ask of the archive. */
export class SpjFiles {
  constructor(
    private readonly options: PaperServices,
    private readonly orderLists: OrderLists,
    private readonly explained: Explained,
  ) {}

  /** Answers with what keeps the orders from being whole. */
  async readOrders(caller: Caller): Promise<string[]> {
    const school = await this.options.archive.of(caller);
    return seeAll(this.orderLists.all(caller), caller, school);
  }

  /** The records as this PC knows them now, without waiting for a backend. */
  async known(caller: Caller, scope: Scope, notes: string[] = []): Promise<ArchiveView> {
    const school = await this.options.archive.chosen(caller, scope.school);
    const { records, problems } = await school.all();
    const mayLink = !isOwn(caller, scope) || school.hasListedOrders;
    const now = this.nowFor(caller, scope, school);
    return viewOf(school, { records, problems: [...notes, ...problems] }, { now, year: scope.year, mayLink });
  }

  async list(caller: Caller, scope: Scope = {}): Promise<ArchiveView> {
    return this.known(caller, scope, isOwn(caller, scope) ? await this.readOrders(caller) : []);
  }

  async order(caller: Caller, ref: OrderRef, scope: Scope = {}): Promise<ArchiveView> {
    const school = await this.options.archive.chosen(caller, scope.school);
    const order = askedBy(caller, ref);
    // On this server, another server's id would be some other order's.
    const ownId = isOwn(caller, scope) && order.serverId === caller.serverId ? order.orderId : undefined;
    const problems = ownId === undefined ? [] : await noteOn(seeOrder(caller, school, ownId));
    return this.viewOfOne(school, await school.present(order), problems);
  }

  async fetch(caller: Caller, refs: OrderRef[], task: Task): Promise<Gap[]> {
    const school = await this.options.archive.of(caller);
    const failed = await fetchPapers(
      caller,
      school,
      { orders: refs.map((ref) => askedBy(caller, ref)) },
      task,
    );
    return [...failed.values()].flat();
  }

  /** As an attachment, so that it stands in for the backend's paper and can be removed if it was the wrong one. */
  async fileDownload(
    caller: Caller,
    { item, ...order }: NamedOrder & { item: string },
    { fileName, bytes }: { fileName: string; bytes: Uint8Array },
  ): Promise<void> {
    if (sniffFileKind(bytes) !== 'pdf')
      throw failureError('invalid', 'Hanya PDF yang dapat diarsipkan dari situs.');
    const { checklist } = await this.order(caller, order);
    const title = checklist.find(({ id }) => id === item)?.label ?? path.parse(fileName).name;
    await (await this.options.archive.of(caller)).attach(askedBy(caller, order), item, title, bytes);
  }

  /** Fetches what is lacking, and binds a purchase, a voucher or a period into a PDF in the archive. */
  async bundle(
    caller: Caller,
    of: Holder | Period,
    task: Task,
    scope: Scope & { isFull?: boolean } = {},
  ): Promise<MadeDocument> {
    const { documents, runJob } = this.options;
    const gathering = this.gather(caller, of, task, scope);
    const binding = runJob(
      'bundle',
      gathering.then(({ input }) => input),
      task,
    );
    // The job fails whenever the gathering does, and the gathering's own cause is the one to tell.
    binding.catch(() => undefined);
    const {
      input: { cover, target },
      failed,
    } = await gathering;
    const { pages, gaps, leftOut } = await binding.finally(() => discardPartial(target));
    const fileName = path.basename(target);
    const handle = documents.remember(caller.id, fileName, () => readWhole(target));
    // A paper that could not be fetched keeps what was learnt of it then.
    const onSite = [...failed.values()].flat().filter(({ mayBeOnSite }) => mayBeOnSite);
    const explained = gaps.map((gap) => {
      const isOnSite = onSite.some(({ title, reason }) => title === gap.title && reason === gap.reason);
      return isOnSite ? { ...gap, mayBeOnSite: true as const } : gap;
    });
    const notes = cover.notes.map((reason) => ({
      orderNo: '',
      title: cover.isByVoucher ? 'Catatan' : 'Daftar pesanan',
      reason,
    }));
    return { handle, fileName, pages, leftOut, gaps: [...notes, ...explained] };
  }

  /** A trainee may have moved the practice clock on, which must not date a real school's papers. */
  nowFor(caller: Caller, scope: Scope, school: SchoolArchive): Date {
    return isOwn(caller, scope) ? this.options.now(caller) : school.clock();
  }

  private async gather(
    caller: Caller,
    of: Holder | Period,
    task: Task,
    scope: Scope & { isFull?: boolean },
  ): Promise<{ input: BundleInput; failed: Map<string, Gap[]> }> {
    const school = await this.options.archive.chosen(caller, scope.school);
    task.report({ label: 'Membaca daftar pesanan', done: 0, total: 1 });
    const { view, spendings, folder, subject, apart } = await this.contentsOf(
      caller,
      school,
      of,
      task,
      scope,
    );
    if (spendings.length === 0)
      throw failureError('rejected', 'Tidak ada pesanan yang dibayar pada periode ini.');

    const bought = new Set(spendings.flatMap((each) => ('purchases' in each ? each.purchases : each)));
    const items = view.checklist.filter(({ use }) => use !== 'off').map(({ id }) => id);
    const wanted = { orders: [...bought].map(({ order }) => order), items };
    const failed = isOwn(caller, scope)
      ? await fetchPapers(caller, school, wanted, task)
      : new Map<string, Gap[]>();
    if (isOwn(caller, scope)) await fetchComplaints(caller, school, wanted.orders, task);
    const answered = await this.explained(caller, { school: scope.school, year: view.year });
    const sections = [];
    for (const spending of spendings) {
      const section = await sectionOf(school, spending, view, failed, scope.isFull);
      sections.push({ ...section, pieces: [...section.pieces, ...explanationsOf(spending, answered)] });
    }

    await school.makeFolder(folder);
    const { mark } = school;
    const target = path.join(folder, unusedName(folder, markedName(`SPJ ${subject}`, mark), 'pdf'));
    const { name: schoolName, npsn } = await school.school();
    const createdAt = this.nowFor(caller, scope, school).toISOString();
    const isByVoucher = spendings.some((each) => 'purchases' in each || each.receipt);
    const cover = { subject, schoolName, npsn, notes: view.notes, mark, createdAt, apart, isByVoucher };
    return { input: { cover, sections, target }, failed };
  }

  private viewOfOne(school: SchoolArchive, file: OrderFile, problems: string[]): Promise<ArchiveView> {
    const day = file.vouchers?.[0]?.month ?? dayOfPurchase(file.order);
    const year = day === null ? undefined : Number(day.slice(0, 4));
    return viewOf(school, { records: [file], problems }, { now: school.clock(), year, mayLink: false });
  }

  private async contentsOf(
    caller: Caller,
    school: SchoolArchive,
    of: Holder | Period,
    task: Task,
    scope: Scope,
  ): Promise<Contents> {
    if ('year' in of) {
      const notes = isOwn(caller, scope) ? await seeAll(readAfresh(caller, task), caller, school) : [];
      const view = await this.known(caller, { ...scope, year: Number(of.year) }, notes);
      const { vouchers, paid, unbooked, unpaid } = spendingIn(view, of);
      const summaries = (files: OrderFile[]): OrderFile['order'][] => files.map(({ order }) => order);
      const dayOf = (each: BookedVoucher | OrderFile): string =>
        ('date' in each ? each.date : each.order.paymentDate) ?? '';
      const { doubts } = await school.reports.ofYear(view.year);
      return {
        view: { ...view, notes: notesOn(view, doubts, of) },
        spendings: [...vouchers, ...paid].sort((a, b) =>
          dayOf(a).slice(0, 7).localeCompare(dayOf(b).slice(0, 7)),
        ),
        folder: path.join(school.folder, BUNDLE_FOLDER),
        subject: periodName(of),
        apart: { unbooked: summaries(unbooked), unpaid: summaries(unpaid) },
      };
    }
    const { name: subject, folder } = papersOf(school, caller, of);
    const view =
      'voucher' in of
        ? await this.known(caller, { ...scope, year: Number(of.voucher.month.slice(0, 4)) })
        : await this.viewOfOne(school, await school.present(askedBy(caller, of)), []);
    const spendings =
      'voucher' in of ? [voucherFinder(vouchersIn(view))(of.voucher) ?? []].flat() : view.files;
    // What is amiss in the year's books says nothing of one spending.
    return {
      view: { ...view, notes: school.losses },
      spendings,
      folder: await folder(),
      subject,
      apart: null,
    };
  }
}
