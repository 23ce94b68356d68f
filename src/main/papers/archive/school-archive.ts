import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  DEFAULT_CHECKLIST,
  MAX_CHECKLIST_ITEMS,
  mergeChecklist,
  orderKey,
  type ChecklistItem,
  type NamedOrder,
  type OrderFile,
  type OrderSummary,
  type Paper,
} from '@/shared/domain/books/spj';
import { dayOf, type Clock } from '@/shared/domain/dates';
import { FILE_EXTENSIONS, FILE_MISSING, sniffFileKind } from '@/shared/domain/file-rules';
import { mutex } from '@/shared/mutex';
import { failureError, FailureError } from '@/shared/results';
import { diskFailure, shortName, unusedName, writeWhole } from '../../storage/disk';
import {
  ORDER_RECORD,
  orderRecord,
  readRecord,
  SCHOOL_RECORD,
  schoolRecord,
  subfolders,
  writeRecord,
  type OrderRecord,
  type SchoolRecord,
} from './records';

const digest = (content: string): string => createHash('sha256').update(content, 'latin1').digest('hex');

/** A backend makes a PDF anew for each download, and only its time stamps and id then differ. */
function fingerprintOf(bytes: Buffer): string {
  return digest(
    bytes
      .toString('latin1')
      .replace(/\(D:\d{8}[^)]{0,20}\)|\/ID\s*\[[^\]]{0,200}\]|<xmp\w*:\w*(?:Date|ID)>[^<]{0,80}/g, ''),
  );
}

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

export interface SchoolArchiveOptions {
  clock: Clock;
  /** Throws when the archive is out of reach. */
  reach: () => Promise<void>;
  /** Whether that server's orders belong in another area of the archive. */
  isStranger: (serverId: string) => boolean;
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
  const isThere = ({ file }: Paper): boolean => existsSync(path.join(folder, file));
  return {
    ...record,
    papers: record.papers.filter(isThere),
    attachments: record.attachments.map((paper) => (isThere(paper) ? paper : { ...paper, isLost: true })),
  };
}

/** One school's folder: year / funding source / order. Nothing in it is ever overwritten but its records. */
export class SchoolArchive {
  /** What the app has done to this folder unasked since it started. */
  readonly notices: string[] = [];
  /** Each order's folder by its key, wherever it was first filed or has been moved to. */
  private filed: Map<string, { folder: string; order: OrderSummary }> | null = null;
  /** Orders that the backend has shown. One gets its folder when there is something to put there. */
  private readonly seen = new Map<string, OrderSummary>();
  private readonly turns = mutex();
  private hasLostOwnWork = false;
  private hasOwnWork = false;

  constructor(
    private place: string,
    private readonly starting: SchoolRecord,
    private readonly options: SchoolArchiveOptions,
  ) {}

  get folder(): string {
    return this.place;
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

  async school(): Promise<SchoolRecord> {
    return (await readRecord(path.join(this.folder, SCHOOL_RECORD), schoolRecord)) ?? this.starting;
  }

  async checklist(): Promise<readonly ChecklistItem[]> {
    return (await this.school()).checklist ?? DEFAULT_CHECKLIST;
  }

  changeSchool(change: (school: SchoolRecord) => Partial<SchoolRecord>): Promise<void> {
    return this.inTurn(async () => {
      const school = await this.school();
      await this.writeSchool({ ...school, ...change(school) });
    });
  }

  /** Writes only what differs from `before`, so that another PC's changes stay. */
  async saveChecklist(items: ChecklistItem[], before?: readonly ChecklistItem[]): Promise<void> {
    if (isDeepStrictEqual(items, before)) return;
    await this.changeSchool(({ checklist }) => {
      const merged = before ? mergeChecklist(before, items, checklist ?? DEFAULT_CHECKLIST) : items;
      if (merged.length <= MAX_CHECKLIST_ITEMS) return { checklist: merged };
      throw failureError(
        'invalid',
        `Bersama butir yang baru ditambahkan di komputer lain, daftar ini lebih dari ${MAX_CHECKLIST_ITEMS} butir. Hapus sebagian, lalu simpan lagi.`,
      );
    });
  }

  see(order: OrderSummary): void {
    this.seen.set(orderKey(order), order);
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
      records: [...records.values()].filter(({ order }) => !this.options.isStranger(order.serverId)),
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
    const isListed = [...record.papers, ...record.attachments].some((paper) => paper.file === file);
    const bytes = isListed ? await readFile(path.join(folder, file)).catch(() => null) : null;
    if (bytes === null || sniffFileKind(bytes) === null) {
      throw failureError('not-found', FILE_MISSING);
    }
    return bytes;
  }

  change(
    order: OrderRef,
    edit: (record: OrderRecord, folder: string) => Partial<OrderRecord> | Promise<Partial<OrderRecord>>,
  ): Promise<void> {
    return this.inTurn(async () => {
      const { record, folder } = await this.load(order);
      if (!existsSync(path.join(this.folder, SCHOOL_RECORD))) await this.writeSchool(this.starting);
      const changed = { ...record, ...(await edit(record, folder)) };
      await writeRecord(path.join(folder, ORDER_RECORD), changed);
      this.note({ record: changed, folder });
    });
  }

  /** For a file that a job will write. */
  makeFolder(folder: string): Promise<void> {
    return this.inTurn(async () => {
      await mkdir(folder, { recursive: true }).catch((error: unknown) => {
        throw diskFailure(error);
      });
    });
  }

  /** Moves the folders of orders that belong in the other area, whole, and answers with their numbers. */
  handOverStrangers(receiver: () => Promise<SchoolArchive>): Promise<string[]> {
    return this.inTurn(async () => {
      const { found } = await this.scan();
      const strangers = found.filter(({ record }) => this.options.isStranger(record.order.serverId));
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
      const saved = await this.write(record, folder, offer.title, bytes);
      return { papers: [...papers.filter((paper) => paper !== last || onDisk), { ...offer, ...saved }] };
    });
  }

  attach(order: OrderRef, item: string, title: string, bytes: Uint8Array): Promise<void> {
    return this.change(order, async (record, folder) => ({
      attachments: [
        ...record.attachments,
        { item, title, ...(await this.write(record, folder, title, bytes)) },
      ],
    }));
  }

  private async write(
    { papers, attachments }: OrderRecord,
    folder: string,
    title: string,
    bytes: Uint8Array,
  ): Promise<Pick<Paper, 'file' | 'savedAt'>> {
    const listed = [...papers, ...attachments].map(({ file }) => file);
    const file = unusedName(folder, title, FILE_EXTENSIONS[sniffFileKind(bytes) ?? 'pdf'], listed);
    await writeWhole(path.join(folder, file), bytes);
    return { file, savedAt: this.options.clock().toISOString() };
  }

  /** A share can drop between any two steps, and its empty place must not be read or filled. */
  private inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    return this.turns(async () => {
      await this.options.reach();
      return step();
    });
  }

  private async writeSchool(school: SchoolRecord): Promise<void> {
    await writeRecord(path.join(this.folder, SCHOOL_RECORD), school);
    // A new archive is known as one from here on.
    await this.options.reach();
  }

  private note({ record: { order, voucherNo, attachments }, folder }: Filed): void {
    this.filed?.set(orderKey(order), { folder, order });
    this.hasOwnWork ||= voucherNo !== '' || attachments.length > 0;
  }

  private keyOf(ref: OrderRef): string {
    const { orderNo, orderId, serverId }: NamedOrder = typeof ref === 'string' ? { orderNo: ref } : ref;
    if (serverId !== undefined && this.options.isStranger(serverId)) throw notArchived();
    if (serverId !== undefined && orderId !== undefined) return orderKey({ serverId, orderId });
    const numbered = [
      ...this.seen.values(),
      ...[...(this.filed?.values() ?? [])].map(({ order }) => order),
    ].filter((order) => order.orderNo === orderNo && !this.options.isStranger(order.serverId));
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
      const stored = await readRecord(path.join(folder, ORDER_RECORD), orderRecord);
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
      dayOf(orderedAt ?? this.options.clock()).slice(0, 4),
      shortName(funding ?? 'Tanpa sumber dana', 40),
      orderFolderName(orderNo),
    );
    return [place, `${place} ${digest(orderKey(order)).slice(0, 6)}`];
  }

  private async scan(): Promise<{ found: Filed[]; problems: string[] }> {
    const [found, problems]: [Filed[], string[]] = [[], []];
    let level = [this.folder];
    for (let depth = 0; depth < 3; depth++) level = (await Promise.all(level.map(subfolders))).flat();
    for (const folder of level) {
      try {
        const record = await readRecord(path.join(folder, ORDER_RECORD), orderRecord);
        if (record) found.push({ record, folder });
      } catch (error) {
        if (!(error instanceof FailureError)) throw error;
        problems.push(`${path.basename(folder)}: ${error.message}`);
      }
    }
    // What was read while the share dropped would pass for a smaller archive.
    await this.options.reach();
    this.filed = new Map();
    // Of an order's folder and a copy that someone made of it, the first stands.
    for (const each of found) if (!this.filed.has(orderKey(each.record.order))) this.note(each);
    return { found, problems };
  }
}
