import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, paragraph } from '@/pdf/page';
import { photoAnnex, type Photo } from '@/pdf/photos';
import { factList, gridTable } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { found } from '../http/errors';
import type { Order } from '../orders/order';
import { billBlock, countColumn, lineColumns, partyDetails, signatureOf } from './parts';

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

export async function bastContent(order: Order, work: Work): Promise<Content[]> {
  const bast = found(fromJson(order.bast), 'BAST');
  const { school, merchant } = fromJson(order.parties);
  const receiver = {
    ...school,
    signer: { name: bast.signName, position: bast.signPosition, id: bast.signId },
  };
  const date = formatLongDate(bast.documentDate);
  const counts = [countColumn('Dipesan', 'quantity'), countColumn('Diterima', 'received')];
  const closing = [
    heading('Hasil pemeriksaan'),
    factList([
      ['Kesesuaian', findingOf(order)],
      ['Denda keterlambatan', bast.lateCharge > 0 ? formatRupiah(bast.lateCharge) : 'Tidak ada'],
      ['Catatan denda', bast.lateChargeNote],
      ['Lampiran', `${bast.images.length} foto`],
    ]),
    paragraph(
      'Berita acara ini dibuat dengan sebenarnya dan ditandatangani kedua pihak sebagai dasar pembayaran.',
    ),
  ];
  return [
    factList([
      ['Tanggal serah terima', date],
      ['Surat Pesanan', `${order.order_no}, tanggal ${formatLongDate(order.created_at)}`],
      ['Sumber dana', fromJson(order.funding).name],
      ['Nomor resi', order.waybill],
    ]),
    partyColumns([
      partyDetails('Pihak Pertama (penyedia)', merchant),
      partyDetails('Pihak Kedua (sekolah)', school),
    ]),
    heading('Rincian serah terima'),
    paragraph(
      'Pihak Pertama telah menyerahkan, dan Pihak Kedua telah memeriksa serta menerima, barang/jasa berikut.',
    ),
    gridTable(lineColumns(counts, 'received'), order.lines),
    billBlock(order, 'received', bast.lateCharge),
    signatureBlock(closing, `${school.address.city}, ${date}`, [
      signatureOf('Pihak Pertama', merchant),
      signatureOf('Pihak Kedua', receiver),
    ]),
    ...photoAnnex('Lampiran: foto barang/jasa yang diterima', await loadPhotos(work, bast.images)),
  ];
}
