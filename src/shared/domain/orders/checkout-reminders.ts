// What an auditor would ask about, told while the purchase can still be changed.
import { CHECKOUT_CAP } from '../buying/checkout';
import { addDays, dayOf, formatDate, type Instant } from '../dates';
import { formatRupiah, sum, type Rupiah } from '../money';
import { chargedBill, type BillSource } from './bill';
import { isRecent } from './double-orders';
import { isOneOf, UNFULFILLED_STATUSES } from './order-status';

interface Intended {
  merchantId: string | null;
  shopName: string;
  grandPrice: Rupiah;
  timeLimit: number;
  fundingYear: number | null;
  isCompared: boolean;
}

interface Earlier extends BillSource {
  orderNo: string;
  status: string;
  orderedAt: Instant | null;
  compareId: string | null;
  merchant: { id: string | null };
}

function splitReminder(
  { merchantId, shopName, grandPrice, isCompared }: Intended,
  orders: readonly Earlier[],
  now: Date,
): string[] {
  const same = orders.filter(
    (order) =>
      merchantId !== null &&
      order.merchant.id === merchantId &&
      order.compareId === null &&
      isRecent(order, now) &&
      !isOneOf(order.status, UNFULFILLED_STATUSES),
  );
  const together = grandPrice + sum(same.map((order) => chargedBill(order).total ?? 0));
  if (isCompared || same.length === 0 || together < CHECKOUT_CAP) return [];
  return [
    `Bersama ${same.length} pesanan dalam 30 hari terakhir, belanja di ${shopName} menjadi ${formatRupiah(together)} tanpa perbandingan. Mulai ${formatRupiah(CHECKOUT_CAP)}, pemeriksa dapat menganggapnya dipecah. Pertimbangkan “Bandingkan” di keranjang.`,
  ];
}

function yearEndReminder({ timeLimit, fundingYear }: Intended, now: Date): string[] {
  const [due, year] = [addDays(dayOf(now), timeLimit), fundingYear ?? Number(dayOf(now).slice(0, 4))];
  if (due <= `${year}-12-31`) return [];
  return [
    `Batas waktunya ${formatDate(due)}, setelah tahun anggaran ${year} berakhir. Persingkat batas waktu, atau pakai dana tahun berikutnya.`,
  ];
}

export function remindersFor(
  purchases: readonly Intended[],
  earlier: readonly Earlier[],
  now: Date,
): string[] {
  return [
    ...new Set(
      purchases.flatMap((each) => [...splitReminder(each, earlier, now), ...yearEndReminder(each, now)]),
    ),
  ];
}
