import { z } from 'zod';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { MAX_QUANTITY } from '@/shared/domain/orders/order-limits';
import { updateRows } from '@/sqlite/rows';
import { setFunding } from '../budgets/mapping';
import { packageLines } from '../catalogue/packages';
import { anyProductOf } from '../catalogue/products';
import { done } from '../http/answers';
import { found, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { boolean, fieldsOf, id, integer, text, validate } from '../http/validation';
import { addLine, removeLines, requireFreeQuantity } from './lines';
import { cartsOf, ownCart, priceCart } from './priced-cart';
import { cartWire } from './wire';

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

async function updateItem(call: BuyerCall): Promise<object> {
  const { db, school } = call;
  const edit = validate(itemEdit, call.input);
  const stored = await db
    .selectFrom('cart_items')
    .innerJoin('carts', 'carts.id', 'cart_id')
    .innerJoin('products', 'products.id', 'product_id')
    .select(['cart_items.id', 'name', 'quantity', 'min_order', 'stock'])
    .where('cart_items.id', '=', edit.cart_item_id)
    .where('school_id', '=', school.id)
    .executeTakeFirst();
  const line = found(stored, 'Barang di keranjang');

  if (edit.type === 'remove') {
    await removeLines(call, [line]);
    return done(UPDATED);
  }
  if (edit.type === 'quantity') {
    if (edit.quantity !== line.quantity) await requireFreeQuantity(call, line.id, line.name);
    const problem = quantityProblem(edit.quantity, { minOrder: line.min_order, stock: line.stock });
    if (problem) throw invalid('quantity', problem);
  }
  const change = edit.type === 'quantity' ? { quantity: edit.quantity } : { selected: Number(edit.selected) };
  await updateRows(db, 'cart_items', { id: line.id }, change);
  return done(UPDATED);
}

export const cartRoutes: Route[] = [
  buyerRoute('GET /buyer/carts', async (call) => {
    const rows = await cartsOf(call).execute();
    return Promise.all(rows.map(async (row) => cartWire(await priceCart(call, row), call.now)));
  }),

  buyerRoute('POST /buyer/carts/add', async (call) => {
    const form = fieldsOf(call, { product_id: id, quantity });
    const problem = await addLine(call, await anyProductOf(call, form.product_id), form.quantity);
    if (problem) throw invalid('quantity', problem);
    return done('Produk ditambahkan ke keranjang');
  }),

  buyerRoute('POST /buyer/carts/add-package', async (call) => {
    const { package_id } = fieldsOf(call, { package_id: id });
    const lines = await packageLines(call, package_id);
    found(lines[0], 'Paket');
    for (const line of lines) {
      const problem = await addLine(call, line.product, line.quantity);
      if (problem) throw invalid('package_id', `${line.product.name}: ${problem}`);
    }
    return done('Paket ditambahkan ke keranjang');
  }),

  buyerRoute('POST /buyer/carts/update-item', updateItem),

  buyerRoute('POST /buyer/carts/update-cart', async (call) => {
    const edit = validate(cartEdit, call.input);
    const cart = await ownCart(call, edit.cart_id);
    if (edit.type === 'remove') await removeLines(call, (await priceCart(call, cart)).lines);
    else await updateRows(call.db, 'cart_items', { cart_id: cart.id }, { selected: Number(edit.selected) });
    return done(UPDATED);
  }),

  buyerRoute('GET /buyer/carts/refresh-shipping', async ({ db, school }) => {
    await updateRows(db, 'carts', { school_id: school.id }, { shipping_quoted: 1 });
    return done('Pilihan pengiriman diperbarui');
  }),

  buyerRoute('POST /buyer/carts/pick-shipping', async (call) => {
    const { cart_id, service } = fieldsOf(call, { cart_id: id, service: text(200) });
    const { quotes } = await priceCart(call, await ownCart(call, cart_id));
    if (!quotes.some((quote) => quote.service === service)) {
      throw invalid('service', 'Layanan pengiriman ini tidak tersedia.');
    }
    await updateRows(call.db, 'carts', { id: cart_id }, { shipping_service: service, shipping_quoted: 1 });
    return done('Pengiriman dipilih');
  }),

  buyerRoute('POST /buyer/carts/update-funding', async (call) => {
    const form = fieldsOf(call, { cart_id: id, funding_source: fundingCode });
    await setFunding(call, await ownCart(call, form.cart_id), form.funding_source, 'funding_source');
    return done('Sumber dana dipilih');
  }),
];
