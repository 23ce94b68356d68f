import { z } from 'zod';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { updateRows } from '@/sqlite/rows';
import { ownCart, priceCart } from '../carts/priced-cart';
import { groupsOf } from '../comparisons/groups';
import { fromJson } from '../db/json';
import { done } from '../http/answers';
import { foundAmong, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { distinct, id, optional, text, validate } from '../http/validation';
import { activitiesOf, overBudget } from './activities';
import { plannedSpending, setFunding } from './mapping';

const mappingForm = z.object({
  cart_id: id,
  group_id: optional(id),
  funding_code: text(200),
  items: distinct(z.object({ id, activity_id: id })),
});

export async function mapCart(call: BuyerCall): Promise<object> {
  const { cart_id, group_id, funding_code, items } = validate(mappingForm, call.input);
  const cart = await priceCart(call, await ownCart(call, cart_id));
  // A budget may fit only the cheaper shop of a comparison. Checkout tests it again at the ordered prices.
  const { lines: chosen, shippingCost } =
    group_id === null
      ? { lines: cart.chosen, shippingCost: cart.shippingCost }
      : foundAmong(await groupsOf(call, cart), group_id, 'Toko pembanding');
  await setFunding(call, cart.row, funding_code, 'funding_code');
  if (chosen.length === 0) throw invalid('items', CHECKOUT_MESSAGES.nothingSelected);
  if (items.length !== chosen.length) throw invalid('items', CHECKOUT_MESSAGES.mappingDiffers);

  const activities = await activitiesOf(call, call.school.id);
  const lines = chosen.map((line) => {
    const index = items.findIndex((item) => item.id === line.id);
    if (index < 0) throw invalid('items', CHECKOUT_MESSAGES.mappingDiffers);
    const activity = activities.find((known) => known.id === items[index]?.activity_id);
    if (activity?.funding_code !== funding_code) {
      throw invalid(
        `items.${index}.activity_id`,
        'Kegiatan ini tidak ada dalam RKAS untuk sumber dana yang dipilih.',
      );
    }
    return { ...line, activityId: activity.id };
  });
  const problem = overBudget(plannedSpending(lines, shippingCost ?? 0), activities);
  if (problem) throw invalid('items', problem);

  for (const line of lines) {
    const mapped = { activity_id: line.activityId, quantity_map: line.quantity };
    await updateRows(call.db, 'cart_items', { id: line.id }, mapped);
  }
  return done('Mapping belanja disimpan');
}

export const budgetRoutes: Route[] = [
  buyerRoute('GET /buyer/rkas/activities', async (call) =>
    (await activitiesOf(call, call.school.id)).map(({ fund, category_ids, ...activity }) => ({
      ...activity,
      category_ids: fromJson(category_ids),
    })),
  ),
  buyerRoute('POST /buyer/carts/map', mapCart),
];
