// The example orders. They leave alone shop 1, stationery, books and laptops, and BOS Reguler's budgets for
// those and for ICT: the manual's figures and the tests count on them. No two open orders share goods,
// except the pair that is meant to look doubled.
import type { Fund } from '../../db/values';
import type { StepName } from './steps';

export interface Story {
  shop: number;
  fund: Fund;
  /** Quantities by the product's name. */
  goods: Record<string, number>;
  steps: readonly StepName[];
  ownCourier?: boolean;
  /** The shop that it is compared with. */
  rival?: number;
}

const SHIPPED = ['accept', 'ship'] as const;
const DELIVERED = [...SHIPPED, 'scan', 'arrive'] as const;
const BILLING = ['saveBast', 'receive', 'generateBast', 'openAccount'] as const;
const BILLED = [...DELIVERED, ...BILLING] as const;
const PAYING = ['sendProof', 'verify', 'forward'] as const;
const FORWARDED = [...BILLED, ...PAYING] as const;
const RATED = [...FORWARDED, 'rate'] as const;
const SERVED = ['accept', 'bringOver', 'arrive', ...BILLING, ...PAYING, 'rate'] as const;

const story = (
  shop: number,
  fund: Fund,
  goods: Story['goods'],
  steps: Story['steps'],
  more?: Partial<Story>,
): Story => ({ shop, fund, goods, steps, ...more });

/** One in each status, by the days since its last step. */
// prettier-ignore
export const RECENT: readonly [idleDays: number, Story][] = [
  [1,  story(6, 'BOSREG', { 'Meja Guru Tiga Laci': 4 },                            ['bid', 'counter'])],
  [1,  story(7, 'BOSREG', { 'Bola Sepak Ukuran 5': 6 },                            [])],
  [20, story(3, 'BOSDA',  { 'Ember Plastik 20 Liter': 12 },                        ['cancel'])],
  [2,  story(6, 'BOSREG', { 'Kursi Guru Berbantalan': 6 },                         ['accept'])],
  [18, story(7, 'BOSREG', { 'Gitar Akustik Pelajar': 2 },                          ['reject'])],
  [1,  story(3, 'BOSREG', { 'Sapu Lantai Ijuk': 12, 'Sapu Lidi Bertangkai': 6 },   ['accept', 'askChange'])],
  [2,  story(7, 'BOSDA',  { 'Matras Senam 200 x 100 cm': 2 },                      ['accept', 'askCancel'])],
  [15, story(2, 'BOSREG', { 'Ukulele Sopran': 5 },                                 ['accept', 'askCancel', 'allowCancel'])],
  [1,  story(6, 'BOSREG', { 'Lemari Arsip Besi Dua Pintu': 1 },                    ['propose'])],
  [1,  story(6, 'BOSDA',  { 'Rak Pojok Baca': 3 },                                 ['accept', 'bringOver'], { ownCourier: true })],
  [1,  story(3, 'BOSREG', { 'Kotak P3K Lengkap': 3 },                              ['accept', 'bookPickup'])],
  [1,  story(5, 'BOSKIN', { 'Globe Diameter 30 cm': 4 },                           SHIPPED)],
  [1,  story(7, 'BOSREG', { 'Raket Bulu Tangkis': 8 },                             [...SHIPPED, 'scan'])],
  [3,  story(2, 'BOSREG', { 'Balok Bangun Ruang': 6, 'Set Gelas Ukur dan Labu': 2 }, DELIVERED)],
  [1,  story(4, 'BOSKIN', { 'Mikrofon Nirkabel Ganda': 2 },                        [...DELIVERED, 'complain', 'apologise'])],
  [1,  story(3, 'BOSREG', { 'Tempat Sampah Pilah 50 Liter': 6 },                   [...DELIVERED, 'complain', 'apologise', 'endComplaint'])],
  [1,  story(2, 'BOSDA',  { 'Papan Pengumuman 90 x 120 cm': 2 },                   [...DELIVERED, 'refuse'])],
  [12, story(4, 'BOSKIN', { 'Kipas Angin Berdiri 16 inci': 4 },                    [...DELIVERED, 'refuse', 'allowReturn'])],
  [1,  story(7, 'BOSREG', { 'Kerucut Latihan Isi 10': 4, 'Bola Basket Ukuran 6': 3 }, [...DELIVERED, 'saveBast'])],
  [2,  story(8, 'BOSREG', { 'Piala Lomba Juara 1-3': 3 },                          [...DELIVERED, 'saveBast', 'receive'])],
  [1,  story(7, 'BOSREG', { 'Kit Percobaan IPA SD': 2 },                           BILLED)],
  [1,  story(3, 'BOSDA',  { 'Matras Istirahat UKS': 2 },                           [...BILLED, 'askClosing'])],
  [1,  story(6, 'BOSREG', { 'Kursi Siswa Rangka Besi': 20 },                       [...BILLED, 'sendProof'])],
  [1,  story(4, 'BOSKIN', { 'Speaker Portabel 12 inci': 1 },                       [...BILLED, 'sendProof', 'dispute'])],
  [2,  story(7, 'BOSREG', { 'Mikroskop Siswa 640x': 6 },                           [...BILLED, 'sendProof', 'verify'], { rival: 2 })],
  [4,  story(6, 'BOSREG', { 'Meja Siswa Kayu': 12 },                               ['bid', 'counter', 'deal', 'sendOn', ...FORWARDED])],
  [8,  story(3, 'BOSREG', { 'Cairan Pembersih Lantai 4 Liter': 6, 'Sabun Cuci Tangan 500 ml': 24 }, RATED)],
  [10, story(2, 'BOSDA',  { 'Bendera Merah Putih 120 x 180 cm': 6 },               [...BILLED, 'askClosing', 'allowClosing'])],
  // Overdue: shipped, and still not there after the agreed 14 days.
  [16, story(4, 'BOSKIN', { 'Layar Proyektor Tripod 70 inci': 2 },                 SHIPPED)],
  // Doubles the order that waits for its seller.
  [2,  story(2, 'BOSREG', { 'Bola Sepak Ukuran 5': 6 },                            ['accept'])],
];

/** Paid earlier in the year, oldest first. */
// prettier-ignore
export const SETTLED: readonly Story[] = [
  story(3, 'BOSREG', { 'Sapu Lantai Ijuk': 18, 'Ember Plastik 20 Liter': 12 }, RATED),
  story(6, 'BOSREG', { 'Set Meja dan Kursi Siswa': 10 },                       RATED),
  story(8, 'BOSREG', { 'Jasa Penggandaan Soal Ujian': 4000 },                  SERVED),
  story(4, 'BOSKIN', { 'Proyektor XGA 3.600 Lumen': 1 },                       RATED),
  story(7, 'BOSDA',  { 'Bola Futsal Ukuran 4': 8 },                            RATED),
  story(6, 'BOSDA',  { 'Loker Siswa 12 Pintu': 2 },                            RATED),
  story(5, 'BOSKIN', { 'Balok Susun PAUD Isi 100': 10 },                       RATED),
  story(6, 'BOSREG', { 'Jasa Perbaikan Mebel Kelas': 30 },                     SERVED),
  story(4, 'BOSKIN', { 'Router Wi-Fi Dua Pita': 4 },                           RATED),
  story(6, 'BOSREG', { 'Meja Baca Perpustakaan': 3 },                          RATED),
];
