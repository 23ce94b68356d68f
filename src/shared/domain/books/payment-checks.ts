// The checks of how a purchase was made, paid and booked.
import { CHECKOUT_CAP } from '../buying/checkout';
import { DAY_MS, dayOf, formatDate, type Day } from '../dates';
import { formatRupiah, sum, type Rupiah } from '../money';
import { holderOf, isVoucher, nameOf, type Check, type Doubt, type Spending } from './checked';
import { linkGroups } from './matching';
import { hasCashBook, paidOn } from './periods';
import { isSameSource, yearInName } from './sources';
import { isPurchase, type OrderFile } from './spj';
import { kindOf, plainNumber, type BookedVoucher } from './vouchers';

const SPLIT_DAYS = 30;

const atItself = (spending: Spending, label: string): Doubt['mend'] => ({ label, at: holderOf(spending) });
const namesOf = (spendings: readonly Spending[]): string => spendings.map(nameOf).join(', ');

export const transfer: Check = ({ purchases }) =>
  purchases.flatMap((file) => {
    const { transferred = null, total } = file.order;
    if (transferred === null || total === null || transferred === total) return [];
    return {
      of: [file],
      question: `Tagihannya ${formatRupiah(total)}, tetapi yang ditransfer ${formatRupiah(transferred)}. Sudahkah selisih ${formatRupiah(Math.abs(transferred - total))} diselesaikan?`,
      mend: atItself(file, 'Lihat pembayaran'),
    };
  });

export const paidEarly: Check = ({ purchases }) =>
  purchases.flatMap((file) => {
    const [paid, { bastDate }] = [paidOn(file), file.order];
    if (paid === null || !bastDate || paid >= bastDate) return [];
    return {
      of: [file],
      question: `Dibayar pada ${formatDate(paid)}, padahal BAST-nya baru ${formatDate(bastDate)}. Mengapa dibayar sebelum barang diterima?`,
      mend: atItself(file, 'Lihat tanggalnya'),
    };
  });

/** A voucher may book several purchases, which then add up to it. Without a cash book only the typed numbers tell. */
export const sharedVoucher: Check = ({ vouchers, purchases }) => {
  const linked = linkGroups(vouchers).filter(({ files, difference }) => files.length > 1 && difference !== 0);
  const numbered = purchases.filter(({ isBooked, voucherNo }) => !isBooked && voucherNo !== '');
  // Some schools count each month afresh, and each source counts on its own.
  const alike = Map.groupBy(
    numbered,
    (file) => `${paidOn(file)?.slice(0, 7)} ${plainNumber(file.voucherNo)}`,
  );
  const typed = [...alike.values()].flatMap((files) => {
    const sourceOf = ({ order }: OrderFile): OrderFile | undefined =>
      files.find((other) => isSameSource(other.order.funding ?? '', order.funding ?? ''));
    return [...Map.groupBy(files, sourceOf).values()].filter((same) => same.length > 1);
  });
  return [
    ...linked.map(({ files, vouchers: own }): Doubt => ({
      of: [...files, ...own],
      question: `${namesOf(own)} dipakai untuk ${namesOf(files)}, dan jumlahnya tidak cocok. Apakah salah satunya punya nomor bukti lain?`,
      mend: { label: 'Cocokkan', at: 'matching' },
    })),
    ...typed.flatMap((files) =>
      files.slice(-1).map((last) => ({
        of: files,
        question: `Nomor bukti ${last.voucherNo} tertulis pada ${namesOf(files)}. Apakah salah satunya punya nomor lain?`,
        mend: atItself(last, 'Ubah nomor bukti'),
      })),
    ),
  ];
};

export const noVoucher: Check = (records) =>
  records.purchases
    .filter((file) => !file.isBooked && (hasCashBook(file, records) || file.voucherNo === ''))
    .map((file) => ({
      of: [file],
      question: `${formatRupiah(file.order.total)} sudah dibayar, tetapi belum punya bukti di buku kas. Sudahkah dibukukan di ARKAS?`,
      mend: hasCashBook(file, records)
        ? { label: 'Cocokkan', at: 'matching' }
        : atItself(file, 'Isi nomor bukti'),
    }));

export const amounts: Check = ({ vouchers, purchases, files }) => {
  const booked = linkGroups(vouchers).flatMap(
    ({ files: [only, another], vouchers: own, difference }): Doubt[] => {
      if (!only || another || !difference) return [];
      const question = `Buku kas mencatat ${formatRupiah(sum(own.map(({ total }) => total)))}, sedangkan belanjanya ${formatRupiah(only.order.total)}. Mana yang benar?`;
      return [{ of: [only, ...own], question, mend: { label: 'Cocokkan', at: 'matching' } }];
    },
  );
  const repeats = new Map(
    files.flatMap(({ isRepeat, receipt, order }) =>
      isRepeat && receipt ? [[receipt.orderNo.toUpperCase(), order.total] as const] : [],
    ),
  );
  const invoiced = purchases.flatMap((file): Doubt[] => {
    const { order, attachments, invoiceTotal } = file;
    const total =
      attachments.some(({ item }) => item === 'invoice') && invoiceTotal !== undefined
        ? invoiceTotal
        : repeats.get(order.orderNo.toUpperCase());
    if (total == null || order.total === null || total === order.total) return [];
    const question = `Fakturnya menulis ${formatRupiah(total)}, sedangkan belanjanya tercatat ${formatRupiah(order.total)}. Mana yang benar?`;
    return [{ of: [file], question, mend: atItself(file, 'Lihat faktur') }];
  });
  return [...booked, ...invoiced];
};

/** It is asked in the year of the payment, and in that of the funds. */
export const wrongYear: Check = ({ files, year }) =>
  files.filter(isPurchase).flatMap((file) => {
    const [paid, funded] = [paidOn(file), yearInName(file.order.funding)];
    if (
      paid === null ||
      !funded ||
      paid.startsWith(funded) ||
      ![funded, paid.slice(0, 4)].includes(String(year))
    )
      return [];
    return {
      of: [file],
      question: `Dibayar pada ${formatDate(paid)} dari ${file.order.funding}. Apakah sisa dana ${funded} sudah dianggarkan pada ${paid.slice(0, 4)}?`,
      mend: atItself(file, 'Lihat belanjanya'),
    };
  });

export const dearerShop: Check = ({ purchases }) =>
  purchases
    .filter(({ order, remarks }) => (order.dearerBy ?? 0) > 0 && !remarks?.choice)
    .map((file) => ({
      of: [file],
      question: `${file.order.merchantName ?? 'Penyedia ini'} lebih mahal ${formatRupiah(file.order.dearerBy ?? 0)} daripada pembanding termurah. Mengapa dipilih?`,
      mend: atItself(file, 'Isi alasannya'),
    }));

interface Part {
  spending: Spending;
  /** Parts of one purchase share it. */
  group: string;
  day: Day;
  total: Rupiah;
}

/** The cash book names no seller, so a voucher without a purchase goes by its codes. */
function partOf(spending: Spending): Part[] {
  if (isVoucher(spending)) {
    const [{ activity, account } = { activity: null, account: null }] = spending.rows.toSorted(
      (a, b) => b.amount - a.amount,
    );
    return [{ spending, group: `${activity} ${account}`, day: spending.date, total: spending.total }];
  }
  const { merchantName, orderedAt, total, isCompared } = spending.order;
  if (isCompared || merchantName === null || orderedAt === null || total === null) return [];
  return [{ spending, group: merchantName.toLowerCase(), day: dayOf(orderedAt), total }];
}

export const split: Check = ({ vouchers, purchases }) => {
  const isBare = (voucher: BookedVoucher): boolean =>
    voucher.purchases.length === 0 && ['siplah', 'goods', 'capital'].includes(kindOf(voucher));
  const isUncompared = ({ spending, total }: Part): boolean =>
    total < CHECKOUT_CAP &&
    !(isVoucher(spending) ? spending.file : spending)?.attachments.some(({ item }) => item === 'comparison');
  const parts = [...purchases, ...vouchers.filter(isBare)].flatMap(partOf).filter(isUncompared);
  return [...Map.groupBy(parts, ({ group }) => group).values()].flatMap((group) => {
    const doubts: Doubt[] = [];
    for (let rest = group.toSorted((a, b) => a.day.localeCompare(b.day)); rest[0];) {
      const first = rest[0];
      const near = rest.filter(({ day }) => Date.parse(day) - Date.parse(first.day) <= SPLIT_DAYS * DAY_MS);
      const together = sum(near.map(({ total }) => total));
      rest = rest.slice(together < CHECKOUT_CAP ? 1 : near.length);
      if (together < CHECKOUT_CAP) continue;
      const what = isVoucher(first.spending)
        ? 'pada kegiatan dan rekening yang sama'
        : `di ${first.spending.order.merchantName}`;
      doubts.push({
        of: near.map(({ spending }) => spending),
        question: `${near.length} belanja ${what} dalam ${SPLIT_DAYS} hari berjumlah ${formatRupiah(together)}, tanpa perbandingan. Mengapa tidak dibeli sekaligus?`,
        mend: atItself(first.spending, 'Lampirkan perbandingan'),
      });
    }
    return doubts;
  });
};
