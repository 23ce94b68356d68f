import { describe, expect, test } from 'vitest';
import { buyerMay, ORDER_ACTIONS, sellerMay } from '@/shared/domain/orders/order-actions';
import { documentNumber, visibleDocuments } from '@/shared/domain/orders/order-documents';
import { CANCELLATION_REASONS } from '@/shared/domain/orders/order-limits';
import { ORDER_STATUSES, statusLabel } from '@/shared/domain/orders/order-status';

const words = (text: string) => text.split(' ').filter(Boolean).sort();

// Status, the school's actions, the seller's actions, and the documents.
const TABLE = [
  ['nego', 'cancel sendToSeller changeQuantities', 'reject', ''],
  ['ready', 'cancel changeQuantities', 'accept reject', 'negotiation draftPo'],
  ['canceled', '', '', ''],
  ['processed', 'requestCancellation changeQuantities', 'reject ship', 'negotiation po'],
  ['rejected', '', '', ''],
  ['updating', '', 'answerChange', 'negotiation po'],
  ['canceling', 'requestClosing', 'answerCancellation', 'negotiation po closing'],
  ['canceling_approved', '', '', 'po'],
  ['proposed', 'answerOffer', '', 'negotiation po'],
  ['delivery_cost', '', '', 'negotiation po'],
  ['pickup', '', '', 'negotiation po'],
  ['delivery', 'markArrived refuseCompletion', '', 'negotiation po'],
  ['onroad', 'markArrived refuseCompletion', '', 'negotiation po'],
  ['delivered', 'refuseCompletion saveBast openBast openComplaint', '', 'negotiation po'],
  ['complained', 'writeComplaint', 'writeComplaint', 'negotiation po'],
  ['complaint_closed', 'refuseCompletion confirmReturn saveBast openBast', '', 'negotiation po'],
  ['returning', '', 'answerReturn', 'negotiation po'],
  ['returned', '', '', 'po'],
  ['bast_created', 'saveBast openBast receive openComplaint', '', 'negotiation po bastPreview'],
  ['received', 'openBast generateBast openComplaint', '', 'negotiation po bastPreview'],
  [
    'bast_generated',
    'requestClosing pay checkPayment',
    '',
    'negotiation po bast bastPreview proforma closing',
  ],
  ['closing', '', '', 'negotiation po closing'],
  ['paid', 'requestClosing pay', '', 'negotiation po bast bastPreview proforma closing'],
  ['payment_problem', 'requestClosing pay', '', 'negotiation po bast bastPreview proforma closing'],
  ['payment_verified', 'updateTaxInvoice', '', 'negotiation po bast bastPreview proforma invoice receipt'],
  [
    'payment_forwarded',
    'rate updateTaxInvoice',
    '',
    'negotiation po bast bastPreview proforma invoice receipt',
  ],
  ['order_rated', 'rate updateTaxInvoice', '', 'negotiation po bast bastPreview proforma invoice receipt'],
  ['closed', '', '', 'po closing'],
];
const UNKNOWN = ['on_hold_audit', 'constructor'];

test('there are 28 statuses, each with a label of its own', () => {
  expect(ORDER_STATUSES.toSorted()).toEqual(TABLE.map(([status]) => status).sort());
  expect(new Set(ORDER_STATUSES.map(statusLabel)).size).toBe(28);
});

test.each(UNKNOWN)('the unknown status %s is shown as it came', (status) => {
  expect(statusLabel(status)).toBe(status);
});

describe.each([...TABLE, ...UNKNOWN.map((status) => [status, '', '', ''])])(
  '%s',
  (status, buyer, seller, documents) => {
    test('actions', () => {
      const allowed = (role, may) => Object.keys(ORDER_ACTIONS[role]).filter((action) => may(action, status));
      expect(allowed('buyer', buyerMay).sort()).toEqual(words(buyer));
      expect(allowed('seller', sellerMay).sort()).toEqual(words(seller));
    });

    test('documents', () => {
      expect(visibleDocuments(status).sort()).toEqual(words(documents));
      expect(visibleDocuments(status, true).includes('comparison')).toBe(!UNKNOWN.includes(status));
    });
  },
);

test('a document’s number joins the order’s id, its series and the order number', () => {
  expect(documentNumber({ id: '12', orderNo: 'UJI-1' }, 'BAST')).toBe('12/BAST/UJI-1');
});

test('there are eleven fixed reasons to cancel', () => {
  expect(new Set(CANCELLATION_REASONS).size).toBe(11);
});
