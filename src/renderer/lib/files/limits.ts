import { failureError, type FailureError } from '@/shared/results';

/** What the app will open at all, to shrink or convert it. What may be sent is in `FILE_RULES`. */
export const MAX_SOURCE_BYTES = 100_000_000;
/** Above the 108 megapixels of some phones. */
export const MAX_PIXELS = 120_000_000;
export const MAX_PAGES = 30;

export const CAUSES = {
  unreadable: 'File tidak dapat dibaca. Mungkin sudah dipindahkan atau dihapus.',
  tooManyBytes: `File di atas ${MAX_SOURCE_BYTES / 1e6} MB tidak dapat diperkecil di sini.`,
  tooManyPixels: `Gambar ini lebih dari ${MAX_PIXELS / 1e6} megapiksel. Foto atau pindai ulang dengan resolusi lebih rendah.`,
  tooManyPages: `Paling banyak ${MAX_PAGES} halaman yang dapat diperkecil atau digabung.`,
  damagedPicture: 'Gambar ini rusak atau terpotong, dan tidak dapat dibuka. Pilih gambar lain.',
  damagedPdf: 'PDF ini rusak dan tidak dapat dibuka. Unduh atau pindai ulang.',
  cutPdf: 'PDF ini terpotong, mungkin belum selesai diunduh atau disalin. Unduh atau salin ulang.',
  lockedPdf: 'PDF ini dikunci dengan kata sandi. Buka, cetak ke PDF baru, lalu pilih PDF baru itu.',
  illegible: 'Tidak dapat dibuat cukup kecil tanpa menjadi sulit dibaca. Kurangi jumlah halamannya.',
  failed: 'File ini tidak dapat diolah. Tutup aplikasi lain lalu coba lagi, atau pilih file lain.',
};

export const refusal = (message: string): FailureError => failureError('file', message);
