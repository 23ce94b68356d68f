import type { Content } from 'pdfmake/interfaces';
import { letter, type Letter } from '@/pdf/page';
import { renderPdf } from '@/pdf/render';
import { dayOf } from '@/shared/domain/dates';
import { FILE_MISSING, MEDIA_TYPES } from '@/shared/domain/file-rules';
import { DOCUMENTS, visibleDocuments, type DocumentKind } from '@/shared/domain/orders/order-documents';
import type { Work } from '../db/tables';
import { found, Refusal } from '../http/errors';
import { buyerRoute, userRoute, type Call, type Route, type UserCall } from '../http/route';
import { ordersOf, withLines, type Order } from '../orders/order';
import { activityLogContent } from './activity-log';
import { bastContent, bastPreviewContent } from './bast';
import { cancellationContent } from './cancellation';
import { comparisonContent } from './comparison';
import { invoiceContent, proformaContent } from './invoice';
import { negotiationContent } from './negotiation';
import { numberIn, type Series } from './parts';
import { purchaseOrderContent } from './purchase-order';
import { receiptContent } from './receipt';

interface Template {
  /** Without a series, the document carries the order's own number. */
  series?: Series;
  content: (order: Order, work: Work) => Content[] | Promise<Content[]>;
}

const TEMPLATES: Record<DocumentKind, Template> = {
  comparison: { content: comparisonContent },
  negotiation: { content: negotiationContent },
  draftPo: { content: purchaseOrderContent },
  po: { content: purchaseOrderContent },
  bastPreview: { content: bastPreviewContent },
  bast: { series: 'BAST', content: bastContent },
  proforma: { series: 'INV', content: proformaContent },
  invoice: { series: 'INV', content: invoiceContent },
  receipt: { series: 'KWI', content: receiptContent },
  closing: { content: cancellationContent },
};

async function practicePdf(
  { http, now }: Call,
  fileName: string,
  document: Pick<Letter, 'title' | 'number' | 'content'>,
): Promise<Response> {
  const definition = letter({ ...document, createdAt: now, mark: 'LATIHAN' });
  return http.body(await renderPdf(definition), 200, {
    'Content-Type': MEDIA_TYPES.pdf,
    'Content-Disposition': `inline; filename="${fileName}.pdf"`,
  });
}

async function orderDocument(call: UserCall): Promise<Response> {
  const { params, input, user } = call;
  const role = user.school_id === null ? 'seller' : 'buyer';
  if ((input.user ?? role) !== role)
    throw new Refusal(403, 'Dokumen ini diminta untuk jenis akun yang lain.');
  const row = await ordersOf(call)
    .where('order_no', '=', params.orderNo ?? '')
    .executeTakeFirst();
  const order = await withLines(call, found(row, 'Pesanan'));
  const kind = visibleDocuments(order.status, order.compare_id !== null).find(
    (visible) => DOCUMENTS[visible].wireName === params.name,
  );
  if (!kind) throw new Refusal(404, FILE_MISSING);

  const { title, wireName } = DOCUMENTS[kind];
  const { series, content } = TEMPLATES[kind];
  return practicePdf(call, `${wireName}-${order.order_no}`, {
    title,
    number: series ? numberIn(series, order) : order.order_no,
    content: await content(order, call),
  });
}

export const documentRoutes: Route[] = [
  userRoute('GET /document/:orderNo/:name', orderDocument),
  buyerRoute('GET /apiv1/activity/download-school', async (call) =>
    practicePdf(call, `aktivitas-${dayOf(call.now)}`, {
      title: 'Riwayat Aktivitas Sekolah',
      content: await activityLogContent(call),
    }),
  ),
];
