import { html } from 'hono/html';
import { z } from 'zod';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { fundingSources } from '../auth/funding';
import { activitiesOf } from '../budgets/activities';
import { mapCart } from '../budgets/routes';
import { checkOut, checkoutForm } from '../carts/checkout';
import { billFor, ownCart, priceCart, type PricedCart } from '../carts/priced-cart';
import { checkOutGroup } from '../comparisons/checkout';
import { fromJson } from '../db/json';
import { sendPage, xsrfField } from '../http/page';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { contentOf, fieldsOf, id, text, validate } from '../http/validation';
import { ordersOf } from '../orders/order';
import { MAPPING_PATH, type Way } from './site-school';

const pageForm = z.object({ way: z.enum(['plain', 'negotiate', 'compared']), checkout: z.string() });

interface Pending {
  way: Way;
  /** The call as the checkout's own handler takes it. */
  checkout: BuyerCall;
  carts: PricedCart[];
  groupId: number | null;
}

async function pendingOf(call: BuyerCall): Promise<Pending> {
  const { way, checkout } = validate(pageForm, call.input);
  const input = validate(z.record(z.string(), z.unknown()), contentOf({ content: checkout }));
  const group = way === 'compared' ? validate(z.object({ cart_id: id, group_id: id }), input) : null;
  const carts = [];
  for (const cartId of group ? [group.cart_id] : validate(checkoutForm, input).carts.map((cart) => cart.id))
    carts.push(await priceCart(call, await ownCart(call, cartId)));
  return { way, checkout: { ...call, input }, carts, groupId: group?.group_id ?? null };
}

async function showMapping(call: BuyerCall): Promise<Response> {
  const { carts, groupId } = await pendingOf(call);
  // An activity has the same code under each funding source.
  const activities = [
    ...new Map((await activitiesOf(call, call.school.id)).map((each) => [each.code, each])).values(),
  ];
  const sections = carts.map(({ merchant, chosen, shippingCost }) => {
    const lines = chosen.map(({ id: lineId, product, quantity }) => {
      const options = activities.map(({ code, name, category_ids }) => {
        const isUsual = fromJson(category_ids).includes(product.category_id);
        return html`<option value="${code}" ${isUsual ? 'selected' : ''}>${name}</option>`;
      });
      return html`<label
        >${formatNumber(quantity)} × ${product.name}<select name="activity_${lineId}">
          ${options}
        </select></label
      >`;
    });
    const title =
      groupId === null
        ? `${merchant.name}, ${formatRupiah(billFor(chosen, shippingCost ?? 0).total)}`
        : 'Barang yang dibandingkan';
    return html`<h2>${title}</h2>
      ${lines}`;
  });
  const sources = fundingSources(call.now).map(
    ({ code, name }) => html`<option value="${code}">${name}</option>`,
  );
  const content = html`<form method="post">
    ${xsrfField(call)}
    <label
      >Sumber dana<select name="funding_code">
        ${sources}
      </select></label
    >
    ${sections}
    <button>Konfirmasi & Buat Pesanan</button>
  </form>`;
  return sendPage(call.http, 'Pemetaan belanja', content);
}

async function makeOrders(call: BuyerCall): Promise<Response> {
  const { way, checkout, carts, groupId } = await pendingOf(call);
  const { funding_code } = fieldsOf(call, { funding_code: text(200) });
  const activities = (await activitiesOf(call, call.school.id)).filter(
    (each) => each.funding_code === funding_code,
  );
  for (const { row, chosen } of carts) {
    const items = chosen.map((line) => ({
      id: line.id,
      // No activity has this id, so the refusal says that the source lacks it.
      activity_id:
        activities.find(({ code }) => code === call.input[`activity_${line.id}`])?.id ??
        Number.MAX_SAFE_INTEGER,
    }));
    await mapCart({ ...call, input: { cart_id: row.id, group_id: groupId, funding_code, items } });
  }
  await (way === 'compared' ? checkOutGroup(checkout) : checkOut(checkout, way));
  const made = await ordersOf(call).orderBy('id', 'desc').limit(carts.length).execute();
  const content = html`<p role="status">
      Pesanan ${made.map(({ order_no }) => order_no).join(', ')} berhasil dibuat.
    </p>
    <p>Tutup jendela ini untuk kembali ke aplikasi.</p>`;
  return sendPage(call.http, 'Pesanan dibuat', content);
}

export const mappingRoutes: Route[] = [
  buyerRoute(`GET ${MAPPING_PATH}`, showMapping),
  buyerRoute(`POST ${MAPPING_PATH}`, makeOrders),
];
