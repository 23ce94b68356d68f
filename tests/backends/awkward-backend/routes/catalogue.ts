import { findRow, type Data, type Row } from '../data';
import { barePage, named, noSuch, type Area, type Context, type Handler } from '../route';

const listed = ({ products }: Data): Row[] => products.filter(({ status }) => status !== 'archived');

/** A page of the products whose fields have these values. An empty value asks nothing. */
function productsWith(wanted: (context: Context) => Record<string, string | null>): Handler {
  return (context) => {
    const filters = Object.entries(wanted(context));
    const found = named(context.request, listed(context.data)).filter((product) =>
      filters.every(([field, value]) => !value || String(product[field]) === value),
    );
    return barePage(context.request, found, 30);
  };
}

export const catalogue: Area = {
  access: 'public',
  routes: {
    'GET /ping': () => ({ body: 'pong' }),
    'GET /public/home': ({ data }) => ({
      json: [
        {
          categories: data.categories,
          merchants: [data.shop],
          products: listed(data).slice(0, 12),
          promos: null,
        },
      ],
    }),
    'GET /public/products/reviews/{id}': ({ data, id }) => ({
      json: data.productReviews.filter((review) => review.product_id === id),
    }),
    'POST /public/productreview/merchant/{id}': () => ({ json: { status: 'success', result: [] } }),
    'GET /public/products/discussions/{id}': () => ({ json: { data: null } }),
    'GET /public/flashsale/product/{id}': ({ id }) => ({
      json: id === '12' ? { price: '27000.00', ends_at: '2036-01-01 00:00:00' } : [],
    }),
    'GET /public/products': productsWith(({ request }) => ({
      product_category_id: request.query.get('cat'),
    })),
    'GET /public/products/search': productsWith(({ request }) => ({
      merchant_id: request.query.get('merchant_id'),
    })),
    'GET /public/products/category/{id}': productsWith(({ id }) => ({ product_category_id: id })),
    'GET /public/products/merchant/{id}': productsWith(({ id, request }) => ({
      merchant_id: id,
      merchant_storage_id: request.query.get('etalase'),
    })),
    'GET /public/search/suggestion': ({ request, data }) => ({
      json: {
        merchants: named(request, [data.shop, ...data.otherShops]),
        products: named(request, listed(data))
          .slice(0, 5)
          .map(({ id, name, slug, merchant_name, image }) => ({ id, name, slug, merchant_name, image })),
      },
    }),
    'GET /public/products/{id}': ({ id, data }) => {
      const product = findRow(listed(data), id);
      return product ? { json: product } : noSuch('Product', id);
    },
    'GET /public/product-categories': ({ request, data }) => ({
      json: request.query.has('parent') ? [] : data.categories,
    }),
    'GET /public/payment-methods': ({ data }) => ({ json: data.paymentMethods }),
  },
};
