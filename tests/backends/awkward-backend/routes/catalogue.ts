import { findRow } from '../data';
import { noSuch, simplePage, type Area } from '../route';

export const catalogue: Area = {
  access: 'public',
  routes: {
    'GET /ping': () => ({ body: 'pong' }),
    'GET /public/home': ({ data }) => ({
      json: [{ categories: data.categories, merchants: [data.shop], products: data.products, promos: null }],
    }),
    'GET /public/products/reviews/{id}': () => ({ json: [] }),
    'POST /public/productreview/merchant/{id}': () => ({ json: { status: 'success', result: [] } }),
    'GET /public/products/discussions/{id}': () => ({ json: { data: null } }),
    'GET /public/flashsale/product/{id}': ({ id }) => ({
      json: id === '12' ? { price: '27000.00', ends_at: '2036-01-01 00:00:00' } : [],
    }),
    'GET /public/products': ({ request, data }) => {
      const words = request.query.get('q')?.toLowerCase() ?? '';
      const category = request.query.get('cat');
      const found = data.products.filter(
        (product) =>
          String(product.name).toLowerCase().includes(words) &&
          (category === null || String(product.product_category_id) === category),
      );
      return simplePage(request, found, 20);
    },
    'GET /public/products/{id}': ({ id, data }) => {
      const product = findRow(data.products, id);
      return product ? { json: product } : noSuch('Product', id);
    },
    'GET /public/product-categories': ({ request, data }) => ({
      json: request.query.has('parent') ? [] : data.categories,
    }),
    'GET /public/payment-methods': () => ({
      json: {
        status: 'success',
        message: null,
        result: [{ id: '2', name: 'Virtual Account Uji', info: [] }],
      },
    }),
  },
};
