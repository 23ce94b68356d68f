import { renderPdf } from '@/pdf/render';
import { renderSchoolPaper, type PaperSetting } from '@/pdf/school-paper';
import type { Gap } from '@/shared/bridge/papers';
import { dayOf } from '@/shared/domain/dates';
import { DOCUMENTS, type DocumentKind } from '@/shared/domain/orders/order-documents';
import { SHOP_PAPERS, type ShopPaper } from '@/shared/domain/paper';
import type { SchoolPaper } from '@/shared/domain/school-paper';
import {
  deliveryNote,
  pickList,
  routeSheet,
  shopStationery,
  type Consignment,
} from '@/shared/domain/selling/shop-papers';
import type { Report } from '../../tasks/jobs';
import type { Placed } from '../documents/documents';
import { Binder, UnreadablePiece, type Bookmark } from './binder';
import { packingList } from './packing-list';
import { labelPages } from './parcel-labels-job';

export interface PrintSet extends Pick<PaperSetting, 'size' | 'createdAt' | 'mark'> {
  title: string;
  orders: {
    orderId: string;
    consignment: Consignment;
    pieces: ({ kind: DocumentKind; bytes: Uint8Array } | { kind: ShopPaper })[];
  }[];
}

/** Each of these is one paper for all the orders that have it ticked. */
const SUMMARIES = [
  { kind: 'pickList', describe: pickList },
  { kind: 'routeSheet', describe: routeSheet },
] as const;

/** One PDF of a shop's papers: the summaries, and then order by order. */
export async function makePrintSet(
  { title, orders, ...setting }: PrintSet,
  report: Report,
): Promise<{ bytes: Uint8Array; pages: number; gaps: Gap[]; contents: Placed[] }> {
  const binder = await Binder.create(title);
  const today = dayOf(setting.createdAt);
  const bookmarks: Bookmark[] = [];
  const gaps: Gap[] = [];
  const contents: Placed[] = [];
  let pages = 0;

  async function bind(
    bytes: Uint8Array,
    kind: Placed['kind'],
    orderIds: string[],
  ): Promise<Bookmark['page']> {
    const added = await binder.add(bytes);
    contents.push(
      ...orderIds.map((orderId) => ({ orderId, kind, first: pages + 1, last: pages + added.length })),
    );
    pages += added.length;
    return added[0];
  }
  const onLetterhead = (paper: SchoolPaper, { sender }: Consignment): Promise<Uint8Array> =>
    renderSchoolPaper(paper, { ...setting, ...shopStationery(sender) });
  function render(kind: ShopPaper, consignment: Consignment): Promise<Uint8Array> | null {
    if (kind === 'deliveryNote') return onLetterhead(deliveryNote(consignment, today), consignment);
    if (kind === 'packingList') return renderPdf(packingList(consignment, setting));
    if (kind === 'label') return renderPdf(labelPages([consignment], { ...setting, title, layout: 'sheet' }));
    return null;
  }

  for (const { kind, describe } of SUMMARIES) {
    const covered = orders.filter(({ pieces }) => pieces.some((piece) => piece.kind === kind));
    if (!covered[0]) continue;
    report({ label: `Menyusun ${SHOP_PAPERS[kind]}`, done: 0, total: orders.length });
    const paper = describe(
      covered.map(({ consignment }) => consignment),
      today,
    );
    const bytes = await onLetterhead(paper, covered[0].consignment);
    bookmarks.push({
      title: paper.title,
      page: await bind(
        bytes,
        kind,
        covered.map(({ orderId }) => orderId),
      ),
    });
  }
  for (const [done, { orderId, consignment, pieces }] of orders.entries()) {
    const { orderNo } = consignment;
    report({ label: `Menyusun ${orderNo}`, done, total: orders.length });
    const children: Bookmark[] = [];
    for (const piece of pieces) {
      const name = 'bytes' in piece ? DOCUMENTS[piece.kind].title : SHOP_PAPERS[piece.kind];
      try {
        const bytes = 'bytes' in piece ? piece.bytes : await render(piece.kind, consignment);
        if (bytes) children.push({ title: name, page: await bind(bytes, piece.kind, [orderId]) });
      } catch (error) {
        if (!(error instanceof UnreadablePiece)) throw error;
        gaps.push({ orderNo, title: name, reason: error.message });
      }
    }
    if (children[0]) bookmarks.push({ title: orderNo, page: children[0].page, children });
  }
  return { bytes: await binder.save(bookmarks), pages, gaps, contents };
}
