// Reads a school's folder into the one set of records that every screen and export shows.
import type { ArchiveView } from '@/shared/bridge/papers';
import { assemble } from '@/shared/domain/books/records';
import type { OrderFile } from '@/shared/domain/books/spj';
import { dayOf } from '@/shared/domain/dates';
import { orElse } from '@/shared/results';
import type { SchoolArchive } from './school-archive';
import { bookedYears } from './stored-reports';

export interface ViewOptions {
  now: Date;
  /** Without it, this year is shown if it has any record, and otherwise the latest that has. */
  year?: number;
  /** Every order that can be known is among the files, so that a link can be certain. */
  mayLink: boolean;
}

/** A server is known by its address, so an operator that has moved shows each of its orders a second time. */
function twinsIn(files: readonly OrderFile[]): string[] {
  const alike = Map.groupBy(
    files.filter(({ receipt }) => !receipt),
    ({ order }) => JSON.stringify([order.orderId, order.orderNo, order.orderedAt, order.merchantName]),
  );
  const numbers = [...alike.values()].flatMap(([, twin]) => twin?.order.orderNo ?? []);
  if (numbers.length === 0) return [];
  return [
    `${numbers.length} pesanan, misalnya ${numbers[0]}, tercatat serupa dari dua server dan terhitung dua kali. Jika itu satu server yang berganti alamat, keluarkan folder pesanan dari alamat lama dari arsip.`,
  ];
}

/** The screen shows a link even when the folder cannot be written, and it is made again the next time. */
async function keepLinks(school: SchoolArchive, linked: readonly OrderFile[]): Promise<void> {
  for (const { order, vouchers, voucherNo } of linked) {
    await school
      // The user may have typed a number since the record was read.
      .change(order, (now) =>
        now.isLinkedUnasked || (now.voucherNo === '' && !now.vouchers)
          ? { vouchers, voucherNo, isLinkedUnasked: true }
          : {},
      )
      .catch(orElse(null));
  }
}

export async function viewOf(
  school: SchoolArchive,
  { records: files, problems }: { records: OrderFile[]; problems: string[] },
  { now, year: asked, mayLink }: ViewOptions,
): Promise<ArchiveView> {
  const thisYear = Number(dayOf(now).slice(0, 4));
  const paidIn = files.flatMap(({ order }) =>
    order.paymentDate ? Number(order.paymentDate.slice(0, 4)) : [],
  );
  const orderedIn = files.flatMap(({ order }) =>
    order.orderedAt ? Number(dayOf(order.orderedAt).slice(0, 4)) : [],
  );
  const used = [...new Set([...(await bookedYears(school.folder)), ...paidIn])];
  const year = asked ?? (used.length === 0 || used.includes(thisYear) ? thisYear : Math.max(...used));
  const { rules, checklists } = await school.settings();
  const { months, notes } = await school.reports.ofYear(year);
  const vouchers = await school.vouchers.ofYear(year);
  const { linked, ...records } = assemble(
    { year, months, files, voucherFiles: vouchers.files },
    mayLink ? rules.matchDays : null,
  );
  await keepLinks(school, linked);
  return {
    ...records,
    years: [...new Set([thisYear, year, ...used, ...orderedIn])].sort((a, b) => b - a),
    mark: school.mark,
    checklists,
    checklist: checklists.siplah,
    notes: [...school.losses, ...problems, ...twinsIn(files), ...notes, ...vouchers.problems],
    notices: school.notices,
  };
}
