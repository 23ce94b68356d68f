import { describe, expect, test } from 'vitest';
import { cart } from '@/shared/api/shapes/cart';
import { negotiation } from '@/shared/api/shapes/negotiation';

describe('a negotiation', () => {
  test.each([
    ['active', 'waiting_seller', 'waiting_seller'],
    ['active', 'responded', 'responded'],
    ['active', null, 'waiting_seller'],
    ['accepted', 'responded', 'agreed'],
    ['deal', null, 'agreed'],
    ['no_deal', null, 'rejected'],
    ['done', 'rejected', 'rejected'],
    ['done', 'canceled', 'canceled'],
    ['inactive', null, 'canceled'],
    [null, null, 'canceled'],
  ])('that is %s and %s reads as %s', (statusNego, statusResponse, state) => {
    expect(negotiation.parse({ statusNego, statusResponse, negoPrice: '50000.00' })).toMatchObject({
      state,
      agreedPrice: state === 'agreed' ? 50_000 : null,
    });
  });

  test('finds the seller’s price wherever the backend put it', () => {
    const answered = {
      statusNego: 'active',
      statusResponse: 'responded',
      initialPrice: 55_500,
      negoPrice: 51_000,
    };
    const rounds = [
      { customerPrice: '50000', merchantPrice: '53000' },
      { customerPrice: '52000', merchantPrice: 0 },
    ];
    const read = (more: object) => negotiation.parse({ ...answered, ...more });
    expect(read({ lastPrice: '54000', histories: rounds }).sellerPrice).toBe(54_000);
    expect(read({ negotiationHistory: rounds })).toMatchObject({ sellerPrice: 53_000, schoolPrice: 52_000 });
    expect(read({ histories: null }).sellerPrice).toBe(51_000);
    expect(read({ statusResponse: 'waiting_seller' }).sellerPrice).toBe(55_500);
  });
});

describe('a cart', () => {
  const paper = { id: 1, quantity: '2', totalPrice: '100000.00', taxPrice: '11000.00', selected: 1 };
  const read = (more: object) => cart.parse({ id: 7, cartItems: [paper], ...more });

  test('without totals of its own sums its selected lines and its courier', () => {
    const cartItems = { 0: paper, 3: { ...paper, id: 2, selected: '0' } };
    const shipping = { service: 'REG', cost: [{ value: '20000' }] };
    expect(read({ cartItems, shipping })).toMatchObject({
      totalPrice: 100_000,
      taxPrice: 11_000,
      shippingCost: 20_000,
      grandPrice: 131_000,
    });
  });

  test('keeps the backend’s total, and makes none up', () => {
    expect(read({ grandPrice: '99' }).grandPrice).toBe(99);
    expect(read({ cartItems: [{ ...paper, taxPrice: null }] }).grandPrice).toBeNull();
  });

  test('of services pays no courier, even one picked earlier', () => {
    const cartItems = [{ ...paper, product: { id: 5, kind: 'Jasa' } }];
    expect(read({ cartItems, shipping: { id: 'jne', cost: 9000 } })).toMatchObject({
      needsShipping: false,
      grandPrice: 111_000,
    });
  });

  test('takes [] for nothing chosen', () => {
    expect(
      read({ merchant: [], merchantId: 3, shipping: [], fundingSource: [], shippingList: null, info: [] }),
    ).toMatchObject({
      merchant: { id: '3' },
      shipping: null,
      fundingSource: null,
      shippingList: [],
      error: null,
    });
  });

  test('has a stale mapping when the backend says so, in any form', () => {
    const said = [true, 1, 'Berbeda', false, 0, '', null];
    expect(said.filter((mapError) => read({ mapError }).mappingIsStale)).toEqual([true, 1, 'Berbeda']);
  });

  test('may hold a line’s name, stock and negotiation id on the line itself', () => {
    const flat = {
      ...paper,
      name: 'Kertas',
      stock: '4',
      negotiationId: 12,
      negotiation: { statusNego: 'active' },
    };
    expect(read({ cartItems: [flat, { ...paper, id: 2, negotiation: [] }] }).items).toMatchObject([
      { name: 'Kertas', stock: 4, negotiation: { id: '12', state: 'waiting_seller' } },
      { stock: null, negotiation: null },
    ]);
  });
});
