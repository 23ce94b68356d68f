import { describe, expect, test } from 'vitest';
import { act, allOrders, detailsOf } from './support/actions';
import type { Answer, Client, Wire } from './support/client';
import { haggleOver } from './support/haggle';
import { DAY, openExampleMarket } from './support/market';
import { activityOf, dealAt, MIXED, PAPER, placeOrder } from './support/steps';

const offsetOf = ({ headers }: Answer): string | null => headers.get('x-siplah-clock-offset');
const switchSeller = (school: Client, enabled = true): Promise<Wire> =>
  school.write('/practice/auto-seller', { enabled });

describe('the clock', () => {
  test('moves on for everyone, is on every answer, and outlasts a restart', async () => {
    const { market, school, shop, details } = await dealAt('ready');
    const visitor = await market.visitor();
    expect(offsetOf(await visitor.get('/ping'))).toBe('0');
    for (const days of [0, -1, 61, 1.5])
      expect(await school.refusal('/practice/clock', { days })).toContain('422');
    expect(await visitor.refusal('/practice/clock', { days: 1 })).toContain('401');

    expect(offsetOf(await school.post('/practice/clock', { days: 2 }))).toBe(String(2 * DAY));
    await shop.write('/practice/clock', { days: 3 });
    await market.start();
    for (const path of ['/ping', '/nowhere', '/buyer/orders'])
      expect(offsetOf(await visitor.get(path))).toBe(String(5 * DAY));
    expect((await details()).purchase_status).toBe('canceled');
  });

  test("signs nobody out, and brings the next year's funds", async () => {
    const deal = await dealAt('processed');
    const { market, school } = deal;
    await school.write('/practice/clock', { days: 60 });
    expect((await school.read('/buyer/profile')).school.funding_sources[0].code).toBe('BOSREG2027');
    const fresh = await market.buyer('bendahara');

    // Last year's order still spends last year's budget.
    await act(deal, 'change', 'acceptChange');
    expect((await activityOf(school, 'Pengadaan alat tulis kantor', 'BOSREG2027')).remaining).toBe(
      25_000_000,
    );
    expect(await placeOrder(school)).toMatchObject({
      order_no: 'LTH-20270108-0002',
      funding_source: 'BOSREG2027',
    });
    market.pass(30 * DAY);
    expect((await fresh.get('/buyer/profile')).status).toBe(401);
  });
});

describe('the automatic seller', () => {
  test('is off at first, then takes up what waits, for its own school alone', async () => {
    const { market, school, details } = await dealAt('ready');
    const other = await market.buyer('swasta');
    expect(await school.read('/practice/settings')).toEqual({ auto_seller: false });
    await switchSeller(school);
    expect(await school.read('/practice/settings')).toEqual({ auto_seller: true });
    expect(await details()).toMatchObject({
      purchase_status: 'delivery',
      courier_receipt: 'LATIHAN00000001',
    });

    const statusOfNew = async (buyer: Client, service?: string): Promise<string> =>
      (await detailsOf(buyer, (await placeOrder(buyer, MIXED, service)).id)).purchase_status;
    expect(await statusOfNew(school, 'shop')).toBe('delivery_cost');
    expect(await statusOfNew(other)).toBe('ready');
    await switchSeller(school, false);
    expect(await statusOfNew(school)).toBe('ready');
  });

  test('answers each complaint message once, and agrees to a return', async () => {
    const deal = await dealAt('delivered');
    await switchSeller(deal.school);
    await act(deal, 'complain', 'reply');
    await switchSeller(deal.school);
    const { data } = await deal.school.read(`/buyer/complains/${deal.order.id}/details`);
    expect(data.merchant_complain_histories.map((entry: Wire) => entry.role).join()).toBe(
      'buyer,merchant,buyer,merchant',
    );
    expect((await act(deal, 'endComplaint', 'refuse')).purchase_status).toBe('returned');
  });

  test('declines a change that no longer fits', async () => {
    const deal = await dealAt('processed', { [PAPER]: 5 });
    await act(deal, 'change');
    deal.market.sql('UPDATE products SET stock = 0 WHERE id = ?', PAPER);
    await switchSeller(deal.school);
    expect(await deal.details()).toMatchObject({ purchase_status: 'delivery', total_qty: 5 });
  });

  test('agrees to a price and confirms a comparison', async () => {
    const { school, cart_id, propose, cart } = await haggleOver({ [PAPER]: 10 });
    await switchSeller(school);
    await propose(44_400);
    expect((await cart()).cart_items[0].price).toBe(40_000);
    await school.write('/buyer/carts/compare/add-group', { cart_id, merchant_id: 2 });
    expect((await school.read(`/buyer/carts/compare?cart_id=${cart_id}`)).compare_groups).toMatchObject([
      { confirmed: 1 },
      { confirmed: 1 },
    ]);
  });

  test('leaves an example order alone until the school moves it', async () => {
    const school = await (await openExampleMarket()).buyer();
    const examples = await allOrders(school);
    await switchSeller(school);
    expect(await allOrders(school)).toEqual(examples);
    const { id } = examples.find((order) => order.purchase_status === 'processed');
    await school.write(`/buyer/orders/${id}/canceling`, { reason: 'Pesanan ganda' });
    expect((await detailsOf(school, id)).purchase_status).toBe('canceling_approved');
  });
});
