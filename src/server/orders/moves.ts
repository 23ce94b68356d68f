// The whole life of an order. The school's and the seller's rows take their statuses from the table that
// also drives the client's buttons.
import { ORDER_ACTIONS, type Role } from '@/shared/domain/orders/order-actions';
import { SELLER_ANSWER_DAYS } from '@/shared/domain/orders/order-limits';
import type { OrderStatus } from '@/shared/domain/orders/order-status';

export const OUTSIDE_PARTIES = {
  system: 'Sistem',
  courier: 'Kurir (simulasi)',
  bank: 'Bank (simulasi)',
  operator: 'Operator (simulasi)',
} as const;

export interface Move {
  by: Role | keyof typeof OUTSIDE_PARTIES;
  from: readonly OrderStatus[];
  /** `before` is the status that the order had until its present one. */
  to: OrderStatus | 'unchanged' | 'before';
  /** The history entry, and the title of the school's notification. */
  says: string;
}

/** Where a checkout puts an order: plain, or to negotiate. */
export const FIRST_STATUSES = { checkout: 'ready', negotiation: 'nego' } as const satisfies Record<
  string,
  OrderStatus
>;

const { buyer, seller } = ORDER_ACTIONS;
/** Until the seller has accepted, a change needs nobody's consent. */
const freelyChanged = buyer.changeQuantities.filter((status) => status !== 'processed');

const move = (by: Move['by'], from: Move['from'], to: Move['to'], says: string): Move => ({
  by,
  from,
  to,
  says,
});

// prettier-ignore
export const MOVES = {
  sendToSeller:        move('buyer',    buyer.sendToSeller,        'ready',              'Pesanan diteruskan ke penjual'),
  cancel:              move('buyer',    buyer.cancel,              'canceled',           'Pesanan dibatalkan sekolah'),
  expire:              move('system',   seller.accept,             'canceled',           `Pesanan batal karena tidak dijawab penjual dalam ${SELLER_ANSWER_DAYS} hari`),
  reject:              move('seller',   seller.reject,             'rejected',           'Pesanan ditolak penjual'),
  accept:              move('seller',   seller.accept,             'processed',          'Pesanan diterima penjual'),
  propose:             move('seller',   seller.accept,             'proposed',           'Penjual mengajukan penawaran baru'),
  acceptOffer:         move('buyer',    buyer.answerOffer,         'processed',          'Penawaran penjual disetujui'),
  declineOffer:        move('buyer',    buyer.answerOffer,         'canceled',           'Penawaran penjual ditolak, pesanan batal'),

  changeQuantities:    move('buyer',    freelyChanged,             'unchanged',          'Jumlah barang diubah'),
  requestChange:       move('buyer',    ['processed'],             'updating',           'Perubahan jumlah barang diajukan'),
  acceptChange:        move('seller',   seller.answerChange,       'processed',          'Perubahan pesanan disetujui penjual'),
  declineChange:       move('seller',   seller.answerChange,       'processed',          'Perubahan pesanan ditolak penjual'),
  requestCancellation: move('buyer',    buyer.requestCancellation, 'canceling',          'Pembatalan diajukan'),
  acceptCancellation:  move('seller',   seller.answerCancellation, 'canceling_approved', 'Pembatalan disetujui penjual'),
  declineCancellation: move('seller',   seller.answerCancellation, 'processed',          'Pembatalan ditolak penjual'),

  bookPickup:          move('seller',   seller.ship,               'pickup',             'Pesanan menunggu dijemput kurir'),
  ship:                move('seller',   seller.ship,               'delivery',           'Pesanan dikirim'),
  shipByOwnCourier:    move('seller',   seller.ship,               'delivery_cost',      'Pesanan dikirim dengan kurir toko'),
  collect:             move('courier',  ['pickup'],                'delivery',           'Paket dijemput kurir'),
  confirmShippingCost: move('operator', ['delivery_cost'],         'delivery',           'Ongkos kirim dikonfirmasi operator'),
  scan:                move('courier',  ['delivery'],              'onroad',             'Paket dalam perjalanan'),
  markArrived:         move('buyer',    buyer.markArrived,         'delivered',          'Barang tiba di sekolah'),

  refuseCompletion:    move('buyer',    buyer.refuseCompletion,    'returning',          'Penolakan penyelesaian diajukan'),
  acceptReturn:        move('seller',   seller.answerReturn,       'returned',           'Pengembalian disetujui penjual'),
  declineReturn:       move('seller',   seller.answerReturn,       'before',             'Pengembalian ditolak penjual'),
  confirmReturn:       move('buyer',    buyer.confirmReturn,       'returned',           'Barang sudah dikembalikan'),
  openComplaint:       move('buyer',    buyer.openComplaint,       'complained',         'Komplain diajukan'),
  writeComplaint:      move('buyer',    buyer.writeComplaint,      'unchanged',          'Sekolah menulis pesan komplain'),
  answerComplaint:     move('seller',   seller.writeComplaint,     'unchanged',          'Penjual membalas komplain'),
  closeComplaint:      move('buyer',    buyer.writeComplaint,      'complaint_closed',   'Komplain ditutup sekolah'),
  settleComplaint:     move('seller',   seller.writeComplaint,     'complaint_closed',   'Komplain ditutup penjual'),

  saveBast:            move('buyer',    buyer.saveBast,            'bast_created',       'BAST diisi'),
  receive:             move('buyer',    buyer.receive,             'received',           'Barang diterima sekolah'),
  generateBast:        move('buyer',    buyer.generateBast,        'bast_generated',     'BAST diterbitkan'),

  openAccount:         move('buyer',    buyer.pay,                 'unchanged',          'Nomor pembayaran disiapkan'),
  sendProof:           move('buyer',    buyer.pay,                 'paid',               'Bukti pembayaran dikirim'),
  reportPaid:          move('bank',     buyer.checkPayment,        'payment_verified',   'Pembayaran diterima bank'),
  verifyPayment:       move('operator', ['paid'],                  'payment_verified',   'Pembayaran terverifikasi'),
  disputePayment:      move('operator', ['paid'],                  'payment_problem',    'Pembayaran bermasalah'),
  forwardPayment:      move('operator', ['payment_verified'],      'payment_forwarded',  'Dana diteruskan ke penjual'),
  uploadTaxInvoice:    move('buyer',    buyer.updateTaxInvoice,    'unchanged',          'Faktur pajak diunggah'),
  removeTaxInvoice:    move('buyer',    buyer.updateTaxInvoice,    'unchanged',          'Faktur pajak dihapus'),
  rate:                move('buyer',    buyer.rate,                'order_rated',        'Pesanan diulas'),

  requestClosing:      move('buyer',    buyer.requestClosing,      'closing',            'Penutupan pesanan diajukan'),
  approveClosing:      move('operator', ['closing'],               'closed',             'Pesanan ditutup operator'),
  declineClosing:      move('operator', ['closing'],               'before',             'Penutupan pesanan ditolak operator'),
};

export type MoveName = keyof typeof MOVES;
