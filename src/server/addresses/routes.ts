// A school's address book.
import * as rules from '@/shared/domain/account/address-rules';
import { deleteRows, updateRows } from '@/sqlite/rows';
import { cartsOf, ownCart } from '../carts/priced-cart';
import { toJson } from '../db/json';
import type { Row } from '../db/tables';
import { done } from '../http/answers';
import { foundAmong, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { boolean, fieldsOf, id, optional, phone, text, validate } from '../http/validation';
import { addressOf, placeForm, postalCode } from '../regions/address';
import { asDestination, destinationOf, destinationWire } from './destination';

const addressForm = placeForm.extend({
  label: text(rules.MAX_ADDRESS_LABEL).refine(rules.isAddressLabel, rules.LABEL_PROBLEM),
  name: text(rules.MAX_RECIPIENT),
  phone,
  postal_code: optional(postalCode),
  is_main_address: optional(boolean),
});

function bookOf({ db, school }: BuyerCall): Promise<Row<'addresses'>[]> {
  const book = db.selectFrom('addresses').selectAll().where('school_id', '=', school.id);
  return book.orderBy('is_main', 'desc').orderBy('id').execute();
}

async function ownAddressId(call: BuyerCall, wanted: number): Promise<number> {
  return foundAmong(await bookOf(call), wanted, 'Alamat').id;
}

async function save(call: BuyerCall, addressId?: number): Promise<object> {
  const { db, school } = call;
  const form = validate(addressForm, call.input);
  const values = {
    ...{ school_id: school.id, label: form.label, name: form.name, phone: form.phone },
    address: toJson(await addressOf(form)),
    is_main: Number(form.is_main_address),
  };
  if (values.is_main) await updateRows(db, 'addresses', { school_id: school.id }, { is_main: 0 });
  const saved = await db
    .insertInto('addresses')
    .values({ id: addressId, ...values })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .returningAll()
    .executeTakeFirstOrThrow();
  return done('Alamat disimpan', destinationWire(asDestination(saved)));
}

/** A cart that the change sends elsewhere loses its courier and its quotes, which were for the old place. */
function redirecting(endpoint: Route['endpoint'], change: (call: BuyerCall) => Promise<object>): Route {
  return buyerRoute(endpoint, async (call) => {
    const places = async (): Promise<Map<number, string>> => {
      const byCart = new Map<number, string>();
      for (const cart of await cartsOf(call).execute()) {
        byCart.set(cart.id, JSON.stringify((await destinationOf(call, cart))?.address ?? null));
      }
      return byCart;
    };
    const before = await places();
    const answer = await change(call);
    const moved = [...(await places())].flatMap(([cartId, place]) =>
      place === before.get(cartId) ? [] : cartId,
    );
    await updateRows(call.db, 'carts', { id: moved }, { shipping_service: null, shipping_quoted: 0 });
    return answer;
  });
}

export const addressRoutes: Route[] = [
  buyerRoute('GET /buyer/addresses', async (call) =>
    (await bookOf(call)).map(asDestination).map(destinationWire),
  ),
  redirecting('POST /buyer/addresses', async (call) => {
    if ((await bookOf(call)).length >= rules.MAX_ADDRESSES) {
      throw invalid('label', `Paling banyak ${rules.MAX_ADDRESSES} alamat. Hapus yang tidak dipakai.`);
    }
    return save(call);
  }),
  redirecting('PUT /buyer/addresses/:id', async (call) => save(call, await ownAddressId(call, call.pathId))),
  redirecting('DELETE /buyer/addresses/:id', async ({ db, pathId, school }) => {
    await deleteRows(db, 'addresses', { id: pathId, school_id: school.id });
    return done('Alamat dihapus');
  }),

  redirecting('POST /buyer/carts/pick-address', async (call) => {
    const form = fieldsOf(call, { cart_id: id, address_id: id });
    const cart = await ownCart(call, form.cart_id);
    const address_id = await ownAddressId(call, form.address_id);
    await updateRows(call.db, 'carts', { id: cart.id }, { address_id });
    return done('Alamat tujuan dipilih');
  }),
];
