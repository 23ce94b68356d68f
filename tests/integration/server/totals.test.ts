import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pdfPages } from './support/files';
import { DEAL, NEGO } from './support/haggle';
import { openMarket } from './support/market';
import { cartOf, fillCart } from './support/steps';

const line = fc.record({
  price: fc.integer({ min: 1000, max: 300_000 }),
  quantity: fc.integer({ min: 1, max: 40 }),
  grams: fc.integer({ min: 1, max: 3000 }),
  taxed: fc.boolean(),
  /** Taken off each unit from 20 units on. */
  wholesaleCut: fc.integer({ min: 0, max: 400 }),
  /** Taken off the price with tax by negotiation. */
  negotiatedCut: fc.option(fc.integer({ min: 1, max: 400 }), { freq: 2 }),
});
type Line = typeof line extends fc.Arbitrary<infer Value> ? Value : never;

/** The rules, worked out again in big integers and without the product's code. */
function unitOf({ price, quantity, taxed, wholesaleCut, negotiatedCut }: Line): {
  net: number;
  gross: number;
} {
  const net = BigInt(quantity >= 20 ? price - wholesaleCut : price);
  const hundredths = taxed ? net * 11n : 0n;
  const listed = net + hundredths / 100n + (hundredths % 100n >= 50n ? 1n : 0n);
  if (negotiatedCut === null) return { net: Number(net), gross: Number(listed) };
  const gross = listed - BigInt(negotiatedCut);
  return { net: Number(taxed ? (gross * 100n) / 111n : gross), gross: Number(gross) };
}

const rupiah = (amount: number): string => `Rp${amount.toLocaleString('en-US').replaceAll(',', '.')}`;

test('cart, confirmed total, order and purchase order agree to the rupiah', async () => {
  const market = await openMarket();
  const [school, shop] = await Promise.all([market.buyer(), market.seller()]);
  market.sql('UPDATE activities SET budget = 1000000000000');

  async function buy(lines: Line[]): Promise<void> {
    for (const [index, { price, grams, taxed, wholesaleCut }] of lines.entries()) {
      const tiers = JSON.stringify([{ quantity: 20, price: price - wholesaleCut }]);
      const edit =
        'UPDATE products SET price = ?, weight = ?, taxed = ?, wholesales = ?, stock = 40 WHERE id = ?';
      market.sql(edit, price, grams, Number(taxed), tiers, index + 1);
    }
    const wanted = Object.fromEntries(lines.map(({ quantity }, index) => [index + 1, quantity]));
    const { id: cart_id, cart_items } = await fillCart(school, wanted);
    for (const [index, each] of lines.entries()) {
      if (each.negotiatedCut === null) continue;
      await school.write(`${NEGO}/bulk-create`, {
        cart_id,
        cart_items: [{ id: cart_items[index].id, nego_price: unitOf(each).gross }],
      });
      await shop.write(DEAL, { id: (await cartOf(school, cart_id)).cart_items[index].negotiation_id });
    }

    const over = (each: (line: Line) => number): number =>
      lines.reduce((total, next) => total + each(next) * next.quantity, 0);
    const goods = over((each) => unitOf(each).net);
    const tax = over((each) => unitOf(each).gross) - goods;
    const shipping = Math.ceil(over((each) => each.grams) / 1000) * 8500;
    const total = goods + tax + shipping;
    const figures = { total_price: goods, tax_price: tax, shipping_cost: shipping };
    expect(await cartOf(school, cart_id)).toMatchObject({ ...figures, grand_price: total });

    await school.refusal('/buyer/carts/checkout', { carts: [{ id: cart_id, grand_price: total + 1 }] });
    const [order] = (
      await school.write('/buyer/carts/checkout', { carts: [{ id: cart_id, grand_price: total }] })
    ).data.orders;
    expect(order).toMatchObject(figures);
    await shop.write(`/apiv1/customerorder/${order.id}/time-limit`, { time_limit: 14 });

    const text = pdfPages((await school.get(`/document/${order.order_no}/po`)).bytes).join(' ');
    for (const each of lines)
      expect(text).toContain(`${rupiah(unitOf(each).net)} ${rupiah(unitOf(each).net * each.quantity)} `);
    expect(text).toContain(
      `sebelum PPN ${rupiah(goods)} PPN ${tax > 0 ? '12% ' : ''}${rupiah(tax)} Ongkos kirim ${rupiah(shipping)} Total ${rupiah(total)} `,
    );
  }

  // A failed run leaves its cart behind, so shrinking it would only mislead.
  await fc.assert(fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 3 }), buy), {
    seed: 2026,
    numRuns: 15,
    endOnFailure: true,
  });
});
