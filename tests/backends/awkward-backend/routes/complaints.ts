import type { Row } from '../data';
import { noSuch, type Area, type Context } from '../route';
import { move } from './orders';

const ofOrder = ({ data, id }: Context): Row | undefined =>
  data.complaints.find((complaint) => complaint.customer_order_id === id);

/** The opening message is not repeated in the history, and an order without a complaint is a 404. */
export const buyerComplaints: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/complains': ({ data }) => ({ json: data.complaints }),
    'GET /buyer/complains/{id}/details': (context) => {
      const complaint = ofOrder(context);
      return complaint ? { json: complaint } : noSuch('MerchantComplain', context.id);
    },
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
          created_at: '2026-11-12 09:00:00',
          merchant_complain_histories: null,
        });
        return {};
      },
    ),
    'POST /buyer/complains/{id}/reply': ({ data, id, input }) => {
      const complaint = data.complaints.find((each) => String(each.id) === id);
      if (!complaint) return noSuch('MerchantComplain', id);
      const earlier = (complaint.merchant_complain_histories ?? []) as Row[];
      complaint.merchant_complain_histories = [...earlier, { role: 'customer', message: input.message }];
      return { json: { code: 200, message: 'Terkirim' } };
    },
  },
};
