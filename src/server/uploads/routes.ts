import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { checkFile, MEDIA_TYPES } from '@/shared/domain/file-rules';
import { ORDER_ACTIONS } from '@/shared/domain/order-actions';
import { safeFileName } from '@/shared/domain/text';
import { done } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { buyerRoute, userRoute, type Route } from '../http/route';
import { id, validate } from '../http/validation';
import { requireStatus } from '../orders/move-order';
import { ordersOf, ownOrder } from '../orders/order';

const UPLOAD_TYPES = {
  bast: { purpose: 'photo', during: ORDER_ACTIONS.buyer.openBast },
  payment: { purpose: 'proof', during: ORDER_ACTIONS.buyer.pay },
} as const;

const uploadForm = z.object({ id, type: z.enum(['bast', 'payment']), file: z.file('File wajib di isi') });

export const uploadRoutes: Route[] = [
  buyerRoute('POST /buyer/upload-order', async (call) => {
    const { type, file, ...form } = validate(uploadForm, call.input);
    const order = await ownOrder(call, form.id);
    requireStatus(order, UPLOAD_TYPES[type].during);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const verdict = checkFile(bytes, UPLOAD_TYPES[type].purpose);
    if (!verdict.ok) throw invalid('file', verdict.message);

    const { kind } = verdict;
    const resource = `uploads/${randomUUID()}.${kind === 'jpeg' ? 'jpg' : kind}`;
    await call.db
      .insertInto('uploads')
      .values({
        resource,
        order_id: order.id,
        type,
        kind,
        name: safeFileName(file.name),
        created_at: call.now.toISOString(),
        bytes,
      })
      .execute();
    return done('Berkas diunggah', { resource });
  }),

  userRoute('GET /static/uploads/:file', async (call) => {
    const upload = await call.db
      .selectFrom('uploads')
      .select(['kind', 'bytes'])
      .where('resource', '=', `uploads/${call.params.file ?? ''}`)
      .where('order_id', 'in', ordersOf(call).clearSelect().select('id').$castTo<{ id: number }>())
      .executeTakeFirst();
    if (!upload) throw new Refusal(404, 'Berkas tidak tersedia atau belum diunggah');
    return call.http.body(upload.bytes, 200, { 'Content-Type': MEDIA_TYPES[upload.kind] });
  }),
];
