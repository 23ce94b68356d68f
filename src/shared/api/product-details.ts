import { ownZonePrice, PRICED_ZONES } from '../domain/buying/pricing';
import { PRODUCT_KINDS } from '../domain/buying/product-rules';
import type { ProductDetails } from './products';
import type { OwnProduct } from './shapes/product';

export const BLANK_PRODUCT: ProductDetails = {
  kind: 'Non Buku',
  name: '',
  sku: '',
  description: '',
  categoryId: '',
  showcaseId: null,
  images: [],
  price: 0,
  zonePrices: { '1': null, '2': null, '3': null, '4': null, '5': null, '5a': null, '5b': null },
  wholesales: [],
  taxed: true,
  stock: 0,
  minOrder: 1,
  unit: '',
  weight: 0,
  dimension: null,
  isbn: '',
  brand: '',
  warranty: '',
  withShippingCost: false,
  isUmkm: false,
  isDomestic: false,
  isSecondhand: false,
  untouched: {},
};

/** What to send so that a product stays as it is. An edit replaces the whole product. */
export function detailsOf(product: OwnProduct): ProductDetails {
  const { prices, dimension } = product;
  const zones = PRICED_ZONES.map((zone) => [zone, prices && ownZonePrice(prices, zone)] as const);
  return {
    kind: PRODUCT_KINDS.find((kind) => kind === product.kind) ?? 'Non Buku',
    name: product.name,
    sku: product.sku ?? '',
    description: product.description ?? '',
    categoryId: product.categoryId ?? '',
    showcaseId: product.showcaseId,
    images: product.images.map((resource) => ({ resource })),
    price: prices?.price ?? 0,
    zonePrices: { ...BLANK_PRODUCT.zonePrices, ...Object.fromEntries(zones) },
    wholesales: prices?.wholesales ?? [],
    taxed: product.taxed,
    stock: product.stock ?? 0,
    minOrder: product.minOrder,
    unit: product.unit ?? '',
    weight: product.weight ?? 0,
    dimension: dimension && { l: dimension.l ?? 0, w: dimension.w ?? 0, h: dimension.h ?? 0 },
    isbn: product.isbn ?? '',
    brand: product.brand,
    warranty: product.warranty ?? '',
    withShippingCost: product.withShippingCost,
    isUmkm: product.isUmkm,
    isDomestic: product.isDomestic,
    isSecondhand: product.isSecondhand,
    untouched: product.untouched,
  };
}
