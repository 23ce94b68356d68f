import type { Work } from '../db/tables';
import { picturePath, type ColourName, type DrawingName } from '../pictures/pictures';

type Package = [
  shop: number,
  name: string,
  about: string,
  DrawingName,
  ColourName,
  goods: Record<string, number>,
];

// prettier-ignore
const PACKAGES: readonly Package[] = [
  [1, 'Paket ATK Ruang Kelas', 'Kebutuhan satu kelas untuk satu semester.', 'marker', 'blue',
    { 'Kertas HVS A4 70 gsm': 5, 'Spidol Papan Tulis Hitam': 12, 'Tinta Isi Ulang Spidol 20 ml': 4, 'Penghapus Papan Tulis Magnet': 2 }],
  [1, 'Paket Pojok Baca', 'Bacaan bergambar dan alat mewarnai untuk sudut kelas.', 'openBook', 'green',
    { 'Buku Cerita Rakyat Nusantara': 10, 'Buku Dongeng Satwa Rimba': 10, 'Pensil Warna 12 Batang': 5 }],
  [1, 'Paket Tata Usaha', 'Untuk merapikan surat dan berkas sekolah.', 'binder', 'orange',
    { 'Ordner Folio 7 cm': 10, 'Stopmap Folio Isi 50': 2, 'Stapler Sedang No. 10': 2, 'Amplop Putih Isi 100': 3 }],
  [4, 'Paket Kelas Digital', 'Satu ruang kelas siap menayangkan pelajaran.', 'projector', 'purple',
    { 'Laptop Guru 14 inci 16 GB/512 GB': 1, 'Proyektor XGA 3.600 Lumen': 1, 'Layar Proyektor Tripod 70 inci': 1 }],
  [5, 'Paket Rujukan Perpustakaan', 'Kamus dan ensiklopedia untuk rak rujukan.', 'books', 'teal',
    { 'Kamus Bahasa Indonesia Pelajar': 5, 'Kamus Inggris-Indonesia Bergambar': 5, 'Ensiklopedia Sains Anak 5 Jilid': 1 }],
  [6, 'Paket Mebel Satu Kelas', 'Untuk 28 siswa dan seorang guru.', 'desk', 'orange',
    { 'Set Meja dan Kursi Siswa': 28, 'Meja Guru Tiga Laci': 1, 'Kursi Guru Berbantalan': 1 }],
];

export async function seedPackages({ db }: Work): Promise<void> {
  for (const [merchant_id, name, about, drawing, colour, goods] of PACKAGES) {
    const description = `${about} Paket ini adalah data fiktif untuk latihan.`;
    const { id } = await db
      .insertInto('packages')
      .values({ merchant_id, name, description, image: picturePath('scenes', drawing, colour) })
      .returning('id')
      .executeTakeFirstOrThrow();
    const onSale = db.selectFrom('products').select('id').where('merchant_id', '=', merchant_id);
    const items = Object.entries(goods).map(([good, quantity]) => ({
      package_id: id,
      product_id: onSale.where('name', '=', good),
      quantity,
    }));
    await db.insertInto('package_items').values(items).execute();
  }
}
