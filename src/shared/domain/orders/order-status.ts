const ORDER_STATUS_LABELS = {
  nego: 'Dalam negosiasi',
  ready: 'Menunggu penjual',
  canceled: 'Dibatalkan',
  processed: 'Diproses penjual',
  rejected: 'Ditolak penjual',
  updating: 'Perubahan menunggu diproses',
  canceling: 'Pembatalan diproses',
  canceling_approved: 'Pembatalan disetujui',
  proposed: 'Menunggu pengiriman',
  delivery_cost: 'Dikirim oleh penjual',
  pickup: 'Menunggu dijemput kurir',
  delivery: 'Dikirim',
  onroad: 'Dalam perjalanan',
  delivered: 'Barang tiba',
  complained: 'Dikomplain',
  complaint_closed: 'Komplain selesai',
  returning: 'Pengajuan tolak penyelesaian',
  returned: 'Dikembalikan',
  bast_created: 'BAST diisi',
  received: 'Barang diterima',
  bast_generated: 'Menunggu pembayaran',
  closing: 'Pengajuan penutupan',
  paid: 'Pembayaran diperiksa',
  payment_problem: 'Pembayaran bermasalah',
  payment_verified: 'Pembayaran terverifikasi',
  payment_forwarded: 'Dana diteruskan ke penjual',
  order_rated: 'Selesai dan diulas',
  closed: 'Ditutup oleh admin',
} as const;

export type OrderStatus = keyof typeof ORDER_STATUS_LABELS;
export const ORDER_STATUSES = Object.keys(ORDER_STATUS_LABELS) as OrderStatus[];

/** The order ended without a sale. */
export const UNFULFILLED_STATUSES: readonly OrderStatus[] = [
  'canceled',
  'rejected',
  'canceling_approved',
  'returned',
  'closed',
];

/** The operator has confirmed the school's payment. */
export const SETTLED_STATUSES: readonly OrderStatus[] = [
  'payment_verified',
  'payment_forwarded',
  'order_rated',
];

/** The BAST has been generated, and is final. */
export const BILLED_STATUSES: readonly OrderStatus[] = [
  'bast_generated',
  'paid',
  'payment_problem',
  ...SETTLED_STATUSES,
];

/** Statuses are plain strings here, since a backend may send one that this version does not know. */
export function isOneOf(status: string, statuses: readonly OrderStatus[]): boolean {
  return (statuses as readonly string[]).includes(status);
}

export function isKnownStatus(status: string): status is OrderStatus {
  return isOneOf(status, ORDER_STATUSES);
}

export function statusLabel(status: string): string {
  return isKnownStatus(status) ? ORDER_STATUS_LABELS[status] : status;
}
