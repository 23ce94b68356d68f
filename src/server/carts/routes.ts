import { z } from 'zod';
import { quantityProblem } from '@/shared/domain/checkout';
import { MAX_QUANTITY } from '@/shared/domain/order-limits';
import { fundingSourceOf } from '../auth/funding';
import type { Row } from '../db/tables';
import { done } from '../http/answers';
import { found, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { boolean, id, integer, text, validate } from '../http/validation';
import { cartWire, ownCart, priceCart } from './priced-cart';

const UPDATED = 'Keranjang diperbarui';

const quantity = integer(1, MAX_QUANTITY);
const removal = z.object({ type: z.literal('remove') });
const selection = z.object({ type: z.literal('select'), selected: boolean });
const recount = z.object({ type: z.literal('quantity'), quantity });
const itemEdit = z
  .object({ cart_item_id: id })
  .and(z.discriminatedUnion('type', [removal, selection, recount]));
const cartEdit = z.object({ cart_id: id }).and(z.discriminatedUnion('type', [removal, selection]));
const fundingCode = z.union([text(200), z.object({ code: text(200) }).transform(({ code }) => code)]);

function checkQuantity(wanted: number, product: Pick<Row<'products'>, 'min_order' | 'stock'>): void {
  const problem = quantityProblem(wanted, { minOrder: product.min_order, stock: product.stock });
  if (problem) throw invalid('quantity', problem);
}

async function addItem({ db, school, input }: BuyerCall): Promise<object> {
  const form = validate(z.object({ product_id: id, quantity }), input);
  const product = found(
    await db.selectFrom('products').selectAll().where('id', '=', form.product_id).executeTakeFirst(),
    'Produk',
  );
  const cart = await db
    .insertInto('carts')
    .values({ school_id: school.id, merchant_id: product.merchant_id })
    // A no-op update, since "do nothing" would return no row.
    .onConflict((conflict) => conflict.doUpdateSet({ school_id: school.id }))
    .returning('id')
    .executeTakeFirstOrThrow();
  const line = await db
    .insertInto('cart_items')
    .values({ cart_id: cart.id, product_id: product.id, quantity: form.quantity, selected: 1 })
    .onConflict((conflict) =>
      conflict.doUpdateSet((eb) => ({ quantity: eb('quantity', '+', form.quantity), selected: 1 })),
    )
    .returning('quantity')
    .executeTakeFirstOrThrow();
  checkQuantity(line.quantity, product);
  return done('Produk ditambahkan ke keranjang');
}

async function updateItem({ db, school, input }: BuyerCall): Promise<object> {
  const edit = validate(itemEdit, input);
  const limits = await db
    .selectFrom('cart_items')
    .innerJoin('carts', 'carts.id', 'cart_id')
    .innerJoin('products', 'products.id', 'product_id')
    .select(['min_order', 'stock'])
    .where('cart_items.id', '=', edit.cart_item_id)
    .where('school_id', '=', school.id)
    .executeTakeFirst();
  const product = found(limits, 'Barang di keranjang');

  if (edit.type === 'remove') {
    await db.deleteFrom('cart_items').where('id', '=', edit.cart_item_id).execute();
    return done(UPDATED);
  }
  if (edit.type === 'quantity') checkQuantity(edit.quantity, product);
  const change = edit.type === 'quantity' ? { quantity: edit.quantity } : { selected: Number(edit.selected) };
  await db.updateTable('cart_items').set(change).where('id', '=', edit.cart_item_id).execute();
  return done(UPDATED);
}

export const cartRoutes: Route[] = [
  buyerRoute('GET /buyer/carts', async (call) => {
    const { db, school } = call;
    const rows = await db
      .selectFrom('carts')
      .selectAll()
      .where('school_id', '=', school.id)
      .orderBy('id')
      .execute();
    return Promise.all(rows.map(async (row) => cartWire(await priceCart(call, row))));
  }),
  buyerRoute('POST /buyer/carts/add', addItem),
  buyerRoute('POST /buyer/carts/update-item', updateItem),

  buyerRoute('POST /buyer/carts/update-cart', async (call) => {
    const edit = validate(cartEdit, call.input);
    const cart = await ownCart(call, edit.cart_id);
    if (edit.type === 'remove') await call.db.deleteFrom('carts').where('id', '=', cart.id).execute();
    else
      await call.db
        .updateTable('cart_items')
        .set({ selected: Number(edit.selected) })
        .where('cart_id', '=', cart.id)
        .execute();
    return done(UPDATED);
  }),

  buyerRoute('GET /buyer/carts/refresh-shipping', async ({ db, school }) => {
    await db.updateTable('carts').set({ shipping_quoted: 1 }).where('school_id', '=', school.id).execute();
    return done('Pilihan pengiriman diperbarui');
  }),

  buyerRoute('POST /buyer/carts/pick-shipping', async (call) => {
    const { cart_id, service } = validate(z.object({ cart_id: id, service: text(200) }), call.input);
    const { quotes } = await priceCart(call, await ownCart(call, cart_id));
    if (!quotes.some((quote) => quote.service === service)) {
      throw invalid('service', 'Layanan pengiriman ini tidak tersedia.');
    }
    await call.db
      .updateTable('carts')
      .set({ shipping_service: service, shipping_quoted: 1 })
      .where('id', '=', cart_id)
      .execute();
    return done('Pengiriman dipilih');
  }),

  buyerRoute('POST /buyer/carts/update-funding', async (call) => {
    const form = validate(z.object({ cart_id: id, funding_source: fundingCode }), call.input);
    const cart = await ownCart(call, form.cart_id);
    const source = fundingSourceOf(form.funding_source, call.now);
    if (!source) throw invalid('funding_source', 'Sumber dana ini tidak tersedia untuk sekolah Anda.');
    await call.db.updateTable('carts').set({ funding_code: source.code }).where('id', '=', cart.id).execute();
    return done('Sumber dana dipilih');
  }),
];
