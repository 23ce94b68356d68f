import type { Role } from './order-actions';
import { isKnownStatus, ORDER_STATUSES, type OrderStatus } from './order-status';

export const ORDER_STAGES = [
  'Dipesan',
  'Diproses',
  'Dikirim',
  'Serah terima',
  'Pembayaran',
  'Selesai',
] as const;

export interface Progress {
  /** The index of the stage it is in: past the last when finished, and null when it ended unfulfilled. */
  stage: number | null;
  /** Whose move it is. */
  waitingOn: Role | 'others' | null;
  /** Where it stands, in words for the school and for the shop. */
  says: Record<Role, string>;
}

type Row = [stage: Progress['stage'], waitingOn: Progress['waitingOn'], toBuyer: string, toSeller?: string];

const PROGRESS: Record<OrderStatus, Row> = {
  nego: [
    0,
    'buyer',
    'Harga masih dinegosiasikan. Pesanan diteruskan ke penjual setelah semua harga disepakati.',
    'Sekolah masih menegosiasikan harga.',
  ],
  ready: [0, 'seller', 'Menunggu penjual menerima pesanan.', 'Pesanan baru. Terima atau tolak secepatnya.'],
  proposed: [
    0,
    'buyer',
    'Penjual mengajukan waktu atau ongkos kirim yang berbeda, dan menunggu jawaban sekolah.',
    'Menunggu sekolah menjawab waktu atau ongkos kirim yang Anda ajukan.',
  ],
  processed: [
    1,
    'seller',
    'Penjual sedang menyiapkan pesanan.',
    'Siapkan pesanan, lalu catat pengirimannya.',
  ],
  updating: [1, 'seller', 'Menunggu penjual menjawab perubahan jumlah.', 'Sekolah meminta perubahan jumlah.'],
  canceling: [
    1,
    'seller',
    'Menunggu penjual menjawab permintaan pembatalan.',
    'Sekolah meminta pesanan dibatalkan.',
  ],
  pickup: [2, 'others', 'Menunggu kurir menjemput barang dari penjual.', 'Menunggu kurir menjemput barang.'],
  delivery_cost: [2, 'others', 'Barang diantar kurir toko. Menunggu operator mengonfirmasi ongkos kirim.'],
  delivery: [
    2,
    'buyer',
    'Pesanan sudah dikirim. Tandai setelah benar-benar sampai di sekolah.',
    'Sudah dikirim. Menunggu sekolah menandai barang tiba.',
  ],
  onroad: [
    2,
    'buyer',
    'Barang dalam perjalanan. Tandai setelah benar-benar sampai di sekolah.',
    'Dalam perjalanan. Menunggu sekolah menandai barang tiba.',
  ],
  delivered: [
    3,
    'buyer',
    'Hitung dan periksa barangnya, lalu isi Berita Acara Serah Terima (BAST).',
    'Barang tiba. Menunggu sekolah mengisi BAST.',
  ],
  complained: [3, 'seller', 'Komplain sedang dibahas dengan penjual.', 'Sekolah mengajukan komplain.'],
  complaint_closed: [
    3,
    'buyer',
    'Komplain sudah selesai. Isi BAST sesuai barang yang diterima.',
    'Komplain selesai. Menunggu langkah sekolah.',
  ],
  returning: [
    3,
    'seller',
    'Menunggu penjual menjawab penolakan barang.',
    'Sekolah menolak menyelesaikan pesanan.',
  ],
  bast_created: [
    3,
    'buyer',
    'BAST tersimpan dan masih bisa diubah. Periksa sekali lagi, lalu konfirmasi penerimaan.',
    'Sekolah sudah mengisi BAST dan belum mengonfirmasinya.',
  ],
  received: [
    4,
    'buyer',
    'Barang sudah diterima. Kepala sekolah memilih cara bayar untuk menerbitkan BAST.',
    'Barang diterima. Menunggu sekolah menerbitkan BAST.',
  ],
  bast_generated: [
    4,
    'buyer',
    'BAST sudah terbit. Bayar tagihannya, lalu kirim bukti pembayaran.',
    'BAST terbit. Menunggu sekolah membayar.',
  ],
  paid: [
    4,
    'others',
    'Bukti pembayaran sudah terkirim dan sedang diperiksa operator.',
    'Sekolah sudah mengirim bukti bayar. Operator sedang memeriksanya.',
  ],
  payment_problem: [
    4,
    'buyer',
    'Operator menemukan masalah pada pembayaran. Periksa, lalu kirim bukti yang benar.',
    'Pembayaran bermasalah. Menunggu sekolah memperbaikinya.',
  ],
  closing: [4, 'others', 'Menunggu operator menjawab pengajuan penutupan.'],
  payment_verified: [
    5,
    'others',
    'Pembayaran terverifikasi. Operator akan meneruskannya ke penjual.',
    'Pembayaran terverifikasi. Operator akan meneruskannya ke toko.',
  ],
  payment_forwarded: [
    6,
    null,
    'Pesanan selesai. Dana sudah diteruskan ke penjual.',
    'Pesanan selesai. Dana sudah diteruskan ke toko.',
  ],
  order_rated: [6, null, 'Pesanan selesai dan sudah diulas.'],
  canceled: [null, null, 'Pesanan dibatalkan. Tidak ada yang perlu dibayar.', 'Pesanan dibatalkan.'],
  rejected: [
    null,
    null,
    'Penjual menolak pesanan ini. Tidak ada yang perlu dibayar.',
    'Toko menolak pesanan ini.',
  ],
  canceling_approved: [null, null, 'Penjual menyetujui pembatalan.', 'Toko menyetujui pembatalan.'],
  returned: [null, null, 'Barang dikembalikan kepada penjual.', 'Sekolah mengembalikan barang.'],
  closed: [null, null, 'Operator menutup pesanan ini.'],
};

/** The practice marketplace cancels an unanswered order. No source says that an operator does. */
const READY_IN_PRACTICE: Progress['says'] = {
  buyer: 'Menunggu penjual menerima pesanan. Tanpa jawaban dalam 5 hari, pesanan batal sendiri.',
  seller:
    'Pesanan baru. Terima atau tolak paling lambat pada hari keempat; pada hari kelima pesanan batal sendiri.',
};

export function progressOf(status: string, isPractice = false): Progress {
  const [stage, waitingOn, buyer, seller = buyer]: Row = isKnownStatus(status)
    ? PROGRESS[status]
    : [null, null, 'Status ini belum dikenal aplikasi, jadi tidak ada tindakan yang ditawarkan.'];
  return { stage, waitingOn, says: isPractice && status === 'ready' ? READY_IN_PRACTICE : { buyer, seller } };
}

const inStages = (...stages: Progress['stage'][]): OrderStatus[] =>
  ORDER_STATUSES.filter((status) => stages.includes(PROGRESS[status][0]));

/** The list's filters. Each status is in exactly one. */
export const STATUS_GROUPS = [
  { value: 'baru', label: 'Baru', statuses: inStages(0) },
  { value: 'diproses', label: 'Diproses', statuses: inStages(1) },
  { value: 'dikirim', label: 'Dikirim', statuses: inStages(2) },
  { value: 'serah-terima', label: 'Serah terima', statuses: inStages(3) },
  { value: 'pembayaran', label: 'Pembayaran', statuses: inStages(4) },
  { value: 'selesai', label: 'Selesai', statuses: inStages(5, 6) },
  { value: 'batal', label: 'Batal', statuses: inStages(null) },
];
