import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { ArchiveView, Gap, MadeDocument } from '@/shared/bridge/papers';
import { causeOf, FailureError } from '@/shared/bridge/results';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { DOCUMENTS } from '@/shared/domain/order-documents';
import {
  checkOrder,
  inPeriod,
  periodName,
  type CheckedItem,
  type ChecklistItem,
  type Period,
} from '@/shared/domain/spj';
import { markedName } from '@/shared/domain/text';
import type { Caller } from '../accounts/accounts';
import { allPages } from '../backend/all-pages';
import { discardPartial, diskFailure, unusedName } from '../documents/disk';
import type { PaperServices } from '../documents/opener';
import type { BundleSection } from '../jobs/bundle-job';
import { mapInSlices } from '../jobs/in-slices';
import type { Task } from '../jobs/tasks';
import type { OrderLists } from '../order-lists/order-lists';
import { fetchPapers, seeOrder } from './fetching';
import { summaryOf } from './offers';
import type { SchoolArchive } from './school-archive';

const BUNDLE_FOLDER = 'Bundel SPJ';

/** Without the backend the archive still answers, and says that it may be behind. */
async function noteOn(reading: Promise<unknown>): Promise<string[]> {
  try {
    await reading;
    return [];
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    return [`Hanya yang sudah tersimpan di arsip yang tercantum. ${causeOf(error.failure)}`];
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
  return { files: records, checklist: await school.checklist(), notes: [...notes, ...problems] };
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
  orderNo: string,
  checklist: readonly ChecklistItem[],
  failed: readonly Gap[],
): Promise<BundleSection> {
  const { record, folder } = await school.get(orderNo);
  const failureOf = (title: string): Gap | undefined =>
    failed.find((gap) => gap.orderNo === orderNo && gap.title === title);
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

  async order(caller: Caller, orderNo: string, orderId?: string): Promise<ArchiveView> {
    const school = await this.options.archive.of(caller);
    const notes = orderId === undefined ? [] : await noteOn(seeOrder(caller, school, orderId));
    return { files: [await school.present(orderNo)], checklist: await school.checklist(), notes };
  }

  async fetch(caller: Caller, orderNos: string[], task: Task): Promise<Gap[]> {
    return fetchPapers(caller, await this.options.archive.of(caller), { orderNos }, task);
  }

  /** As an attachment, so that it stands in for the backend's paper and can be removed if it was the wrong one. */
  async fileDownload(
    caller: Caller,
    { orderId, orderNo, item }: { orderId: string; orderNo: string; item: string },
    { fileName, bytes }: { fileName: string; bytes: Uint8Array },
  ): Promise<void> {
    if (sniffFileKind(bytes) !== 'pdf')
      throw new FailureError({ kind: 'invalid', message: 'Hanya PDF yang dapat diarsipkan dari situs.' });
    const { checklist } = await this.order(caller, orderNo, orderId);
    const title = checklist.find(({ id }) => id === item)?.label ?? path.parse(fileName).name;
    await (await this.options.archive.of(caller)).attach(orderNo, item, title, bytes);
  }

  async detach(caller: Caller, orderNo: string, file: string): Promise<void> {
    await (
      await this.options.archive.of(caller)
    ).change(orderNo, async ({ attachments }, folder) => {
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
  async bundle(caller: Caller, of: { orderNo: string } | Period, task: Task): Promise<MadeDocument> {
    const { archive, documents, runJob, isPractice, now } = this.options;
    const school = await archive.of(caller);
    task.report({ label: 'Membaca daftar pesanan', done: 0, total: 1 });
    const view =
      'orderNo' in of
        ? await this.order(caller, of.orderNo)
        : await viewWith(readAfresh(caller, task), caller, school);
    const { paid, unpaid } = 'orderNo' in of ? { paid: view.files, unpaid: [] } : inPeriod(view.files, of);
    const orderNos = paid.map(({ order }) => order.orderNo);
    if (orderNos.length === 0)
      throw new FailureError({
        kind: 'rejected',
        message: 'Tidak ada pesanan yang dibayar pada periode ini.',
      });

    const items = view.checklist.filter(({ use }) => use !== 'off').map(({ id }) => id);
    const failed = await fetchPapers(caller, school, { orderNos, items }, task);
    const sections = [];
    for (const orderNo of orderNos) sections.push(await sectionOf(school, orderNo, view.checklist, failed));

    const subject = 'orderNo' in of ? of.orderNo : periodName(of);
    const folder =
      'orderNo' in of ? (await school.get(of.orderNo)).folder : path.join(school.folder, BUNDLE_FOLDER);
    const fileName = unusedName(folder, markedName(`SPJ ${subject}`, isPractice(caller)), 'pdf');
    const target = path.join(folder, fileName);
    const { name, npsn } = await school.school();
    const cover = {
      ...{ subject, schoolName: name, npsn, notes: view.notes, practice: isPractice(caller) },
      createdAt: now(caller).toISOString(),
      unpaid: 'orderNo' in of ? null : unpaid.map(({ order }) => order),
    };
    const { pages, gaps } = await runJob('bundle', { cover, sections, target }, task).finally(() =>
      discardPartial(target),
    );
    const handle = documents.remember(caller.id, fileName, () => readFile(target));
    // A paper that could not be fetched keeps what was learnt of it then.
    const explained = gaps.map(
      (gap) =>
        failed.find(({ orderNo, title, reason }) => isDeepStrictEqual(gap, { orderNo, title, reason })) ??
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
