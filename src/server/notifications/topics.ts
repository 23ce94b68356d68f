import type { MoveName } from '../orders/moves';

/** What a user can choose to be told about. */
export const TOPICS = {
  order: 'Perkembangan pesanan',
  payment: 'Pembayaran',
  complaint: 'Komplain',
  negotiation: 'Negosiasi dan perbandingan',
  reminder: 'Pengingat',
} as const;
export type Topic = keyof typeof TOPICS;

const MOVE_TOPICS: Partial<Record<MoveName, Topic>> = {
  reportPaid: 'payment',
  verifyPayment: 'payment',
  disputePayment: 'payment',
  forwardPayment: 'payment',
  answerComplaint: 'complaint',
  settleComplaint: 'complaint',
};

export const topicOf = (move: MoveName): Topic => MOVE_TOPICS[move] ?? 'order';
