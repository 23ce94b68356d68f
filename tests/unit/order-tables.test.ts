import { describe, expect, test } from 'vitest';
import { buyerMay, ORDER_ACTIONS, sellerMay } from '@/shared/domain/order-actions';
import { documentNumber, visibleDocuments } from '@/shared/domain/order-documents';
import { CANCELLATION_REASONS } from '@/shared/domain/order-limits';
import { ORDER_STATUSES, statusLabel } from '@/shared/domain/order-status';

const words = (text: string) => text.split(' ').filter(Boolean).sort();

// Status, the school's actions, the seller's actions, and the documents.
const TABLE = [
  ['nego', 'cancel sendToSeller changeQuantities', 'reject', ''],
  ['ready', 'cancel changeQuantities', 'accept reject', 'draftPo'],
  ['canceled', '', '', ''],
  ['processed', 'requestCancellation changeQuantities', 'reject ship', 'po'],
  ['rejected', '', '', ''],
  ['updating', '', 'answerChange', 'po'],
  ['canceling', 'requestClosing', 'answerCancellation', 'po'],
  ['canceling_approved', '', '', 'po'],
  ['proposed', 'answerOffer', '', 'po'],
  ['delivery_cost', '', '', 'po'],
  ['pickup', '', '', 'po'],
  ['delivery', 'markArrived refuseCompletion', '', 'po'],
  ['onroad', 'markArrived refuseCompletion', '', 'po'],
  ['delivered', 'refuseCompletion saveBast openBast openComplaint', '', 'po'],
  ['complained', 'writeComplaint', 'writeComplaint', 'po'],
  ['complaint_closed', 'refuseCompletion confirmReturn saveBast openBast', '', 'po'],
  ['returning', '', 'answerReturn', 'po'],
  ['returned', '', '', 'po'],
  ['bast_created', 'saveBast openBast receive openComplaint', '', 'po'],
  ['received', 'openBast generateBast openComplaint', '', 'po'],
  ['bast_generated', 'requestClosing pay checkPayment', '', 'po bast'],
  ['closing', '', '', 'po'],
  ['paid', 'requestClosing pay', '', 'po bast'],
  ['payment_problem', 'requestClosing pay', '', 'po bast'],
  ['payment_verified', 'updateTaxInvoice', '', 'po bast'],
  ['payment_forwarded', 'rate updateTaxInvoice', '', 'po bast'],
  ['order_rated', 'rate updateTaxInvoice', '', 'po bast'],
  ['closed', '', '', 'po'],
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
    });
  },
);

test('a document’s number joins the order’s id, its series and the order number', () => {
  expect(documentNumber({ id: '12', orderNo: 'UJI-1' }, 'BAST')).toBe('12/BAST/UJI-1');
});

test('there are eleven fixed reasons to cancel', () => {
  expect(new Set(CANCELLATION_REASONS).size).toBe(11);
});
