import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { ArchiveView, Gap, MadeDocument } from '@/shared/bridge/papers';
import {
  checkOrder,
  inPeriod,
  orderKey,
  periodName,
  type CheckedItem,
  type ChecklistItem,
  type NamedOrder,
  type OrderFile,
  type Period,
} from '@/shared/domain/books/spj';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { markedName } from '@/shared/domain/text';
import { causeOf, failureError, failureIn } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { allPages } from '../data/reads/all-pages';
import type { OrderLists } from '../data/reads/order-lists';
import { discardPartial, diskFailure, unusedName } from '../storage/disk';
import { mapInSlices } from '../tasks/in-slices';
import type { Task } from '../tasks/tasks';
import { summaryOf } from './archive/offers';
import { askedBy, type OrderRef, type SchoolArchive } from './archive/school-archive';
import { fetchPapers, seeOrder } from './fetching';
import type { BundleSection } from './making/bundle-job';
import { markOf, type PaperServices } from './opener';

const BUNDLE_FOLDER = 'Bundel SPJ';

/** Without the backend the archive still answers, and says that it may be behind. */
async function noteOn(reading: Promise<unknown>): Promise<string[]> {
  try {
    await reading;
    return [];
  } catch (error) {
    return [`Hanya yang sudah tersimpan di arsip yang tercantum. ${causeOf(failureIn(error))}`];
  }
}

async function viewWith(
  reading: Promise<{ rows: Order[]; isWhole: boolean }>,
  caller: Caller,
  school: SchoolArchive,
): Promise<ArchiveView> {
  const notes = await noteOn(reading);
  if (notes.length === 0) {
    const { rows, isWhole } = await reading;
    await mapInSlices(rows, (order) => school.see(summaryOf(order, caller.serverId)));
    if (!isWhole) notes.push('Sebagian pesanan dari server tidak dapat dibaca, jadi tidak tercantum.');
  }
  const { records, problems } = await school.all();
  return viewOf(school, records, [...notes, ...problems, ...twinsIn(records)]);
}

async function viewOf(school: SchoolArchive, files: OrderFile[], notes: string[]): Promise<ArchiveView> {
  const { losses, notices } = school;
  return { files, checklist: await school.checklist(), notes: [...losses, ...notes], notices };
}

/** A server is known by its address, so an operator that has moved shows each of its orders a second time. */
function twinsIn(files: OrderFile[]): string[] {
  const alike = Map.groupBy(files, ({ order }) =>
    JSON.stringify([order.orderId, order.orderNo, order.orderedAt, order.merchantName]),
  );
  const numbers = [...alike.values()].flatMap(([, twin]) => twin?.order.orderNo ?? []);
  if (numbers.length === 0) return [];
  return [
    `${numbers.length} pesanan, misalnya ${numbers[0]}, tercatat serupa dari dua server dan terhitung dua kali. Jika itu satu server yang berganti alamat, keluarkan folder pesanan dari alamat lama dari arsip.`,
  ];
}

/** Not from the list's copy, which may miss a correction to a finished order for some days. Auditors read this. */
function readAfresh(caller: Caller, { signal }: Task): Promise<{ rows: Order[]; isWhole: boolean }> {
  return allPages((page) => {
    signal.throwIfAborted();
    return caller.client.read(orders.list, { page });
  });
}

async function sectionOf(
  school: SchoolArchive,
  order: NamedOrder,
  checklist: readonly ChecklistItem[],
  failed: ReadonlyMap<string, Gap[]>,
): Promise<BundleSection> {
  const { record, folder } = await school.get(order);
  const failureOf = (title: string): Gap | undefined =>
    failed.get(orderKey(record.order))?.find((gap) => gap.title === title);
  const reasonFor = (title: string): string | undefined => failureOf(title)?.reason;
  // An operator need not issue every optional document, and then it would be a gap in every bundle.
  const isNotIssued = ({ id, use, unfetched }: CheckedItem): boolean =>
    use === 'optional' && id in DOCUMENTS && unfetched.some((title) => failureOf(title)?.mayBeOnSite);
  const items = checkOrder(record, checklist).filter((item) => !isNotIssued(item));
  const pieces = items.flatMap(({ label, papers, attachments, unfetched, state }) => [
    ...papers.map(({ title, file }) => ({
      title,
      path: path.join(folder, file),
      ...(reasonFor(title) !== undefined && {
        caveat: 'Versi terbarunya tidak dapat diambil, jadi salinan lama yang dipakai.',
      }),
    })),
    ...attachments.map(({ title, file }) => ({
      title: title === label ? label : `${label}: ${title}`,
      path: path.join(folder, file),
    })),
    ...unfetched.map((title) => ({ title, missing: reasonFor(title) ?? 'Belum diambil dari server.' })),
    ...(state === 'missing' ? [{ title: label, missing: 'Belum ada.' }] : []),
  ]);
  return { order: record.order, voucherNo: record.voucherNo, pieces };
}

/** What the SPJ screens ask of the archive. */
export class SpjFiles {
  constructor(
    private readonly options: PaperServices,
    private readonly orderLists: OrderLists,
  ) {}

  async list(caller: Caller): Promise<ArchiveView> {
    const school = await this.options.archive.of(caller);
    return viewWith(this.orderLists.all(caller), caller, school);
  }

  async order(caller: Caller, ref: OrderRef): Promise<ArchiveView> {
    const school = await this.options.archive.of(caller);
    const order = askedBy(caller, ref);
    // On this server, another server's id would be some other order's.
    const ownId = order.serverId === caller.serverId ? order.orderId : undefined;
    const notes = ownId === undefined ? [] : await noteOn(seeOrder(caller, school, ownId));
    return viewOf(school, [await school.present(order)], notes);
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

  async detach(caller: Caller, order: OrderRef, file: string): Promise<void> {
    await (
      await this.options.archive.of(caller)
    ).change(askedBy(caller, order), async ({ attachments }, folder) => {
      const kept = attachments.filter((attachment) => attachment.file !== file);
      if (kept.length < attachments.length) {
        await rm(path.join(folder, file), { force: true }).catch((error: unknown) => {
          throw diskFailure(error, 'Lampiran tidak terhapus');
        });
      }
      return { attachments: kept };
    });
  }

  /** Fetches what is lacking, and binds one order or a period into a PDF in the archive. */
  async bundle(caller: Caller, of: NamedOrder | Period, task: Task): Promise<MadeDocument> {
    const { archive, documents, runJob, now } = this.options;
    const school = await archive.of(caller);
    task.report({ label: 'Membaca daftar pesanan', done: 0, total: 1 });
    const view =
      'orderNo' in of
        ? await viewOf(school, [await school.present(askedBy(caller, of))], [])
        : await viewWith(readAfresh(caller, task), caller, school);
    const { paid, unpaid } = 'orderNo' in of ? { paid: view.files, unpaid: [] } : inPeriod(view.files, of);
    const bound = paid.map(({ order }) => order);
    if (bound.length === 0)
      throw failureError('rejected', 'Tidak ada pesanan yang dibayar pada periode ini.');

    const items = view.checklist.filter(({ use }) => use !== 'off').map(({ id }) => id);
    const failed = await fetchPapers(caller, school, { orders: bound, items }, task);
    const sections = [];
    for (const order of bound) sections.push(await sectionOf(school, order, view.checklist, failed));

    const subject = 'orderNo' in of ? of.orderNo : periodName(of);
    const folder =
      'orderNo' in of
        ? (await school.get(askedBy(caller, of))).folder
        : path.join(school.folder, BUNDLE_FOLDER);
    await school.makeFolder(folder);
    const mark = markOf(this.options, caller);
    const fileName = unusedName(folder, markedName(`SPJ ${subject}`, mark), 'pdf');
    const target = path.join(folder, fileName);
    const { name, npsn } = await school.school();
    const cover = {
      subject,
      schoolName: name,
      npsn,
      notes: view.notes,
      mark,
      createdAt: now(caller).toISOString(),
      unpaid: 'orderNo' in of ? null : unpaid.map(({ order }) => order),
    };
    const { pages, gaps } = await runJob('bundle', { cover, sections, target }, task).finally(() =>
      discardPartial(target),
    );
    const handle = documents.remember(caller.id, fileName, () => readFile(target));
    // A paper that could not be fetched keeps what was learnt of it then.
    const failures = [...failed.values()].flat();
    const explained = gaps.map(
      (gap) =>
        failures.find(({ orderNo, title, reason }) => isDeepStrictEqual(gap, { orderNo, title, reason })) ??
        gap,
    );
    return {
      handle,
      fileName,
      pages,
      gaps: [...view.notes.map((reason) => ({ orderNo: '', title: 'Daftar pesanan', reason })), ...explained],
    };
  }
}
