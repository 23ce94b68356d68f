import { findRow, type Row } from '../data';
import { noSuch, ok, requiring, withRow, type Area, type Handler } from '../route';
import { move } from './orders';

/** The opening message is not repeated in the history, and an order without a complaint is a 404. */
const details: Handler = ({ data, id }) => {
  const complaint = data.complaints.find((each) => each.customer_order_id === id);
  return complaint ? { json: complaint } : noSuch('MerchantComplain', id);
};

function saying(role: string, status = 'waiting_merchant'): Handler {
  return requiring(
    'message',
    withRow(
      (data) => data.complaints,
      (complaint, { data, input }) => {
        const earlier = (complaint.merchant_complain_histories ?? []) as Row[];
        Object.assign(complaint, {
          status,
          merchant_complain_histories: [...earlier, { role, message: input.message }],
        });
        if (status === 'done')
          findRow(data.orders, complaint.customer_order_id)!.purchase_status = 'complaint_closed';
        return ok('Terkirim');
      },
    ),
  );
}

export const buyerComplaints: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/complains': ({ data }) => ({ json: data.complaints }),
    'GET /buyer/complains/{id}/details': details,
    'POST /buyer/complains/{id}': move(
      ['delivered'],
      'complained',
      'Komplain diajukan',
      ({ data, id, input }) => {
        data.complaints.push({
          ...input,
          id: 70,
          customer_order_id: id,
          status: 'waiting_merchant',
          from: 'buyer',
          school: data.buyer.school,
          created_at: '2026-11-12 09:00:00',
          merchant_complain_histories: null,
        });
        return {};
      },
    ),
    'POST /buyer/complains/{id}/reply': saying('customer'),
    'POST /buyer/complains/{id}/close': saying('customer', 'done'),
  },
};

/** The reference gives the seller no list. */
export const sellerComplaints: Area = {
  access: 'seller',
  routes: {
    'GET /seller/complains/{id}/details': details,
    'POST /seller/complains/{id}/reply': saying('merchant', 'waiting_customer'),
    'POST /seller/complains/{id}/close': saying('merchant', 'done'),
  },
};
