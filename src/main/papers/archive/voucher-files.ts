import { existsSync } from 'node:fs';
import path from 'node:path';
import { assemble } from '@/shared/domain/books/records';
import type { VoucherRef } from '@/shared/domain/books/spj';
import { voucherFinder, voucherKey, vouchersIn, type VoucherFile } from '@/shared/domain/books/vouchers';
import { MONTHS } from '@/shared/domain/dates';
import { failureError } from '@/shared/results';
import { shortName } from '../../storage/disk';
import { readPaper, removePaper, withLostMarked, writePaper } from './paper-files';
import {
  BOOKS_FOLDER,
  readRecord,
  readRecords,
  subfolders,
  VOUCHER_RECORD,
  voucherRecord,
  writeRecord,
} from './records';
import type { SchoolFolder } from './school-folder';
import type { StoredReports } from './stored-reports';

type Filed = { record: VoucherFile; folder: string };

const recordIn = (folder: string): Promise<VoucherFile | null> =>
  readRecord(path.join(folder, VOUCHER_RECORD), voucherRecord);

/** What a school adds to its vouchers, in `Pembukuan/2026/02 Februari/BNU01`. */
export class VoucherFiles {
  constructor(
    private readonly school: SchoolFolder,
    private readonly reports: StoredReports,
  ) {}

  ofYear(year: number): Promise<{ files: VoucherFile[]; problems: string[] }> {
    return this.school.inTurn(async () => {
      const months = await subfolders(path.join(this.school.folder, BOOKS_FOLDER, String(year)));
      const { found, problems } = await readRecords(
        (await Promise.all(months.map(subfolders))).flat(),
        recordIn,
      );
      const files = found.map(({ record, folder }) => ({
        ...record,
        attachments: withLostMarked(folder, record.attachments),
      }));
      return { files, problems };
    });
  }

  get(ref: VoucherRef): Promise<Filed> {
    return this.school.inTurn(() => this.load(ref));
  }

  async read(ref: VoucherRef, file: string): Promise<Buffer> {
    const { record, folder } = await this.get(ref);
    return readPaper(folder, record.attachments, file);
  }

  change(
    ref: VoucherRef,
    edit: (record: VoucherFile, folder: string) => Partial<VoucherFile> | Promise<Partial<VoucherFile>>,
  ): Promise<void> {
    return this.school.inTurn(async () => {
      const { record, folder } = await this.load(ref);
      await this.school.begin();
      await writeRecord(path.join(folder, VOUCHER_RECORD), { ...record, ...(await edit(record, folder)) });
    });
  }

  attach(ref: VoucherRef, item: string, title: string, bytes: Uint8Array): Promise<void> {
    return this.change(ref, async ({ attachments }, folder) => ({
      attachments: [
        ...attachments,
        await writePaper(folder, attachments, { item, title, bytes }, this.school.clock()),
      ],
    }));
  }

  detach(ref: VoucherRef, file: string): Promise<void> {
    return this.change(ref, async ({ attachments }, folder) => ({
      attachments: await removePaper(folder, attachments, file),
    }));
  }

  private async load(ref: VoucherRef): Promise<Filed> {
    const [year = '', month = ''] = ref.month.split('-');
    const parent = path.join(
      this.school.folder,
      BOOKS_FOLDER,
      year,
      `${month} ${MONTHS[Number(month) - 1] ?? ''}`.trim(),
    );
    const { found } = await readRecords(await subfolders(parent), recordIn);
    const { months } = await this.reports.ofYear(Number(year));
    const records = assemble(
      { year: Number(year), months, files: [], voucherFiles: found.map(({ record }) => record) },
      null,
    );
    // A stray is asked for by its own reference, and must not be taken for the voucher that now has its number.
    const isStray = records.strays.some(({ voucher }) => voucherKey(voucher) === voucherKey(ref));
    const booked = isStray ? undefined : voucherFinder(vouchersIn(records))(ref);
    const key = voucherKey(booked?.file?.voucher ?? ref);
    const filed = found.find(({ record }) => voucherKey(record.voucher) === key);
    if (filed) return { ...filed, record: { ...filed.record, total: booked?.total ?? filed.record.total } };
    if (!booked) throw failureError('not-found', `Bukti ${ref.no} tidak ada lagi di buku kas.`);
    // Another source may have the same number, and a record that cannot be read is never written over.
    const place = path.join(parent, shortName(ref.no, 30));
    let folder = place;
    for (let copy = 2; existsSync(path.join(folder, VOUCHER_RECORD)); copy++) folder = `${place} (${copy})`;
    return { folder, record: { voucher: booked.ref, total: booked.total, attachments: [] } };
  }
}
