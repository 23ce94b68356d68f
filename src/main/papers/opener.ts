import path from 'node:path';
import type { Viewable } from '@/shared/api/files';
import { orders } from '@/shared/api/orders';
import { sellerOrders } from '@/shared/api/seller-orders';
import {
  gapOf,
  type Gap,
  type MadeDocument,
  type Openable,
  type OpenedDocument,
} from '@/shared/bridge/papers';
import { formatDate, type Instant } from '@/shared/domain/dates';
import { FILE_EXTENSIONS, MEDIA_TYPES, sniffFileKind } from '@/shared/domain/file-rules';
import { DOCUMENTS, visibleDocuments, type DocumentKind } from '@/shared/domain/orders/order-documents';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { SHIPPING_PAPERS, type ShippingPaper } from '@/shared/domain/paper';
import { markedName, paperMark, safeFileName, type PaperMark } from '@/shared/domain/text';
import { failureError, FailureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { concernsEveryRoute } from '../backend/client';
import type { FileCache } from '../data/reads/file-cache';
import type { HeldFiles } from '../data/writes/held-files';
import type { JobRunner } from '../tasks/jobs';
import type { Task } from '../tasks/tasks';
import type { Archive } from './archive/archive';
import { readPhoto } from './archive/asset-files';
import { papersOf } from './archive/holders';
import type { ItemIndex } from './archive/item-index';
import { keyOf } from './archive/offers';
import { askedBy } from './archive/school-archive';
import type { Documents } from './documents/documents';
import { fetchViewable, titleOf } from './documents/fetch-viewable';
import type { paperJobs } from './jobs';
import type { PrintSet } from './making/print-set-job';

/** The window holds a whole document in memory. */
const MAX_VIEWED_BYTES = 200_000_000;

export interface PaperServices {
  archive: Archive;
  items: ItemIndex;
  documents: Documents;
  fileCache: FileCache;
  files: HeldFiles;
  runJob: JobRunner<typeof paperJobs>;
  isPractice: (caller: Caller) => boolean;
  isProduction: (caller: Caller) => boolean;
  /** On the caller's server, whose clock a trainee may have moved. */
  now: (caller: Caller) => Date;
}

export function markOf(
  services: Pick<PaperServices, 'isPractice' | 'isProduction'>,
  caller: Caller,
): PaperMark | null {
  return paperMark(services.isPractice(caller), services.isProduction(caller));
}

interface Found {
  title: string;
  bytes: Uint8Array;
  archivedAt?: Instant;
  /** A school's own paper goes by its folder, whichever server is on screen. */
  mark?: PaperMark | null;
}

const cacheKeyOf = (what: Viewable): string =>
  `document ${'orderId' in what ? what.orderId : ''} ${keyOf(what) ?? 'activities'}`;

type Copy = Required<Pick<Found, 'bytes' | 'archivedAt'>>;

async function archivedCopy(archive: Archive, caller: Caller, what: Viewable): Promise<Copy | null> {
  const key = keyOf(what);
  if (key === null || !('orderNo' in what) || what.orderNo === undefined) return null;
  const school = await archive.existing(caller);
  if (!school) return null;
  const { order } = (await school.get(askedBy(caller, { ...what, orderNo: what.orderNo }))).record;
  // An upload is asked for by its order's number alone, which another server may use too.
  const paper = order.serverId === caller.serverId ? await school.paper(order, key) : undefined;
  return paper ? { bytes: await school.read(order, paper.file), archivedAt: paper.savedAt } : null;
}

async function savedCopy(
  { archive, fileCache }: PaperServices,
  caller: Caller,
  what: Viewable,
): Promise<Copy | null> {
  const cached = await fileCache.saved(caller, cacheKeyOf(what));
  // The cache still answers while the archive is out of reach.
  const archived = await archivedCopy(archive, caller, what).catch(() => null);
  if (archived && archived.archivedAt >= (cached?.fetchedAt ?? '')) return archived;
  return cached && { bytes: cached.bytes, archivedAt: cached.fetchedAt };
}

/** The backend's document, or else the latest copy in the archive or the cache. */
export async function openFromBackend(
  services: PaperServices,
  caller: Caller,
  what: Viewable,
): Promise<Found> {
  const title = titleOf(what);
  try {
    const bytes = await fetchViewable(caller, what);
    await services.fileCache.save(caller, cacheKeyOf(what), {
      mediaType: MEDIA_TYPES[sniffFileKind(bytes) ?? 'pdf'],
      bytes,
    });
    return { title, bytes };
  } catch (error) {
    if (!(error instanceof FailureError) || error.failure.kind === 'signed-out') throw error;
    const copy = await savedCopy(services, caller, what).catch(() => null);
    // Without a copy, the backend's failure is the one to tell.
    if (!copy) throw error;
    return { title, ...copy };
  }
}

async function find(
  services: PaperServices,
  caller: Caller,
  what: Exclude<Openable, { made: string }>,
): Promise<Found> {
  if ('archived' in what) {
    const school = await services.archive.chosen(caller, what.archived.school);
    const { file } = what.archived;
    const { name, read } = papersOf(school, caller, what.archived);
    return { title: `${path.parse(file).name} ${name}`, bytes: await read(file), mark: school.mark };
  }
  if ('assetPhoto' in what) {
    const school = await services.archive.chosen(caller, what.assetPhoto.school);
    return { title: 'Foto aset', bytes: await readPhoto(school, what.assetPhoto.file), mark: school.mark };
  }
  if ('held' in what) {
    const { name, bytes } = await services.files.content(caller.id, what.held);
    return { title: path.parse(name).name, bytes, mark: null };
  }
  if (!('cancellationLetter' in what)) return openFromBackend(services, caller, what);
  const { orderId, reason } = what.cancellationLetter;
  const order = await caller.client.read(orders.details, { orderId });
  const input = {
    order,
    reason,
    createdAt: services.now(caller).toISOString(),
    mark: markOf(services, caller),
  };
  return {
    title: `Surat Pembatalan ${order.orderNo}`,
    bytes: await services.runJob('cancellationLetter', input),
  };
}

function hold(
  services: PaperServices,
  caller: Caller,
  { title, bytes, mark = markOf(services, caller) }: Found,
): { handle: string; fileName: string } {
  const fileName = `${safeFileName(markedName(title, mark))}.${FILE_EXTENSIONS[sniffFileKind(bytes) ?? 'pdf']}`;
  return { fileName, handle: services.documents.remember(caller.id, fileName, () => Promise.resolve(bytes)) };
}

/** Gets a document for the viewer: from the backend, from the archive, or made on this PC. */
export async function openDocument(
  services: PaperServices,
  caller: Caller,
  what: Openable,
): Promise<OpenedDocument> {
  if ('made' in what) {
    const { bytes } = await services.documents.content(caller.id, what.made);
    if (bytes.length <= MAX_VIEWED_BYTES) return { handle: what.made, bytes, kind: 'pdf', archivedAt: null };
    throw failureError('file', 'Dokumen ini lebih dari 200 MB. Bukalah dari folder arsip.');
  }
  const found = await find(services, caller, what);
  const { bytes, archivedAt = null } = found;
  return {
    handle: hold(services, caller, found).handle,
    bytes,
    kind: sniffFileKind(bytes) ?? 'pdf',
    archivedAt,
  };
}

const isShippingPaper = (kind: string): kind is ShippingPaper => Object.hasOwn(SHIPPING_PAPERS, kind);

/** One PDF with the ticked papers of a shop's orders. Each that is not in it is named. */
export async function papersForOrders(
  services: PaperServices,
  caller: Caller,
  { orderIds, kinds }: { orderIds: string[]; kinds: (DocumentKind | ShippingPaper)[] },
  task: Task,
): Promise<MadeDocument> {
  const gaps: Gap[] = [];
  const gapAt =
    (orderNo: string, title: string) =>
    (error: unknown): undefined => {
      if (!(error instanceof FailureError) || concernsEveryRoute(error.failure)) throw error;
      gaps.push(gapOf(orderNo, title, error.failure));
    };
  const sets: PrintSet['orders'] = [];
  for (const [index, orderId] of orderIds.entries()) {
    task.report({ label: 'Mengambil dokumen', done: index, total: orderIds.length });
    const order = await caller.client
      .read(sellerOrders.details, { orderId })
      .catch(gapAt(orderId, 'Pesanan'));
    if (!order) continue;
    const { orderNo, compareId, status } = order;
    const pieces: PrintSet['orders'][number]['pieces'] = [];
    for (const kind of kinds) {
      task.signal.throwIfAborted();
      const title = isShippingPaper(kind) ? SHIPPING_PAPERS[kind] : DOCUMENTS[kind].title;
      if (isShippingPaper(kind)) {
        if (order.needsShipping) pieces.push({ title, make: kind });
        else gaps.push({ orderNo, title, reason: 'Pesanan jasa tidak dikirim.' });
      } else if (visibleDocuments(status, compareId !== null).includes(kind)) {
        const bytes = await fetchViewable(caller, { orderId, orderNo, compareId, kind }).catch(
          gapAt(orderNo, title),
        );
        if (bytes) pieces.push({ title, bytes });
      } else gaps.push({ orderNo, title, reason: `Tidak ada pada status “${statusLabel(status)}”.` });
    }
    sets.push({ order, pieces });
  }

  const createdAt = services.now(caller).toISOString();
  const title = `Dokumen ${orderIds.length} pesanan ${formatDate(createdAt)}`;
  const made = await services.runJob(
    'printSet',
    { title, createdAt, mark: markOf(services, caller), orders: sets },
    task,
  );
  const { handle, fileName } = hold(services, caller, { title, bytes: made.bytes });
  return {
    handle: made.pages > 0 ? handle : null,
    fileName,
    pages: made.pages,
    gaps: [...gaps, ...made.gaps],
  };
}
