// Answers in the shapes of the operator's reference and of the specification, with made-up values.
import { describe, expect, test } from 'vitest';
import { toCheckoutCart, unitPriceOf } from '@/renderer/features/buying/cart-rules';
import { listedPriceOf, modeOf } from '@/renderer/features/buying/negotiation/cart-offers';
import { needsOf } from '@/renderer/features/buying/shopping-list/needs';
import { comparisons } from '@/shared/api/comparisons';
import { fromWire } from '@/shared/api/keys';
import { payments } from '@/shared/api/payments';
import { profile } from '@/shared/api/profile';
import { cart } from '@/shared/api/shapes/cart';
import { order } from '@/shared/api/shapes/order';
import { ownShop } from '@/shared/api/shapes/own-shop';
import { product } from '@/shared/api/shapes/product';
import { shop } from '@/shared/api/shapes/shop';
import { isTreasurer } from '@/shared/domain/account/school';
import { bookLines } from '@/shared/domain/books/cash-book';
import { checkoutProblem, quantityProblem } from '@/shared/domain/buying/checkout';
import { listedPrice } from '@/shared/domain/buying/pricing';
import { billOf, chargeOf } from '@/shared/domain/orders/bill';
import { needsWaybill, offersPickup } from '@/shared/domain/orders/couriers';
import { progressOf } from '@/shared/domain/orders/order-progress';
import { paymentChoices, verifiesItself } from '@/shared/domain/orders/payment';
import { spendingIn } from '@/shared/domain/orders/spending';
import { payoutFor } from '@/shared/domain/selling/payout';
import { nibProblem } from '@/shared/domain/selling/shop-rules';

const read = (schema, wire) => schema.parse(fromWire(wire));

describe('an order', () => {
  /** Its BAST comes to 380,000 + 41,800 + 30,000 = 451,800 before any fine. */
  const orderWith = (fields: object, lateCharge = 0) =>
    read(order, {
      id: 8,
      purchase_status: 'bast_generated',
      total_price: 400_000,
      tax_price: 44_000,
      shipping_cost: 30_000,
      details: { signName: 'Rina', totalPrice: 380_000, taxPrice: 41_800, lateCharge },
      ...fields,
    });

  test.each([
    ['the BAST’s fine', {}, 1800, 1800, 450_000],
    ['the backend’s fine before the BAST’s', { finecost: '5000.00' }, 1800, 5000, 446_800],
    ['the BAST’s fine when the backend’s is 0', { finecost: 0 }, 1800, 1800, 450_000],
    ['the backend’s fine without a BAST', { finecost: 4000, details: null }, 0, 4000, 470_000],
    ['no more than the bill', { finecost: 900_000 }, 0, 451_800, 0],
  ])('takes off %s', (_, fields, lateCharge, fine, total) => {
    expect(billOf(orderWith(fields, lateCharge))).toMatchObject({ fine, total });
  });

  test('is paid by its method’s amount, else its bill, else its own total', () => {
    const payments = { pm1: { transferred: 1 }, pm2: { va: '880012', amount: 455_000 } };
    const amounts = [
      { payments, payment_method_id: 2, bill: 452_000 },
      { payments, payment_method_id: 1, bill: 452_000 },
      { bill: 0 },
    ].map((fields) => chargeOf(orderWith(fields)));
    expect(amounts).toEqual([
      { amount: 455_000, disagrees: true, ignoresFine: false },
      { amount: 452_000, disagrees: true, ignoresFine: false },
      { amount: 451_800, disagrees: false, ignoresFine: false },
    ]);
  });

  test('whose bill ignores the fine is spent and booked at that bill', () => {
    const fined = orderWith({ bill: 451_800 }, 1800);
    expect(chargeOf(fined)).toEqual({ amount: 451_800, disagrees: true, ignoresFine: true });
    expect(spendingIn('2026', [], [fined]).unpaid.total).toBe(451_800);
    expect(bookLines(fined, {})).toMatchObject([{ goods: 380_000, fine: 0, total: 451_800 }]);
  });

  test.each([
    // 451,800 − 41,800 of VAT − 0.5% of 410,000 = 407,950 before any fee.
    ['a transfer', { payment_method_id: 1 }, 407_950],
    ['a virtual account', { payment_method_id: 4 }, 402_950],
    ['a fee that the operator has set', { payment_method_id: 4, handling_fee: 7500 }, 400_450],
  ])('pays its seller after %s', (_, fields, received) => {
    expect(payoutFor(orderWith(fields), true)).toMatchObject({ incomeTax: 2050, received });
  });

  test.each([
    ['2026-11-20', '2026-11-20T16:59:59.000Z'],
    ['2026-11-20 10:00:00', '2026-11-20T03:00:00.000Z'],
  ])('with an account that expires on %s can be paid until %s', (expired, until) => {
    expect(orderWith({ payment_method_id: 4, payments: { pm4: { expired } } }).payment.expired).toBe(until);
  });

  test.each([
    ['Kurir Toko', false, false],
    ['SiCepat', true, false],
    ['TRANSAKA Reguler', true, true],
  ])(
    'sent by %s, which has no code, asks for a waybill: %s, and offers a pickup: %s',
    (name, asks, offers) => {
      const sent = orderWith({ courier_detail: { name, etd: '1-2', cost: '30000' } });
      expect([needsWaybill(sent), offersPickup(sent, false)]).toEqual([asks, offers]);
    },
  );

  test('names its seller, its comparison and a funding source that came as a code', () => {
    const merchant = {
      id: 3,
      address: 'Jl. Kenari 4',
      city: { name: 'Kota Tegal' },
      province: { name: 'Jawa Tengah' },
      user: { email: 'toko@kenari.test' },
      documents: { npwp: { no: '001112223334000' } },
    };
    const groups = [
      { status: 1, merchant: { name: 'Kenari' } },
      { status: 0, merchant: { name: 'Merpati' } },
    ];
    expect(
      orderWith({ merchant, funding_source: 'BOKS2021', compare: { id: 5, compare_groups: groups } }),
    ).toMatchObject({
      merchant: {
        address: 'Jl. Kenari 4, Kota Tegal, Jawa Tengah',
        email: 'toko@kenari.test',
        npwp: '001112223334000',
      },
      funding: 'BOP PAUD 2021',
      compareId: '5',
      compared: [
        { name: 'Kenari', isSelected: true },
        { name: 'Merpati', isSelected: false },
      ],
    });
  });

  test('is said to cancel itself in practice alone', () => {
    expect(Object.values(progressOf('ready').says).join()).not.toContain('batal');
    expect(progressOf('ready', true).says.buyer).toContain('5 hari');
  });
});

describe('a product', () => {
  const productWith = (fields: object) =>
    read(product, { id: 4, merchant_id: 3, name: 'Spidol', price: 20_000, qty_available: 50, ...fields });

  test('has its discount off the zone’s price, and not off a wholesale price', () => {
    const wholesales = [{ quantity: 10, price: 21_000 }];
    const { prices } = productWith({ discount: '2.5', price_zone_2: 24_000, wholesales });
    const paid = [listedPrice(prices, '1', 1), listedPrice(prices, '2', 1), listedPrice(prices, '2', 10)];
    expect(paid).toEqual([19_500, 23_400, 21_000]);
    expect(listedPrice(productWith({ discount: 3000 }).prices, '1', 1)).toBe(20_000);
  });

  test.each([
    ['available', true],
    [null, true],
    ['unavailable', false],
    ['archived', false],
    ['inactive', false],
  ])('that is %s can be bought, singly or from a list: %s', (status, canBeBought) => {
    const found = productWith({ status, availability_status: 'Tersedia' });
    expect(quantityProblem(1, found)).toBe(canBeBought ? null : 'Sedang tidak dijual');
    const match = {
      line: { quantity: 1, problems: [] },
      accepted: [{ key: 'spidol', products: [found] }],
      amount: { quantity: 1, holds: 1 },
      wildCost: null,
    };
    const [need] = needsOf([match], { zone: '1', schoolTaxed: true, taxPercent: 11 });
    expect(need.offers).toHaveLength(Number(canBeBought));
  });

  test('that is no goods is a service', () => {
    expect([false, true, null].map((is_goods) => productWith({ is_goods }).isService)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('a cart in the specification’s flat shape', () => {
  const line = { id: 61, product_id: 4, name: 'Atlas', quantity: 2, total_price: 18_000, tax_price: 0 };
  const cartWith = (fields: object, lineFields: object = {}) =>
    read(cart, {
      id: 6,
      funding_source: 'BOKS2021',
      shipping: { id: 'toko', name: 'Kurir Toko', cost: 2000 },
      cart_items: [{ ...line, ...lineFields }],
      ...fields,
    });
  const problemOf = (found) => checkoutProblem(toCheckoutCart(found));

  test('has its lines’ products, and its seller’s address and NPWP', () => {
    const found = cartWith(
      { merchant: { id: 3, name: 'Kenari', address: 'Jl. Kenari 4', npwp: '001112223334000' } },
      {
        slug: 'atlas',
        image: 'assets/atlas.png',
        isbn: '9786020000011',
        stock: 7,
        tax_price: null,
        product_taxed: 0,
      },
    );
    expect(found).toMatchObject({
      merchant: { contact: { address: 'Jl. Kenari 4', npwp: '001112223334000' } },
      fundingSource: { code: 'BOKS2021', name: 'BOP PAUD 2021' },
      items: [
        {
          product: { id: '4', slug: 'atlas', images: ['assets/atlas.png'], isbn: '9786020000011', stock: 7 },
        },
      ],
      grandPrice: 20_000,
    });
    expect(problemOf(found)).toBeNull();
  });

  test.each([
    [{ selected: 0 }, { selected: 1 }, 'Keranjang belum dipilih'],
    [{}, { status: 'archived' }, 'Atlas: Sedang tidak dijual'],
    [{ type: 2 }, {}, 'Negosiasi belum selesai'],
    [{}, { total_price: 17_999 }, 'paling sedikit Rp20.000'],
  ])('with %j and a line with %j cannot be ordered', (fields, lineFields, problem) => {
    expect(problemOf(cartWith(fields, lineFields))).toContain(problem);
  });

  test('tells by its type that the seller has answered, with each side’s note', () => {
    const histories = [
      { buyer_price: 8000, note: 'Anggaran terbatas' },
      { seller_price: 8500, note: 'Harga terakhir' },
    ];
    const found = cartWith(
      { type: 3 },
      { total_price: null, show_price: 9000, negotiation_id: 12, negotiation: { histories } },
    );
    const [item] = found.items;
    expect([modeOf(found), listedPriceOf(item), unitPriceOf(item)]).toEqual(['responded', 9000, 9000]);
    expect(item.negotiation).toMatchObject({
      sellerPrice: 8500,
      rounds: [
        { customerPrice: 8000, customerMessage: 'Anggaran terbatas', merchantMessage: null },
        { merchantPrice: 8500, customerMessage: null, merchantMessage: 'Harga terakhir' },
      ],
    });
  });
});

describe('a comparison', () => {
  const groups = [
    { id: 1, status: true },
    { id: 2, status: false },
  ];
  const flags = (answer, name) => read(comparisons.groups.output, answer).map((group) => group[name]);

  test('of the reference says by `status` who has confirmed', () => {
    expect(flags({ groups, all_responded: false }, 'confirmed')).toEqual([true, false]);
    expect(flags({ groups, all_responded: true }, 'confirmed')).toEqual([true, true]);
    const requests = read(comparisons.requests.output, [{ ...groups[0], compare: { is_used: true } }]);
    expect(requests.rows).toMatchObject([{ confirmed: true, isUsed: true }]);
  });

  test('of the specification says by it who is selected', () => {
    const answer = { compare_groups: groups, is_used: 1 };
    expect(['isSelected', 'confirmed', 'isUsed'].map((name) => flags(answer, name))).toEqual([
      [true, false],
      [false, false],
      [true, true],
    ]);
  });
});

test('a transfer is offered only to a bank with a number, and a method keeps its picture and its own word', () => {
  const choicesOf = (methods) => paymentChoices(read(payments.methods.output, methods), null);
  const banks = [{ id: 7 }, { id: 8, account_no: 5550001 }];
  expect(choicesOf([{ id: 1 }])).toEqual([]);
  expect(choicesOf([{ id: 1, banks }]).map(({ id }) => id)).toEqual(['18']);
  const [first, second] = choicesOf([
    { id: 2, img: 'assets/bank.png', auto_verify: 1 },
    { id: 3, auto_verify: false },
  ]);
  expect(first.image).toBe('assets/bank.png');
  expect([first, second].map(verifiesItself)).toEqual([true, false]);
});

test('a treasurer is known by the Dapodik record, and a funding source by the ministry’s names', () => {
  const funding = { kode_sumber_dana: 'BOSX01', sumber_dana: 'BOS Kinerja', tahun_sumber_dana: '2025' };
  const user = read(profile.buyer.output, {
    id: 2,
    details: { nama: 'Wati', peran: 'Bendahara BOP' },
    school: { id: 'A-1', funding_sources: [funding] },
  });
  expect(isTreasurer(user)).toBe(true);
  expect(user.school.fundingSources).toEqual([{ code: 'BOSX01', name: 'BOS Kinerja', year: 2025 }]);
});

test('an unverified shop is not open, though it is enabled', () => {
  const wire = {
    id: 3,
    enabled: true,
    status: 'unverified',
    couriers: 'pos:shop',
    api_couriers: ['transaka'],
  };
  expect(read(ownShop, wire)).toMatchObject({ isUnverified: true, isOpen: false, isRegistered: true });
  expect(read(shop, wire)).toMatchObject({ couriers: ['pos', 'shop'], apiCouriers: ['transaka'] });
});

test.each([
  ['individual', '', null],
  ['cooperative', '1234 5678 90123', null],
  ['cooperative', ' ', 'Badan usaha dan koperasi wajib mengisi NIB'],
  ['company', '503/SIUP/2019', 'NIB terdiri dari 13 angka'],
])('a seller that is %s and gives the NIB "%s" is told: %s', (sellerType, typed, problem) => {
  expect(nibProblem(sellerType, typed)).toBe(problem);
});
