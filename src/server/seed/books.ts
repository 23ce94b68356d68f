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

const STATIONERY = ['06.05.08', 'Pengadaan alat tulis kantor', '5.1.02.01.01.0024'] as const;
const CLEANING = ['06.05.09', 'Pengadaan alat kebersihan dan UKS', '5.1.02.01.01.0030'] as const;
const SPORTS = ['03.03.07', 'Pengadaan alat olahraga dan seni', '5.1.02.01.01.0034'] as const;

export interface CountedItem extends Item {
  quantity: number;
  unit: string;
}

/** What is planned for the current month and not yet bought, written as schools write it. */
// prettier-ignore
export const MONTH_GOODS: readonly CountedItem[] = ([
  [STATIONERY, 'Kertas HVS-A4 70 gram',               10,  'rim',    62_000],
  [STATIONERY, 'KERTAS HVS FOLIO 70 GR--',            10,  'rim',    70_000],
  [STATIONERY, 'Kertas bufalo-warna',                 2,   'pak',    42_000],
  [STATIONERY, 'Amplop putih-',                       3,   'kotak',  28_000],
  [STATIONERY, 'Spidol whiteboard-hitam',             24,  'buah',   11_000],
  [STATIONERY, 'Tinta spidol-isi ulang',              6,   'botol',  21_000],
  [STATIONERY, 'Bolpoin-biru',                        24,  'buah',   2_500],
  [STATIONERY, 'Pensil-2B',                           2,   'lusin',  46_000],
  [STATIONERY, 'Penghapus white board-',              6,   'buah',   15_000],
  [STATIONERY, 'Staples-no. 10',                      3,   'buah',   25_000],
  [STATIONERY, 'Isi staples no 10',                   10,  'kotak',  3_000],
  [STATIONERY, 'Gunting--',                           4,   'buah',   23_000],
  [STATIONERY, 'Lakban-bening',                       5,   'rol',    17_000],
  [STATIONERY, 'Map kertas-folio',                    100, 'lembar', 1_500],
  [STATIONERY, 'Odner-folio',                         6,   'buah',   35_000],
  [STATIONERY, 'Tinta printer-hitam',                 4,   'botol',  110_000],
  [STATIONERY, 'Flash disk-64 GB',                    2,   'buah',   120_000],
  [CLEANING,   'Sapu ijuk-',                          6,   'buah',   36_000],
  [CLEANING,   'Sapu lidi-',                          6,   'buah',   28_000],
  [CLEANING,   'Tong sampah-',                        2,   'buah',   210_000],
  [CLEANING,   'Ember-plastik',                       4,   'buah',   46_000],
  [CLEANING,   'Hand soap-500 ml',                    8,   'botol',  31_000],
  [CLEANING,   'Kotak P3K-',                          1,   'set',    270_000],
  [SPORTS,     'Bola kaki-no. 5',                     2,   'buah',   220_000],
  [SPORTS,     'Raket badminton-',                    4,   'buah',   170_000],
] as const).map(([[activity, activityName, account], text, quantity, unit, price]) => ({
  ...item(activity, activityName, account, text, quantity * price),
  quantity,
  unit,
}));
