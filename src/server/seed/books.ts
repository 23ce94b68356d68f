// What the practice schools' books hold besides their orders. The codes have the real ones' form, and all is made up.
import type { Rupiah } from '@/shared/domain/money';

export interface Item {
  activity: string;
  activityName: string;
  account: string;
  text: string;
  amount: Rupiah;
  hasSiplahVat?: boolean;
}

const item = (
  activity: string,
  activityName: string,
  account: string,
  text: string,
  amount: Rupiah,
): Item => ({
  activity,
  activityName,
  account,
  text,
  amount,
});

/** Paid each month from BOS Reguler. An amount goes up by a few times `varies`. */
// prettier-ignore
export const ROUTINE: readonly (Item & { day: number; series: 'BNU' | 'BPU'; varies: Rupiah })[] = [
  { day: 5,  series: 'BNU', varies: 0,      ...item('07.12.01', 'Pembayaran honor guru',   '5.1.02.02.01.0013', 'Honor Guru Kelas', 1_500_000) },
  { day: 9,  series: 'BPU', varies: 11_500, ...item('06.07.01', 'Pembayaran daya listrik', '5.1.02.02.01.0061', 'Tagihan Listrik',  412_000) },
  { day: 14, series: 'BPU', varies: 25_000, ...item('06.05.01', 'Rapat sekolah',           '5.1.02.01.01.0052', 'Nasi Kotak Rapat', 375_000) },
  { day: 21, series: 'BPU', varies: 0,      ...item('06.05.05', 'Koordinasi dengan dinas', '5.1.02.04.01.0003', 'Perjalanan Dinas dalam Kota', 150_000) },
];

/** The example orders that are not booked as they were paid, by their first goods. They are among the last paid. */
export const SLIPS = {
  unbooked: 'Meja Siswa Kayu',
  mistyped: 'Mikroskop Siswa 640x',
  split: 'Cairan Pembersih Lantai 4 Liter',
};

/** Bought through another operator, so no order matches it. */
export const ELSEWHERE: Item = {
  ...item(
    '06.05.08',
    'Pengadaan alat tulis kantor',
    '5.1.02.01.01.0024',
    'Tinta Stempel dan Bantalannya',
    333_000,
  ),
  hasSiplahVat: true,
};

export const UNPLANNED = item('06.05.01', 'Rapat sekolah', '5.1.02.01.01.0052', 'Tumpeng Syukuran', 350_000);
