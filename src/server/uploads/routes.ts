import { z } from 'zod';
import { FILE_MISSING, MEDIA_TYPES } from '@/shared/domain/file-rules';
import { ORDER_ACTIONS } from '@/shared/domain/orders/order-actions';
import { FILE_REQUIRED } from '@/shared/domain/orders/order-changes';
import { done } from '../http/answers';
import { Refusal } from '../http/errors';
import { buyerRoute, userRoute, type Route } from '../http/route';
import { id, validate } from '../http/validation';
import { requireStatus } from '../orders/move-order';
import { orderIdsOf, ownOrder } from '../orders/order';
import { saveUpload } from './uploads';

const UPLOADED_DURING = { bast: ORDER_ACTIONS.buyer.openBast, payment: ORDER_ACTIONS.buyer.pay };

const uploadForm = z.object({ id, type: z.enum(['bast', 'payment']), file: z.file(FILE_REQUIRED) });

export const uploadRoutes: Route[] = [
  buyerRoute('POST /buyer/upload-order', async (call) => {
    const { type, file, ...form } = validate(uploadForm, call.input);
    const order = await ownOrder(call, form.id);
    requireStatus(order, UPLOADED_DURING[type]);
    const resource = await saveUpload(call, order, type, 'file', file);
    return done('Berkas diunggah', { resource });
  }),

  userRoute('GET /static/uploads/:file', async (call) => {
    const upload = await call.db
      .selectFrom('uploads')
      .select(['kind', 'bytes'])
      .where('resource', '=', `uploads/${call.params.file ?? ''}`)
      .where('order_id', 'in', orderIdsOf(call))
      .executeTakeFirst();
    if (!upload) throw new Refusal(404, FILE_MISSING);
    return call.http.body(upload.bytes, 200, { 'Content-Type': MEDIA_TYPES[upload.kind] });
  }),
];
