import { renderPdf } from '@/pdf/render';
import type { Order } from '@/shared/api/shapes/order';
import type { Gap } from '@/shared/bridge/papers';
import type { Instant } from '@/shared/domain/dates';
import type { ShippingPaper } from '@/shared/domain/paper';
import type { PaperMark } from '@/shared/domain/text';
import type { Report } from '../../tasks/jobs';
import { Binder, UnreadablePiece, type Bookmark } from './binder';
import { shippingPage } from './shipping-pages';

export interface PrintSet {
  title: string;
  createdAt: Instant;
  mark: PaperMark | null;
  orders: {
    order: Order;
    pieces: ({ title: string } & ({ bytes: Uint8Array } | { make: ShippingPaper }))[];
  }[];
}

/** One PDF of a shop's papers, order by order. */
export async function makePrintSet(
  set: PrintSet,
  report: Report,
): Promise<{ bytes: Uint8Array; pages: number; gaps: Gap[] }> {
  const binder = await Binder.create(set.title);
  const bookmarks: Bookmark[] = [];
  const gaps: Gap[] = [];
  let pages = 0;
  for (const [index, { order, pieces }] of set.orders.entries()) {
    report({ label: `Menyusun ${order.orderNo}`, done: index, total: set.orders.length });
    const children: Bookmark[] = [];
    for (const piece of pieces) {
      try {
        const added = await binder.add(
          'bytes' in piece ? piece.bytes : await renderPdf(shippingPage(piece.make, order, set)),
        );
        children.push({ title: piece.title, page: added[0] });
        pages += added.length;
      } catch (error) {
        if (!(error instanceof UnreadablePiece)) throw error;
        gaps.push({ orderNo: order.orderNo, title: piece.title, reason: error.message });
      }
    }
    if (children[0]) bookmarks.push({ title: order.orderNo, page: children[0].page, children });
  }
  return { bytes: await binder.save(bookmarks), pages, gaps };
}
