import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, notice, paragraph } from '@/pdf/page';
import { photoAnnex, type Photo } from '@/pdf/photos';
import { factList } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Order } from '../orders/order';
import { bastOf, orderFacts, partyDetails, receivedBill, signatureOf } from './parts';

interface Wording {
  notice?: string;
  dateLabel: string;
  heading: string;
  opening: string;
  closing: string;
}

const FINAL: Wording = {
  dateLabel: 'Tanggal serah terima',
  heading: 'Rincian serah terima',
  opening:
    'Pihak Pertama telah menyerahkan, dan Pihak Kedua telah memeriksa serta menerima, barang/jasa berikut.',
  closing:
    'Berita acara ini dibuat dengan sebenarnya dan ditandatangani kedua pihak sebagai dasar pembayaran.',
};

const PREVIEW: Wording = {
  notice:
    'BUKAN DOKUMEN FINAL. Lembar ini adalah pratinjau Berita Acara Serah Terima (BAST) dan bukan dasar pembayaran.',
  dateLabel: 'Tanggal pemeriksaan',
  heading: 'Rincian pemeriksaan',
  opening: 'Pihak Kedua telah memeriksa barang/jasa dari Pihak Pertama dengan hasil berikut.',
  closing:
    'Hasil pemeriksaan ini bukan dokumen final. Yang mengikat kedua pihak adalah BAST yang diterbitkan.',
};

async function loadPhotos({ db }: Work, resources: readonly string[]): Promise<Photo[]> {
  const uploads = await db
    .selectFrom('uploads')
    .select(['resource', 'name', 'bytes'])
    .where('resource', 'in', resources)
    .execute();
  return uploads.sort((a, b) => resources.indexOf(a.resource) - resources.indexOf(b.resource));
}

function findingOf({ lines }: Order): string {
  const short = lines.filter((line) => line.received !== line.quantity).length;
  return short === 0
    ? 'Jumlah yang diterima sesuai dengan pesanan.'
    : `${short} dari ${lines.length} jenis barang/jasa diterima kurang dari pesanan. Tagihan mengikuti jumlah yang diterima.`;
}

async function handover(order: Order, work: Work, wording: Wording): Promise<Content[]> {
  const bast = bastOf(order);
  const { school, merchant } = fromJson(order.parties);
  const receiver = {
    ...school,
    signer: { name: bast.signName, position: bast.signPosition, id: bast.signId },
  };
  const date = formatLongDate(bast.documentDate);
  const closing = [
    heading('Hasil pemeriksaan'),
    factList([
      ['Kesesuaian', findingOf(order)],
      ['Denda keterlambatan', bast.lateCharge > 0 ? formatRupiah(bast.lateCharge) : 'Tidak ada'],
      ['Catatan denda', bast.lateChargeNote],
      ['Lampiran', bast.images.length > 0 ? `${bast.images.length} foto` : 'Belum ada foto'],
    ]),
    paragraph(wording.closing),
  ];
  return [
    ...(wording.notice ? [notice(wording.notice)] : []),
    factList([[wording.dateLabel, date], ...orderFacts(order), ['Nomor resi', order.waybill]]),
    partyColumns([
      partyDetails('Pihak Pertama (penyedia)', merchant),
      partyDetails('Pihak Kedua (sekolah)', school),
    ]),
    heading(wording.heading),
    paragraph(wording.opening),
    ...receivedBill(order),
    signatureBlock(closing, `${school.address.city}, ${date}`, [
      signatureOf('Pihak Pertama', merchant),
      signatureOf('Pihak Kedua', receiver),
    ]),
    ...photoAnnex('Lampiran: foto barang/jasa yang diterima', await loadPhotos(work, bast.images)),
  ];
}

export function bastContent(order: Order, work: Work): Promise<Content[]> {
  return handover(order, work, FINAL);
}

export function bastPreviewContent(order: Order, work: Work): Promise<Content[]> {
  return handover(order, work, PREVIEW);
}
