import { destinationWire } from '../addresses/destination';
import { merchantWire } from '../auth/wire';
import { productWire, saleProblem } from '../catalogue/products';
import { lineNegotiationWire } from '../negotiations/wire';
import { billFor, type CartLine, type PricedCart } from './priced-cart';

const CART_TYPES = { plain: 1, proposed: 2, responded: 3 };

function typeOf({ lines }: PricedCart): number {
  const states = lines.map((line) => line.negotiation?.state);
  if (states.includes('responded')) return CART_TYPES.responded;
  return states.includes('waiting_seller') ? CART_TYPES.proposed : CART_TYPES.plain;
}

export function pricedLineWire({ product, quantity, price, tax }: CartLine, now: Date): object {
  return {
    product_id: product.id,
    product: productWire(product, now),
    quantity,
    price,
    total_price: price * quantity,
    tax_price: tax * quantity,
  };
}

export function cartWire(cart: PricedCart, now: Date): object {
  const { goods, tax, total } = billFor(cart.chosen, cart.shippingCost);
  return {
    id: cart.row.id,
    type: typeOf(cart),
    school_id: cart.row.school_id,
    merchant_id: cart.merchant.id,
    merchant: merchantWire(cart.merchant),
    selected: Number(cart.chosen.length > 0),
    info: { error: cart.chosen.map(({ product }) => saleProblem(product)).find(Boolean) ?? null },
    funding_source: cart.funding,
    customer_address: destinationWire(cart.destination),
    shipping: cart.shipping,
    shipping_list: cart.row.shipping_quoted ? cart.quotes : [],
    cart_items: cart.lines.map((line) => ({
      id: line.id,
      ...pricedLineWire(line, now),
      ...lineNegotiationWire(line.negotiation),
      selected: Number(line.selected),
      quantity_map: line.mappedQuantity,
      activity: line.activity,
    })),
    total_price: goods,
    tax_price: tax,
    shipping_cost: cart.shippingCost,
    grand_price: total,
  };
}
