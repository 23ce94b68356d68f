import type { Content } from 'pdfmake/interfaces';
import { letter } from '@/pdf/page';
import { renderPdf } from '@/pdf/render';
import { MEDIA_TYPES } from '@/shared/domain/file-rules';
import {
  documentNumber,
  DOCUMENTS,
  visibleDocuments,
  type DocumentKind,
} from '@/shared/domain/order-documents';
import type { Work } from '../db/tables';
import { found, Refusal } from '../http/errors';
import { userRoute, type Route } from '../http/route';
import { ordersOf, withLines, type Order } from '../orders/order';
import { bastContent } from './bast';
import { purchaseOrderContent } from './purchase-order';

interface Template {
  /** Without a series, the document carries the order's own number. */
  series?: Parameters<typeof documentNumber>[1];
  content: (order: Order, work: Work) => Content[] | Promise<Content[]>;
}

const TEMPLATES: Record<DocumentKind, Template> = {
  draftPo: { content: purchaseOrderContent },
  po: { content: purchaseOrderContent },
  bast: { series: 'BAST', content: bastContent },
};

export const documentRoutes: Route[] = [
  userRoute('GET /document/:orderNo/:name', async (call) => {
    const { params, input, user } = call;
    const role = user.school_id === null ? 'seller' : 'buyer';
    if ((input.user ?? role) !== role)
      throw new Refusal(403, 'Dokumen ini diminta untuk jenis akun yang lain.');
    const row = await ordersOf(call)
      .where('order_no', '=', params.orderNo ?? '')
      .executeTakeFirst();
    const order = await withLines(call, found(row, 'Pesanan'));
    const kind = visibleDocuments(order.status).find(
      (visible) => DOCUMENTS[visible].wireName === params.name,
    );
    if (!kind) throw new Refusal(404, 'Berkas tidak tersedia atau belum diunggah');

    const { title, wireName } = DOCUMENTS[kind];
    const { series, content } = TEMPLATES[kind];
    const definition = letter({
      title,
      number: series
        ? documentNumber({ id: String(order.id), orderNo: order.order_no }, series)
        : order.order_no,
      createdAt: call.now,
      content: await content(order, call),
      watermark: 'LATIHAN',
      footnote: 'Dokumen LATIHAN dengan data fiktif. Tidak berlaku sebagai bukti transaksi.',
    });
    return call.http.body(await renderPdf(definition), 200, {
      'Content-Type': MEDIA_TYPES.pdf,
      'Content-Disposition': `inline; filename="${wireName}-${order.order_no}.pdf"`,
    });
  }),
];
