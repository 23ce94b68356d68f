// What the app and the practice marketplace must agree on, beyond the backend's protocol.

/** Carries the per-launch secret that closes the embedded server to other local programs. */
export const PRACTICE_SECRET_HEADER = 'x-practice-secret';
/** On every answer of a practice marketplace, so the app shows its badge for a stand-alone one too. */
export const PRACTICE_MARK_HEADER = 'x-siplah-practice';

/** On every answer too: how many milliseconds trainees have moved the marketplace's clock on. */
export const PRACTICE_CLOCK_HEADER = 'x-siplah-clock-offset';
export const MAX_CLOCK_STEP_DAYS = 60;

/** In the app's data folder, and the file in it. */
export const PRACTICE_DATA_FOLDER = 'practice';
export const PRACTICE_DATABASE = 'marketplace.sqlite';

/** Main's first message to the utility process. */
export interface PracticeStart {
  dataDir: string;
  secret: string;
}

/** The utility process's answer. */
export type PracticeReady = { url: string } | { error: string; newerData: boolean };

export const PRACTICE_SELLER_PASSWORD = 'latihan123';

export function practiceSellerEmail(merchantId: number | string): string {
  return `penjual${merchantId}@latihan.test`;
}

/** The fictional shops; a shop's id is its place in this list, from 1. */
export const PRACTICE_SHOPS = [
  'Toko Pena Nusantara',
  'CV Sinar Ilmu Mandiri',
  'Grosir ATK Lentera',
  'PT Tekno Cendekia Raya',
  'Pustaka Tunas Aksara',
  'Mebel Jati Karya Lestari',
  'UD Gelora Sarana Sekolah',
  'Percetakan Bina Grafika',
] as const;
