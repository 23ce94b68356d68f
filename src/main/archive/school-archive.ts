import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { FailureError } from '@/shared/bridge/results';
import { dayOf, type Clock } from '@/shared/domain/dates';
import { FILE_EXTENSIONS, FILE_MISSING, sniffFileKind } from '@/shared/domain/file-rules';
import {
  DEFAULT_CHECKLIST,
  type ChecklistItem,
  type OrderFile,
  type OrderSummary,
  type Paper,
} from '@/shared/domain/spj';
import { takingTurns } from '@/shared/turns';
import { shortName, unusedName, writeWhole } from '../documents/disk';
import {
  ORDER_RECORD,
  orderRecord,
  readRecord,
  SCHOOL_RECORD,
  schoolRecord,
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

export async function subfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
}

function notArchived(): FailureError {
  return new FailureError({
    kind: 'not-found',
    message: 'Pesanan ini belum ada di arsip. Sambungkan internet, lalu coba lagi.',
  });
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
  /** Each order's folder by its number, wherever it was first filed or has been moved to. */
  private folders: Map<string, string> | null = null;
  /** Orders that the backend has shown. One gets its folder when there is something to put there. */
  private readonly seen = new Map<string, OrderSummary>();
  private readonly inTurn = takingTurns();

  constructor(
    private place: string,
    private readonly starting: SchoolRecord,
    private readonly clock: Clock,
  ) {}

  get folder(): string {
    return this.place;
  }

  movedTo(folder: string): void {
    this.place = folder;
    this.folders = null;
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
      await writeRecord(path.join(this.folder, SCHOOL_RECORD), { ...school, ...change(school) });
    });
  }

  see(order: OrderSummary): void {
    this.seen.set(order.orderNo, order);
  }

  /** Every order, filed or only seen, and why any record could not be read. */
  async all(): Promise<{ records: OrderFile[]; problems: string[] }> {
    const { records, problems } = await this.inTurn(() => this.scan());
    for (const order of this.seen.values())
      records.set(order.orderNo, this.upToDate(records.get(order.orderNo), order));
    return { records: [...records.values()], problems };
  }

  /** Read from the disk each time, since another PC may share the folder. */
  get(orderNo: string): Promise<{ record: OrderRecord; folder: string }> {
    return this.inTurn(() => this.load(orderNo));
  }

  async present(orderNo: string): Promise<OrderFile> {
    const { record, folder } = await this.get(orderNo);
    return asOnDisk(record, folder);
  }

  /** The current copy of a paper from the backend, or else the school's own copy of that document. */
  async paper(orderNo: string, key: string): Promise<Paper | undefined> {
    const { papers, attachments } = (await this.get(orderNo)).record;
    return papers.findLast((paper) => paper.key === key) ?? attachments.findLast(({ item }) => item === key);
  }

  async read(orderNo: string, file: string): Promise<Buffer> {
    const { record, folder } = await this.get(orderNo);
    const isListed = [...record.papers, ...record.attachments].some((paper) => paper.file === file);
    const bytes = isListed ? await readFile(path.join(folder, file)).catch(() => null) : null;
    if (bytes === null || sniffFileKind(bytes) === null) {
      throw new FailureError({ kind: 'not-found', message: FILE_MISSING });
    }
    return bytes;
  }

  change(
    orderNo: string,
    edit: (record: OrderRecord, folder: string) => Partial<OrderRecord> | Promise<Partial<OrderRecord>>,
  ): Promise<void> {
    return this.inTurn(async () => {
      const { record, folder } = await this.load(orderNo);
      if (!existsSync(path.join(this.folder, SCHOOL_RECORD)))
        await writeRecord(path.join(this.folder, SCHOOL_RECORD), this.starting);
      await writeRecord(path.join(folder, ORDER_RECORD), { ...record, ...(await edit(record, folder)) });
      this.folders?.set(orderNo, folder);
    });
  }

  /** Brings a filed order's record up to what the backend last showed. */
  async refresh(orderNo: string): Promise<void> {
    if ((await this.inTurn(() => this.load(orderNo))).isBehind) await this.change(orderNo, () => ({}));
  }

  /** Files a paper from the backend. One that differs from the copy on disk goes beside it. */
  keep(orderNo: string, offer: OrderSummary['offered'][number], bytes: Buffer): Promise<void> {
    const fingerprint = fingerprintOf(bytes);
    return this.change(orderNo, async (record, folder) => {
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

  attach(orderNo: string, item: string, title: string, bytes: Uint8Array): Promise<void> {
    return this.change(orderNo, async (record, folder) => ({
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
    return { file, savedAt: this.clock().toISOString() };
  }

  private upToDate(stored: OrderRecord | null | undefined, order: OrderSummary): OrderRecord {
    return { voucherNo: '', papers: [], attachments: [], ...stored, order };
  }

  private async load(orderNo: string): Promise<{ record: OrderRecord; folder: string; isBehind: boolean }> {
    const known = this.folders?.get(orderNo);
    if (!this.folders || (known !== undefined && !existsSync(known))) await this.scan();
    const seen = this.seen.get(orderNo);
    const folder = this.folders?.get(orderNo) ?? (seen && this.placeFor(seen));
    const stored =
      folder === undefined ? null : await readRecord(path.join(folder, ORDER_RECORD), orderRecord);
    const order = seen ?? stored?.order;
    if (folder === undefined || !order) throw notArchived();
    const isBehind = stored !== null && !isDeepStrictEqual(stored.order, order);
    return { record: this.upToDate(stored, order), folder, isBehind };
  }

  private placeFor({ orderedAt, funding, orderNo }: OrderSummary): string {
    const year = dayOf(orderedAt ?? this.clock()).slice(0, 4);
    return path.join(
      this.folder,
      year,
      shortName(funding ?? 'Tanpa sumber dana', 40),
      orderFolderName(orderNo),
    );
  }

  private async scan(): Promise<{ records: Map<string, OrderRecord>; problems: string[] }> {
    const found = { records: new Map<string, OrderRecord>(), problems: [] as string[] };
    let level = [this.folder];
    for (let depth = 0; depth < 3; depth++) level = (await Promise.all(level.map(subfolders))).flat();
    this.folders = new Map();
    for (const folder of level) {
      try {
        const record = await readRecord(path.join(folder, ORDER_RECORD), orderRecord);
        // Of an order's folder and a copy that someone made of it, the first stands.
        if (record === null || found.records.has(record.order.orderNo)) continue;
        found.records.set(record.order.orderNo, asOnDisk(record, folder));
        this.folders.set(record.order.orderNo, folder);
      } catch (error) {
        if (!(error instanceof FailureError)) throw error;
        found.problems.push(`${path.basename(folder)}: ${error.message}`);
      }
    }
    return found;
  }
}
