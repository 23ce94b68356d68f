export const MAX_CANCELLATION_REASON = 160;
export const MAX_REJECTION_REASON = 140;
export const MAX_ORDER_NOTE = 500;
export const MAX_QUANTITY = 1_000_000;
export const MAX_WAYBILL = 60;
export const MAX_BAST_PHOTOS = 8;
export const MAX_SIGNER_TEXT = 100;
export const MAX_FINE_NOTE = 255;

/** Days to deliver that forms propose and reminders assume. It is no operator's rule. */
export const DEFAULT_TIME_LIMIT_DAYS = 14;
export const MAX_TIME_LIMIT_DAYS = 365;
/** The practice marketplace cancels an order that its seller leaves unanswered for this long. */
export const SELLER_ANSWER_DAYS = 5;

export const CANCELLATION_REASONS = [
  'Penyedia sulit dihubungi',
  'Permintaan penyedia',
  'Ingin mengubah rincian pesanan',
  'Pengiriman terlalu lama',
  'Penyedia melanggar kesepakatan (wanprestasi)',
  'Tahun anggaran sudah lewat',
  'Salah sumber dana',
  'Pesanan ganda',
  'Kesepakatan kedua pihak',
  'Sudah diselesaikan secara manual',
  'Salah perhitungan',
] as const;
