// An example order's way from the shelf to the checkout.
import { OWN_COURIER } from '@/shared/domain/orders/couriers';
import { budgetYear, fundingCodeOf } from '../../auth/funding';
import { priceCart, type PricedCart, type SchoolWork } from '../../carts/priced-cart';
import { groupsOf } from '../../comparisons/groups';
import { fromJson } from '../../db/json';
import { withLines, type Order } from '../../orders/order';
import { actorFor, ownerOf, type Actor } from '../../practice/actor';
import type { Story } from './stories';

const NOTE = 'Pesanan contoh dengan data fiktif untuk latihan.';

/** The school has no other cart while it is being seeded. */
async function onlyCart(work: SchoolWork): Promise<PricedCart> {
  return priceCart(work, await work.db.selectFrom('carts').selectAll().executeTakeFirstOrThrow());
}

async function fillCart(work: SchoolWork, school: Actor, story: Story): Promise<number> {
  const { db } = work;
  for (const [name, quantity] of Object.entries(story.goods)) {
    const offers = db.selectFrom('products').select('id').where('merchant_id', '=', story.shop);
    const { id } = await offers.where('name', '=', name).executeTakeFirstOrThrow();
    await school('POST /buyer/carts/add', null, { product_id: id, quantity });
  }
  const { row, lines, quotes } = await onlyCart(work);
  const [courier] = quotes
    .filter(({ code }) => (code === OWN_COURIER) === (story.ownCourier ?? false))
    .sort((a, b) => a.cost - b.cost);
  if (courier)
    await school('POST /buyer/carts/pick-shipping', null, { cart_id: row.id, service: courier.service });

  const activities = await db
    .selectFrom('activities')
    .selectAll()
    .where('school_id', '=', work.school.id)
    .where('fund', '=', story.fund)
    .execute();
  await school('POST /buyer/carts/map', null, {
    cart_id: row.id,
    funding_code: fundingCodeOf(story.fund, budgetYear(work.now)),
    items: lines.map(({ id, product }) => ({
      id,
      activity_id: activities.find(({ category_ids }) => fromJson(category_ids).includes(product.category_id))
        ?.id,
    })),
  });
  return row.id;
}

async function checkOutCompared(
  work: SchoolWork,
  school: Actor,
  cartId: number,
  rival: number,
): Promise<void> {
  await school('POST /buyer/carts/compare/add-group', null, { cart_id: cartId, merchant_id: rival });
  const groups = await groupsOf(work, await onlyCart(work));
  for (const { id, merchant, timeLimit, shippingCost } of groups) {
    const seller = actorFor(work, await ownerOf(work, merchant.id));
    await seller('POST /seller/:id/confirm', id, { time_limit: timeLimit, shipping_cost: shippingCost });
  }
  await school('POST /buyer/carts/compare/checkout', null, {
    cart_id: cartId,
    group_id: groups[0]?.id,
    note: NOTE,
  });
}

export async function purchase(work: SchoolWork, school: Actor, story: Story): Promise<Order> {
  const { db } = work;
  const cartId = await fillCart(work, school, story);
  const carts = [{ id: cartId, note: NOTE }];
  if (story.rival !== undefined) await checkOutCompared(work, school, cartId, story.rival);
  else if (story.steps.includes('bid')) await school('POST /buyer/negotiations/checkout', null, { carts });
  else await school('POST /buyer/carts/checkout', null, { carts });

  // CTH, for "contoh", tells the examples from the trainee's own orders.
  const placed = await db
    .selectFrom('orders')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const renamed = { order_no: placed.order_no.replace('LTH', 'CTH') };
  await db.updateTable('orders').set(renamed).where('id', '=', placed.id).execute();
  return withLines(work, { ...placed, ...renamed });
}
