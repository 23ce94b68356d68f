import type { UseFormReturnType } from '@mantine/form';
import { z } from 'zod';
import { REQUIRED } from '@/shared/api/inputs';
import { attachment } from '@/shared/api/operation';
import { photoOf } from '@/shared/api/queueable';
import type { InputOf, OutputOf } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import { normalisePhone } from '@/shared/domain/account/school';
import { dayOf, formatDate } from '@/shared/domain/dates';
import { formatNumber, parseRupiah, type Rupiah } from '@/shared/domain/money';
import type { Bill } from '@/shared/domain/orders/bill';
import { countedBill } from '@/shared/domain/orders/handover';

/** The form as typed, which is also its draft. */
export const bastValues = z.object({
  /** The key is the order line's id. */
  counts: z.record(z.string(), z.string()),
  /** Goods that came broken are not among those received. */
  damaged: z.record(z.string(), z.string()).optional(),
  damageNote: z.string().optional(),
  documentDate: z.string().nullable(),
  signName: z.string(),
  signPosition: z.string(),
  signId: z.string(),
  signPhone: z.string(),
  lateCharge: z.string(),
  lateChargeNote: z.string(),
  images: z.array(attachment),
});
export type BastValues = z.infer<typeof bastValues>;

export interface BastFieldsProps {
  order: Order;
  form: UseFormReturnType<BastValues>;
}

export const bastDraftKey = (orderId: string): string => `bast.v1:${orderId}`;

export const PHOTO_REQUIRED = 'Tambahkan sedikitnya satu foto barang';

/** Counts start empty: auditors compare them with the goods, so someone has to count each line. */
export function initialValues(
  { bast, items }: Order,
  lastSigner: OutputOf<'orders.signer'>,
  now: Date,
): BastValues {
  const signer = bast ?? lastSigner;
  return {
    counts: Object.fromEntries(items.map((item) => [item.id, String(item.bast?.quantity ?? '')])),
    documentDate: bast?.documentDate ?? dayOf(now),
    signName: signer?.signName ?? '',
    signPosition: signer?.signPosition ?? '',
    signId: signer?.signId ?? '',
    signPhone: signer?.signPhone ?? '',
    lateCharge: String(bast?.lateCharge ?? 0),
    lateChargeNote: bast?.lateChargeNote ?? '',
    images: (bast?.images ?? []).map(photoOf),
  };
}

function fineOf({ lateCharge }: BastValues): Rupiah {
  const parsed = parseRupiah(lateCharge);
  return parsed.ok ? parsed.amount : 0;
}

export function billFor(order: Order, values: BastValues): Bill {
  const lines = order.items.map((line) => ({ line, count: Number(values.counts[line.id] ?? 0) }));
  return countedBill(lines, order.shippingCost, fineOf(values));
}

function countProblems({ items }: Order, { counts, damaged }: BastValues): Record<string, string> {
  const problems: Record<string, string> = {};
  for (const { id, quantity } of items) {
    const typed = counts[id] ?? '';
    if (typed === '') problems[`counts.${id}`] = 'Belum dihitung';
    else if (quantity !== null && Number(typed) > quantity)
      problems[`counts.${id}`] = `Paling banyak ${formatNumber(quantity)}`;
    else if (quantity !== null && Number(typed) + Number(damaged?.[id] ?? 0) > quantity)
      problems[`counts.${id}`] = 'Bersama yang rusak, melebihi pesanan';
  }
  if (Object.keys(problems).length === 0 && items.every(({ id }) => Number(counts[id]) === 0)) {
    problems.counts = 'BAST hanya dibuat jika ada barang yang diterima.';
  }
  return problems;
}

function dateProblem({ orderedAt }: Order, day: string | null, now: Date): string | null {
  if (day === null) return REQUIRED;
  if (day > dayOf(now)) return 'Tanggal tidak boleh melewati hari ini';
  return orderedAt !== null && day < dayOf(orderedAt)
    ? `Tidak boleh sebelum tanggal pesanan, ${formatDate(orderedAt)}`
    : null;
}

function fineProblem(order: Order, values: BastValues): string | null {
  const parsed = parseRupiah(values.lateCharge || '0');
  if (!parsed.ok) return parsed.message;
  // The bill takes off no more than it comes to.
  return billFor(order, values).fine < fineOf(values) ? 'Denda tidak boleh melebihi tagihan' : null;
}

/** Why no amount can be worked out from the counts yet. */
export function countingProblem(order: Order, values: BastValues): string | null {
  const uncounted = order.items.filter(({ id }) => !values.counts[id]).length;
  if (uncounted > 0) return `${uncounted} jenis barang belum dihitung.`;
  const exceeds = order.items.some(({ id, quantity }) => Number(values.counts[id]) > (quantity ?? Infinity));
  return exceeds ? 'Ada hitungan yang melebihi jumlah pesanan.' : null;
}

/** Why there is no total to show yet. One worked out from impossible figures could be taken for the bill. */
export function billProblem(order: Order, values: BastValues): string | null {
  return (
    countingProblem(order, values) ?? (fineProblem(order, values) === null ? null : 'Periksa isian denda.')
  );
}

export function problemsOf(order: Order, values: BastValues, now: Date): Record<string, string | null> {
  const required = (text: string): string | null => (text.trim() === '' ? REQUIRED : null);
  return {
    ...countProblems(order, values),
    documentDate: dateProblem(order, values.documentDate, now),
    signName: required(values.signName),
    signPosition: required(values.signPosition),
    signPhone:
      values.signPhone.trim() !== '' && !normalisePhone(values.signPhone)
        ? 'Tulis nomor ponsel, misalnya 0812 3456 7890'
        : null,
    lateCharge: fineProblem(order, values),
    images: values.images.length === 0 ? PHOTO_REQUIRED : null,
  };
}

export function toRequest(order: Order, values: BastValues): InputOf<'orders.saveBast'> {
  const { counts, damaged, damageNote, ...bast } = values;
  return {
    orderId: order.id,
    revises: order.bast !== null,
    bast: {
      ...bast,
      documentDate: bast.documentDate ?? '',
      signPhone: normalisePhone(bast.signPhone) ?? '',
      lateCharge: fineOf(values),
    },
    bastItems: order.items.map(({ id }) => ({ id, quantity: Number(counts[id]) })),
  };
}
