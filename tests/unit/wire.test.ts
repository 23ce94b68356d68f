import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { amount, date, entity, flag, instant, key, maybe, pageOf, rows, text } from '@/shared/api/answers';
import { fromWire, fromWireKey, toWire, toWireKey } from '@/shared/api/keys';
import { cart } from '@/shared/api/shapes/cart';
import { order } from '@/shared/api/shapes/order';
import { product } from '@/shared/api/shapes/product';

describe('keys', () => {
  test.each([
    ['order_no', 'orderNo'],
    ['customer_order_item_id', 'customerOrderItemId'],
    ['price_zone_1', 'priceZone1'],
    ['price_zone_5a', 'priceZone5A'],
    ['pm2', 'pm2'],
    ['image0', 'image0'],
    ['banner1', 'banner1'],
    ['_method', '_method'],
    ['_username', '_username'],
  ])('%s on the wire is %s in the app', (wire, own) => {
    expect([fromWireKey(wire), toWireKey(own)]).toEqual([own, wire]);
  });

  test('values, permissions and the keys of errors stay untouched', () => {
    const kept = { _permissions: { can_pay: 1, canEdit: 0 }, errors: { 'bast.sign_name': ['a_b'] } };
    expect(fromWire({ ...kept, a_b: [{ c_d: 'e_f', signName: null }] })).toEqual({
      ...kept,
      aB: [{ cD: 'e_f', signName: null }],
    });
    expect(toWire({ ...kept, aB: ['cD'] })).toEqual({ ...kept, a_b: ['cD'] });
  });

  test('a key named __proto__ stays data', () => {
    expect(Object.getPrototypeOf(fromWire(JSON.parse('{"__proto__": {"id": 1}}')))).toBe(Object.prototype);
  });

  test('any snake_case key survives the round trip', () => {
    const roundTrip = fc.property(fc.stringMatching(/^[a-z]{2,8}(_[a-z]{2,8}){1,3}(_\d)?$/), (wire) => {
      expect(toWireKey(fromWireKey(wire))).toBe(wire);
    });
    fc.assert(roundTrip, { seed: 7 });
  });
});

describe('values', () => {
  const parseAll = (schema, values) => values.map((value) => schema.parse(value));

  test('an amount may be a string', () => {
    expect(parseAll(amount, [0, '0.00', '150000.00', ' 12 ', 10.5])).toEqual([0, 0, 150_000, 12, 11]);
  });

  test.each([[null], [undefined], [''], ['n/a'], [[]], [false], ['1.250.000'], [1e30]])(
    'the amount %j is unknown, not 0',
    (value) => {
      expect(amount.parse(value)).toBeNull();
    },
  );

  test('a flag may be 0 or 1', () => {
    expect(parseAll(flag, [1, '1', 0, '0', null, 'ya'])).toEqual([true, true, false, false, null, null]);
  });

  test('text and ids are strings', () => {
    expect(parseAll(text, [' a ', 7, ' ', []])).toEqual(['a', '7', null, null]);
    expect([7, '007', '', null].map((value) => key.safeParse(value).data)).toEqual([
      '7',
      '007',
      undefined,
      undefined,
    ]);
  });

  test('a date is the day at UTC+7', () => {
    expect(parseAll(date, ['2026-11-08T17:00:00.000000Z', 'besok'])).toEqual(['2026-11-09', null]);
    expect(instant.parse(0)).toBeNull();
  });
});

describe('objects and lists', () => {
  const row = z.object({ id: key });

  test('an empty object may come as []', () => {
    expect([[], null, {}, { id: 1 }].map((value) => maybe(row).parse(value))).toEqual([
      null,
      null,
      null,
      { id: '1' },
    ]);
  });

  test('a list with gaps may come as an object', () => {
    expect(rows(row).parse({ 0: { id: 1 }, 2: null, 5: { id: 2 } })).toEqual([{ id: '1' }, { id: '2' }]);
  });

  test('the last page is worked out from the total when it is not given', () => {
    const page = pageOf(row).parse({ data: [{ id: 1 }, 'x'], currentPage: '2', perPage: '15', total: 31 });
    expect(page).toEqual({
      rows: [{ id: '1' }],
      unreadable: 1,
      page: 2,
      lastPage: 3,
      total: 31,
      hasMore: true,
    });
  });

  test('an entity is unwrapped, unless `data` is its own field', () => {
    expect(entity(row).parse({ data: { id: 1 } })).toEqual({ id: '1' });
    expect(entity(row).parse({ id: 2, data: { id: 1 } })).toEqual({ id: '2' });
  });

  test.each([
    [
      'an order',
      order,
      'totalPrice orderDate paymentDate merchant school details payments customerOrderItems',
    ],
    ['a product', product, 'price images wholesales flashSale dimension taxed minOrder'],
    ['a cart', cart, 'merchant cartItems shipping shippingList fundingSource grandPrice'],
  ])('%s with an id is readable, whatever its fields hold', (_, shape, names) => {
    const fields = Object.fromEntries(names.split(' ').map((name) => [name, fc.jsonValue({ maxDepth: 2 })]));
    const readable = fc.property(fc.record(fields, { requiredKeys: [] }), (odd) => {
      expect(shape.parse({ ...odd, id: 5 }).id).toBe('5');
    });
    fc.assert(readable, { seed: 7 });
  });
});
