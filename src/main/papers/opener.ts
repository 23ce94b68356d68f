import path from 'node:path';
import type { Viewable } from '@/shared/api/files';
import { orders } from '@/shared/api/orders';
import type { Openable, OpenedDocument } from '@/shared/bridge/papers';
import type { Instant } from '@/shared/domain/dates';
import { FILE_EXTENSIONS, MEDIA_TYPES, sniffFileKind } from '@/shared/domain/file-rules';
import { markedName, paperMark, safeFileName, type PaperMark } from '@/shared/domain/text';
import { failureError, FailureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { Operations } from '../data/operations';
import type { FileCache } from '../data/reads/file-cache';
import type { ShopSkus } from '../data/reads/shop-skus';
import type { HeldFiles } from '../data/writes/held-files';
import type { JobRunner } from '../tasks/jobs';
import type { Archive } from './archive/archive';
import { readPhoto } from './archive/asset-files';
import { papersOf } from './archive/holders';
import type { ItemIndex } from './archive/item-index';
import { keyOf } from './archive/offers';
import { askedBy } from './archive/school-archive';
import type { Documents, ForPrinting } from './documents/documents';
import { fetchViewable, titleOf } from './documents/fetch-viewable';
import type { paperJobs } from './jobs';

/** The window holds a whole document in memory. */
const MAX_VIEWED_BYTES = 200_000_000;

export interface PaperServices {
  archive: Archive;
  items: ItemIndex;
  documents: Documents;
  fileCache: FileCache;
  files: HeldFiles;
  operations: Operations;
  skus: ShopSkus;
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

export async function savedCopy(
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

/** Keeps a document for the window to ask for by its handle. */
export function hold(
  services: PaperServices,
  caller: Caller,
  { title, bytes, mark = markOf(services, caller) }: Found,
  printing?: ForPrinting,
): { handle: string; fileName: string } {
  const fileName = `${safeFileName(markedName(title, mark))}.${FILE_EXTENSIONS[sniffFileKind(bytes) ?? 'pdf']}`;
  return {
    fileName,
    handle: services.documents.remember(caller.id, fileName, () => Promise.resolve(bytes), printing),
  };
}

/** Gets a document for the viewer: from the backend, from the archive, or made on this PC. */
export async function openDocument(
  services: PaperServices,
  caller: Caller,
  what: Openable,
): Promise<OpenedDocument> {
  if ('made' in what) {
    const { bytes } = await services.documents.content(caller.id, what.made);
    const { labels, contents } = services.documents.printing(caller.id, what.made);
    if (bytes.length <= MAX_VIEWED_BYTES)
      return { handle: what.made, bytes, kind: 'pdf', archivedAt: null, labels, isMarkable: !!contents };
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
