// The seller's shop, products and etalase. Each write insists on what the reference calls required.
import { findRow, nextId, type Data, type Row } from '../data';
import { barePage, invalid, ok, requiring, upload, withRow, type Area, type Context } from '../route';

const SHOP_FIELDS = `name email province_id city_id district_id village_id postal_code longitude latitude couriers
  is_umkm business_category type seller_type documents bank_account signature`;
const PRODUCT_FIELDS = `kind name description product_category_id price price_zone_1 price_zone_2 price_zone_3
  price_zone_4 price_zone_5 wholesales discount taxed qty_available weight is_secondhand with_shipping_cost is_umkm
  is_domestic availability_status dimension min_order is_kemdikbud`;

const PRODUCT_STATUSES = ['available', 'unavailable', 'archived'];

const BOOKS = [
  { id: 'bk-1', isbn: null, title: 'Matematika Uji, Buku Guru', prices: [] },
  { id: 'bk-2', isbn: '978-602-0000-00-8', title: 'Matematika Uji', prices: [] },
];

export const shopOf = ({ shop, shopDetails }: Data): Row => ({ ...shop, ...shopDetails });

const saveShop = requiring(SHOP_FIELDS, ({ data, input }) => {
  Object.assign(data.shopDetails, input, { status: 'active' });
  return { json: shopOf(data) };
});

function saveProduct(product: Row, context: Context) {
  const fields = context.input.kind === 'Buku' ? `${PRODUCT_FIELDS} isbn catalogue_id` : PRODUCT_FIELDS;
  return requiring(fields, ({ data, input }) => {
    // The reference's products have no SKU of the seller's choosing.
    Object.assign(product, input, { sku: product.sku ?? null, price: Number(input.price).toFixed(2) });
    if (!data.products.includes(product)) data.products.push(product);
    return ok();
  })(context);
}

export const shop: Area = {
  access: 'seller',
  routes: {
    'GET /seller/merchants': ({ data }) => ({
      json: [{ id: 1, user_id: data.sellerUser.id, merchant_id: String(data.shop.id) }],
    }),
    'GET /seller/merchants/{id}': withRow(
      (data) => [shopOf(data)],
      (row) => ({ json: row }),
    ),
    'POST /seller/merchants': saveShop,
    'PUT /seller/merchants/{id}': saveShop,
    'POST /seller/merchants/status': requiring('status', ({ data, input }) => {
      data.shopDetails.status = input.status;
      return ok();
    }),
    'POST /seller/upload': upload('file type'),

    // A listed product has only these fields.
    'GET /seller/products': ({ data, request }) => {
      const words = request.query.get('q')?.toLowerCase() ?? '';
      const wanted = request.query.get('status');
      const rows = data.products
        .map(({ id, kind, name, price, qty_available, taxed, status = 'available' }) => ({
          ...{ id, kind, name, price, qty_available, taxed, status },
          availability_status: 'Tersedia',
        }))
        .filter(
          (row) => String(row.name).toLowerCase().includes(words) && (!wanted || row.status === wanted),
        );
      return barePage(request, rows, 10);
    },
    // It searches titles only.
    'GET /seller/products/book/search': ({ request }) => ({
      json: BOOKS.filter(({ title }) => title.includes(request.query.get('q') ?? '')),
    }),
    'GET /seller/products/{id}': withRow(
      (data) => data.products,
      (product) => ({ json: { status: 'available', availability_status: 'Tersedia', ...product } }),
    ),
    'POST /seller/products': (context) =>
      saveProduct(
        {
          id: nextId(context.data.products),
          merchant_id: context.data.shop.id,
          merchant_name: context.data.shop.name,
        },
        context,
      ),
    'PUT /seller/products/{id}': withRow((data) => data.products, saveProduct),
    'PUT /seller/products/{id}/status': requiring(
      'status',
      withRow(
        (data) => data.products,
        (product, { input }) => {
          if (!PRODUCT_STATUSES.includes(String(input.status)))
            return invalid('status', 'The selected status is invalid.');
          product.status = input.status;
          return { status: 204 };
        },
      ),
    ),
    'GET /seller/products/{id}/discussion': ({ request, data, id }) =>
      barePage(
        request,
        data.discussions.filter((question) => question.product_id === id),
        10,
      ),
    'POST /seller/products/{id}/discussion-reply': withRow(
      (data) => data.discussions,
      (question, { input }) => {
        const earlier = (question.merchant_discuss_replies ?? []) as Row[];
        question.merchant_discuss_replies = [
          ...earlier,
          { id: nextId(earlier), school_id: null, message: input.message },
        ];
        return ok();
      },
    ),

    'GET /seller/merchant-storages': ({ data }) => ({ json: data.storages }),
    'POST /seller/merchant-storages': requiring('name', ({ data, input }) => {
      data.storages.push({ id: nextId(data.storages), name: input.name });
      return { status: 201, json: data.storages.at(-1) };
    }),
    'PUT /seller/merchant-storages/{id}': requiring(
      'name',
      withRow(
        (data) => data.storages,
        (storage, { input }) => ({ json: Object.assign(storage, { name: input.name }) }),
      ),
    ),
    'DELETE /seller/merchant-storages/{id}': ({ data, id }) => {
      const gone = findRow(data.storages, id);
      data.storages = data.storages.filter((storage) => storage !== gone);
      return { body: '1' };
    },
  },
};
