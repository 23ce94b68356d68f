// The shops as a school sees them.
import { findRow, nextId, now, type Data, type Row } from '../data';
import { barePage, invalid, named, ok, requiring, withRow, type Area } from '../route';
import { shopOf } from './shop';

const allShops = (data: Data): Row[] => [shopOf(data), ...data.otherShops];

export const shops: Area = {
  access: 'public',
  routes: {
    'GET /public/merchants': ({ request, data }) => barePage(request, named(request, allShops(data)), 20),
    'GET /public/merchants/{id}': withRow(allShops, (shop) => ({ json: shop })),
    'GET /public/merchants/{id}/reviews': ({ data, id }) => ({
      json: data.shopReviews.filter((review) => String(review.merchant_id) === id),
    }),
    'GET /public/merchant-storages/{id}': ({ data, id }) => ({
      json: id === String(data.shop.id) ? data.storages : [],
    }),
  },
};

export const following: Area = {
  access: 'buyer',
  routes: {
    // A row names its shop by id alone.
    'GET /buyer/favourite/merchant': ({ data }) => ({ json: data.followedShops }),
    'POST /buyer/favourite/merchant': requiring('merchant_id', ({ data, input }) => {
      const merchant_id = Number(input.merchant_id);
      if (!findRow(allShops(data), merchant_id))
        return invalid('merchant_id', 'The selected merchant id is invalid.');
      const rows = data.followedShops;
      if (!rows.some((row) => row.merchant_id === merchant_id))
        rows.push({
          id: Math.max(801, nextId(rows)),
          merchant_id,
          school_id: data.buyer.school_id,
          created_at: now(),
        });
      return ok();
    }),
    // The reference does not say whose id this is, so both the row's and the shop's are taken.
    'DELETE /buyer/favourite/merchant/{id}': ({ data, id }) => {
      data.followedShops = data.followedShops.filter(
        (row) => ![row.id, row.merchant_id].includes(Number(id)),
      );
      return ok();
    },
  },
};
