// An order's papers. The spec names only `close` and `proforma-invoice`, so some others differ from the app's guesses.
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Row } from '../data';
import { noSuch, type Area } from '../route';
import { billOf } from './orders';

interface Paper {
  name: string;
  title: string;
  isShown(status: string): boolean;
  /** The browser shows it, rather than saving it. */
  inline?: boolean;
}

const only = (statuses: string) => (status: string) => statuses.split(' ').includes(status);
const except = (statuses: string) => (status: string) => !only(statuses)(status);

const SETTLED = 'payment_verified payment_forwarded order_rated';
const BILLED = `bast_generated paid payment_problem ${SETTLED}`;

const PAPERS: Paper[] = [
  {
    name: 'berkas-nego-v2',
    title: 'Dokumen Negosiasi',
    isShown: except('nego canceled rejected canceling_approved returned closed'),
  },
  { name: 'draft-purchase-order', title: 'Draf Surat Pesanan', isShown: only('ready') },
  {
    name: 'purchase-order',
    title: 'Surat Pesanan',
    isShown: except('nego ready canceled rejected'),
    inline: true,
  },
  { name: 'bast', title: 'Berita Acara Serah Terima', isShown: only(BILLED) },
  { name: 'proforma-invoice', title: 'Faktur Proforma', isShown: only(BILLED) },
  { name: 'invoice', title: 'Faktur', isShown: only(SETTLED) },
  { name: 'receipt', title: 'Kuitansi', isShown: only(SETTLED) },
  {
    name: 'close',
    title: 'Surat Pembatalan',
    isShown: only('canceling bast_generated paid payment_problem closing closed'),
  },
];

export const documentsOf = (order: Row): Paper[] =>
  PAPERS.filter((paper) => paper.isShown(String(order.purchase_status)));

async function pdfOf({ title }: Paper, order: Row): Promise<Uint8Array> {
  // Without dates in its metadata, the same paper always has the same bytes.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`${title} ${order.order_no}`);
  const total = billOf(order)?.toLocaleString('id-ID');
  const text = [title, `Nomor pesanan ${order.order_no}`, `Total ${total ? `Rp${total}` : '-'}`].join('\n');
  pdf.addPage().drawText(text, { x: 60, y: 760, size: 14 });
  return pdf.save();
}

export const documents: Area = {
  // The role that may read it is the one that `user` names.
  access: 'public',
  routes: {
    'GET /document/{id}/{name}': async ({ request, id, data, session, sessions }) => {
      const name = request.path.split('/')[3];
      if (!PAPERS.some((paper) => paper.name === name)) return { status: 404, json: { message: '' } };
      const role = session?.role ?? sessions.bearerRole(request);
      if (!role) return { status: 401, json: { message: 'Unauthenticated.' } };
      if (role !== request.query.get('user'))
        return { status: 403, json: { message: 'This action is unauthorized.' } };
      const order = data.orders.find(({ order_no }) => order_no === id);
      const paper = order && documentsOf(order).find((each) => each.name === name);
      if (!paper) return noSuch('CustomerOrder', id);
      const disposition = `${paper.inline ? 'inline' : 'attachment'}; filename="${name}-${id}.pdf"`;
      return {
        headers: { 'content-type': 'application/pdf', 'content-disposition': disposition },
        body: await pdfOf(paper, order),
      };
    },
  },
};
