import { describe, expect, test } from 'vitest';
import { ORDER_ACTIONS } from '@/shared/domain/orders/order-actions';
import { ORDER_STAGES, progressOf } from '@/shared/domain/orders/order-progress';
import { isOneOf, ORDER_STATUSES, UNFULFILLED_STATUSES } from '@/shared/domain/orders/order-status';

describe('where an order stands', () => {
  test('the usual path passes each stage in turn', () => {
    const path = 'ready processed delivery delivered bast_generated payment_verified payment_forwarded';
    const stages = path.split(' ').map((status) => progressOf(status).stage);
    expect(stages).toEqual([...ORDER_STAGES.keys(), ORDER_STAGES.length]);
  });

  test.each(ORDER_STATUSES)('%s agrees with the status and action tables', (status) => {
    const { stage, waitingOn, says } = progressOf(status);
    expect(stage === null).toBe(isOneOf(status, UNFULFILLED_STATUSES));
    expect(waitingOn === null).toBe(stage === null || stage === ORDER_STAGES.length);
    // No one is waited for who can do nothing.
    if (waitingOn === 'buyer' || waitingOn === 'seller') {
      expect(Object.values(ORDER_ACTIONS[waitingOn]).flat()).toContain(status);
    }
    expect(says.buyer).toMatch(/\.$/);
    expect(says.seller).toMatch(/\.$/);
  });

  test('an offer waits for the school, whatever its label says', () => {
    expect(progressOf('proposed').waitingOn).toBe('buyer');
  });

  test.each(['on_hold_audit', '', 'constructor'])('the unknown status "%s" waits for no one', (status) => {
    expect(progressOf(status)).toMatchObject({
      stage: null,
      waitingOn: null,
      says: { buyer: expect.stringContaining('belum dikenal') },
    });
  });
});
