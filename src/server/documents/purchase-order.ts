import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, notice } from '@/pdf/page';
import { factList } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { formatEtd } from '@/shared/domain/orders/couriers';
import { fromJson } from '../db/json';
import type { Order } from '../orders/order';
import { addressLine } from '../orders/wire';
import { courierName, orderedBill, partyDetails, signatureOf } from './parts';

const TERMS = [
  'Penyedia menyerahkan barang/jasa sesuai rincian di atas, di alamat pengiriman, dalam waktu pengerjaan yang disepakati.',
  'Sekolah memeriksa jumlah dan kondisi barang/jasa sebelum menandatangani Berita Acara Serah Terima (BAST).',
  'Pembayaran dilakukan secara nontunai setelah BAST terbit, sebesar barang/jasa yang diterima.',
  'Keterlambatan dapat dikenai denda yang disepakati kedua pihak dan dicatat dalam BAST.',
];

const PENDING: Partial<Record<Order['status'], string>> = {
  ready: 'Draf ini belum disetujui penyedia dan belum mengikat kedua pihak.',
  proposed:
    'Waktu pengerjaan dan ongkos kirim di bawah ini adalah penawaran penyedia yang belum disetujui sekolah.',
};

export function purchaseOrderContent(order: Order): Content[] {
  const { school, merchant, destination } = fromJson(order.parties);
  const courier = fromJson(order.courier);
  const date = formatLongDate(order.created_at);
  const pending = PENDING[order.status];
  return [
    ...(pending ? [notice(pending)] : []),
    factList([
      ['Tanggal pesanan', date],
      ['Sumber dana', fromJson(order.funding).name],
      ['Waktu pengerjaan', `${order.time_limit} hari kalender`],
      ['Pengiriman', courierName(courier)],
      ['Alamat pengiriman', destination ? addressLine(destination.address) : 'Alamat pemesan'],
      ['Penerima', destination && `${destination.name}, ${destination.phone}`],
      ['Waktu pengiriman', courier && formatEtd(courier.etd)],
      ['Catatan', order.note],
    ]),
    partyColumns([partyDetails('Pemesan', school), partyDetails('Penyedia', merchant)]),
    heading('Rincian pesanan'),
    ...orderedBill(order),
    signatureBlock([heading('Syarat dan ketentuan'), { ol: [...TERMS] }], `${school.address.city}, ${date}`, [
      signatureOf('Penyedia', merchant),
      signatureOf('Pemesan', school),
    ]),
  ];
}
