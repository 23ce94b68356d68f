import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isRecorded } from '@/shared/domain/books/receipt';
import {
  orderKey,
  type NamedOrder,
  type OrderFile,
  type OrderSummary,
  type Paper,
} from '@/shared/domain/books/spj';
import { dayOf } from '@/shared/domain/dates';
import { failureError, orElse, type FailureError } from '@/shared/results';
import { diskFailure, shortName } from '../../storage/disk';
import {
  digest,
  fingerprintOf,
  isThere,
  readPaper,
  removePaper,
  withLostMarked,
  writePaper,
} from './paper-files';
import {
  ORDER_RECORD,
  orderRecord,
  PURCHASE_RECORD,
  readRecord,
  readRecords,
  subfolders,
  writeRecord,
  type OrderRecord,
  type SchoolRecord,
} from './records';
import { SchoolFolder, type SchoolFolderOptions } from './school-folder';
import { StoredReports } from './stored-reports';
import { VoucherFiles } from './voucher-files';

/** Two numbers that differ only in what a file name cannot hold still get a folder each. */
function orderFolderName(orderNo: string): string {
  const name = shortName(orderNo, 40);
  return name === orderNo
    ? name
    : `${name} ${digest(encodeURIComponent(orderNo.toWellFormed())).slice(0, 6)}`;
}

/** A bare text is an order's number. */
export type OrderRef = NamedOrder | string;

/** An order that names no server is looked for on the caller's. */
export function askedBy({ serverId }: { serverId: string }, order: OrderRef): NamedOrder {
  if (typeof order === 'string') return { orderNo: order, serverId };
  return { orderNo: order.orderNo, orderId: order.orderId, serverId: order.serverId ?? serverId };
}

interface Filed {
  record: OrderRecord;
  folder: string;
}

const MADE_ANEW =
  'Folder sekolah ini hilang dari arsip, jadi diisi lagi dari server. Nomor bukti dan lampiran yang dahulu ada di dalamnya tidak tercantum.';

function notArchived(): FailureError {
  return failureError('not-found', 'Pesanan ini belum ada di arsip. Sambungkan internet, lalu coba lagi.');
}

/** The record as its folder stands. A deleted paper can be fetched again, but an attachment is lost. */
function asOnDisk(record: OrderRecord, folder: string): OrderFile {
  return {
    ...record,
    papers: record.papers.filter((paper) => isThere(folder, paper)),
    attachments: withLostMarked(folder, record.attachments),
  };
}

const recordName = (order: OrderSummary): string => (isRecorded(order) ? PURCHASE_RECORD : ORDER_RECORD);

async function recordIn(folder: string): Promise<OrderRecord | null> {
  const named = (name: string): Promise<OrderRecord | null> =>
    readRecord(path.join(folder, name), orderRecord);
  return (await named(ORDER_RECORD)) ?? named(PURCHASE_RECORD);
}

/** A school's purchases, filed by year, funding source and number, beside its reports and its vouchers' papers. */
export class SchoolArchive extends SchoolFolder {
  readonly reports = new StoredReports(this);
  readonly vouchers = new VoucherFiles(this, this.reports);
  /** An account of this school has tried to list its orders since the app started. */
  hasListedOrders = false;
  /** Each order's folder by its key, wherever it was first filed or has been moved to. */
  private filed: Map<string, { folder: string; order: OrderSummary }> | null = null;
  /** Orders that the backend has shown. One gets its folder when there is something to put there. */
  private readonly seen = new Map<string, OrderSummary>();
  private hasLostOwnWork = false;
  private hasOwnWork = false;

  constructor(
    place: string,
    starting: SchoolRecord,
    options: SchoolFolderOptions,
    /** Whether that server's orders belong in another area of the archive. */
    private readonly isStranger: (serverId: string) => boolean,
  ) {
    super(place, starting, options);
  }

  /** What no order's record can tell, since it went with the folder. */
  get losses(): string[] {
    return this.hasLostOwnWork ? [MADE_ANEW] : [];
  }

  movedTo(folder: string): void {
    this.place = folder;
    this.filed = null;
  }

  wasDeleted(): void {
    this.hasLostOwnWork = this.hasOwnWork;
  }

  /** A backup has brought files in, so what was known of the folder no longer holds. */
  wasRestored(): void {
    this.filed = null;
    this.hasLostOwnWork = false;
    this.revision++;
  }

  see(order: OrderSummary): void {
    this.seen.set(orderKey(order), order);
    this.revision++;
  }

  /** Every order, filed or only seen, and why any record could not be read. */
  async all(): Promise<{ records: OrderFile[]; problems: string[] }> {
    const { found, problems } = await this.inTurn(() => this.scan());
    const records = new Map<string, OrderFile>();
    for (const { record, folder } of found)
      if (this.filed?.get(orderKey(record.order))?.folder === folder)
        records.set(orderKey(record.order), asOnDisk(record, folder));
    for (const [key, order] of this.seen)
      records.set(key, { voucherNo: '', papers: [], attachments: [], ...records.get(key), order });
    return {
      records: [...records.values()].filter(({ order }) => !this.isStranger(order.serverId)),
      problems,
    };
  }

  /** Read from the disk each time, since another PC may share the folder. */
  get(order: OrderRef): Promise<Filed> {
    return this.inTurn(() => this.load(order));
  }

  async present(order: OrderRef): Promise<OrderFile> {
    const { record, folder } = await this.get(order);
    return asOnDisk(record, folder);
  }

  /** The current copy of a paper from the backend, or else the school's own copy of that document. */
  async paper(order: OrderRef, key: string): Promise<Paper | undefined> {
    const { papers, attachments } = (await this.get(order)).record;
    return papers.findLast((paper) => paper.key === key) ?? attachments.findLast(({ item }) => item === key);
  }

  async read(order: OrderRef, file: string): Promise<Buffer> {
    const { record, folder } = await this.get(order);
    return readPaper(folder, [...record.papers, ...record.attachments], file);
  }

  change(
    order: OrderRef,
    edit: (record: OrderRecord, folder: string) => Partial<OrderRecord> | Promise<Partial<OrderRecord>>,
  ): Promise<void> {
    return this.inTurn(async () => {
      const { record, folder } = await this.load(order);
      await this.begin();
      const changed = { ...record, ...(await edit(record, folder)) };
      await writeRecord(path.join(folder, recordName(changed.order)), changed);
      this.note({ record: changed, folder });
    });
  }

  /** Files a purchase that the school has typed, or changes the one with its id. */
  async record(order: OrderSummary, changes: Partial<OrderRecord>): Promise<void> {
    const earlier = await this.get(order).catch(orElse(null));
    // Only its record speaks for it afterwards, since another PC may change or delete it.
    this.see(order);
    await this.change(order, () => changes).finally(() => this.seen.delete(orderKey(order)));
    // A folder that is in use stays where it is, and is found there all the same.
    if (earlier) await this.inTurn(() => this.refile(earlier, order)).catch(() => undefined);
  }

  /** Deletes a recorded purchase with its scans. Anything else in its folder stays. */
  erase(order: OrderRef): Promise<void> {
    return this.inTurn(async () => {
      const { record, folder } = await this.load(order);
      if (!isRecorded(record.order))
        throw failureError('rejected', 'Pesanan dari server tidak dapat dihapus.');
      await this.begin();
      for (const file of [PURCHASE_RECORD, ...record.attachments.map((paper) => paper.file)])
        await rm(path.join(folder, file), { force: true }).catch((error: unknown) => {
          throw diskFailure(error, 'Catatan tidak terhapus');
        });
      this.filed?.delete(orderKey(record.order));
      await rmdir(folder).catch(() => undefined);
    });
  }

  /** Moves the folders of orders that belong in the other area, whole, and answers with their numbers. */
  handOverStrangers(receiver: () => Promise<SchoolArchive>): Promise<string[]> {
    return this.inTurn(async () => {
      const { found } = await this.scan();
      const strangers = found.filter(({ record }) => this.isStranger(record.order.serverId));
      if (strangers.length === 0) return [];
      const other = await receiver();
      this.filed = null;
      try {
        for (const { folder } of strangers) {
          const place = path.join(other.folder, path.relative(this.folder, folder));
          let target = place;
          for (let copy = 2; existsSync(target); copy++) target = `${place} (${copy})`;
          await mkdir(path.dirname(target), { recursive: true });
          await rename(folder, target);
        }
      } catch (error) {
        throw diskFailure(error, 'Arsip server uji tidak dapat dipisahkan');
      } finally {
        other.filed = null;
      }
      return strangers.map(({ record }) => record.order.orderNo);
    });
  }

  /** Brings a filed order's record up to what the backend last showed. */
  async refresh(order: OrderRef): Promise<void> {
    if ((await this.inTurn(() => this.load(order))).isBehind) await this.change(order, () => ({}));
  }

  /** Files a paper from the backend. One that differs from the copy on disk goes beside it. */
  keep(order: OrderRef, offer: OrderSummary['offered'][number], bytes: Buffer): Promise<void> {
    const fingerprint = fingerprintOf(bytes);
    return this.change(order, async (record, folder) => {
      const { papers } = record;
      const last = papers.findLast(({ key }) => key === offer.key);
      const onDisk = last && (await readFile(path.join(folder, last.file)).catch(() => null));
      if (onDisk && fingerprintOf(onDisk) === fingerprint) {
        return {
          papers: papers.map((paper) => (paper === last ? { ...paper, edition: offer.edition } : paper)),
        };
      }
      const saved = await writePaper(
        folder,
        [...papers, ...record.attachments],
        { ...offer, bytes },
        this.clock(),
      );
      return { papers: [...papers.filter((paper) => paper !== last || onDisk), { ...offer, ...saved }] };
    });
  }

  attach(order: OrderRef, item: string, title: string, bytes: Uint8Array): Promise<void> {
    return this.change(order, async ({ papers, attachments }, folder) => ({
      attachments: [
        ...attachments,
        await writePaper(folder, [...papers, ...attachments], { item, title, bytes }, this.clock()),
      ],
    }));
  }

  detach(order: OrderRef, file: string): Promise<void> {
    return this.change(order, async ({ attachments }, folder) => ({
      attachments: await removePaper(folder, attachments, file),
    }));
  }

  /** A folder is named by year, source and number, and follows them unless the user has put it elsewhere. */
  private async refile({ record, folder }: Filed, order: OrderSummary): Promise<void> {
    const places = this.placesFor(order);
    const target = places.find((place) => !existsSync(place));
    if (!target || places.includes(folder) || !this.placesFor(record.order).includes(folder)) return;
    await mkdir(path.dirname(target), { recursive: true });
    await rename(folder, target);
    this.filed?.set(orderKey(order), { folder: target, order });
    await rmdir(path.dirname(folder));
    await rmdir(path.dirname(path.dirname(folder)));
  }

  private note({ record: { order, voucherNo, attachments }, folder }: Filed): void {
    this.filed?.set(orderKey(order), { folder, order });
    this.hasOwnWork ||= voucherNo !== '' || attachments.length > 0;
  }

  private keyOf(ref: OrderRef): string {
    const { orderNo, orderId, serverId }: NamedOrder = typeof ref === 'string' ? { orderNo: ref } : ref;
    if (serverId !== undefined && this.isStranger(serverId)) throw notArchived();
    if (serverId !== undefined && orderId !== undefined) return orderKey({ serverId, orderId });
    const numbered = [
      ...this.seen.values(),
      ...[...(this.filed?.values() ?? [])].map(({ order }) => order),
    ].filter((order) => order.orderNo === orderNo && !this.isStranger(order.serverId));
    const own = numbered.filter((order) => order.serverId === serverId);
    const [key, another] = new Set((own.length > 0 ? own : numbered).map(orderKey));
    if (key === undefined) throw notArchived();
    if (another === undefined) return key;
    throw failureError(
      'not-found',
      `Ada lebih dari satu pesanan bernomor ${orderNo}. Pilih dari daftar Arsip dan SPJ.`,
    );
  }

  private async load(ref: OrderRef): Promise<Filed & { isBehind: boolean }> {
    if (!this.filed) await this.scan();
    const key = this.keyOf(ref);
    const known = this.filed?.get(key);
    if (known && !existsSync(known.folder)) await this.scan();
    const seen = this.seen.get(key);
    for (const folder of [this.filed?.get(key)?.folder ?? [], seen ? this.placesFor(seen) : []].flat()) {
      const stored = await recordIn(folder);
      const order = seen ?? stored?.order;
      if (!order || (stored && orderKey(stored.order) !== key)) continue;
      const isBehind = stored !== null && !isDeepStrictEqual(stored.order, order);
      return { record: { voucherNo: '', papers: [], attachments: [], ...stored, order }, folder, isBehind };
    }
    throw notArchived();
  }

  /** The second is for when another order of that number has the first. */
  private placesFor(order: OrderSummary): string[] {
    const { orderedAt, funding, orderNo } = order;
    const place = path.join(
      this.folder,
      dayOf(orderedAt ?? this.clock()).slice(0, 4),
      shortName(funding ?? 'Tanpa sumber dana', 40),
      orderFolderName(orderNo),
    );
    return [place, `${place} ${digest(orderKey(order)).slice(0, 6)}`];
  }

  private async scan(): Promise<{ found: Filed[]; problems: string[] }> {
    let level = [this.folder];
    for (let depth = 0; depth < 3; depth++) level = (await Promise.all(level.map(subfolders))).flat();
    const { found, problems } = await readRecords(level, recordIn);
    // What was read while the share dropped would pass for a smaller archive.
    await this.reach();
    this.filed = new Map();
    // Of an order's folder and a copy that someone made of it, the first stands.
    for (const each of found) if (!this.filed.has(orderKey(each.record.order))) this.note(each);
    return { found, problems };
  }
}
