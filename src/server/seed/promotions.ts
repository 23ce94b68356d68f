import type { Work } from '../db/tables';
import type { Poster } from '../pictures/posters';
import { savePoster } from './poster';

// prettier-ignore
const BANNERS: readonly (Poster & { category?: string; shop?: number })[] = [
  { title: 'Siap untuk semester baru', subtitle: 'Kertas, spidol dan map dengan harga grosir', action: 'Belanja alat tulis', colour: 'blue', drawings: ['pens', 'ream', 'crayons'], category: 'Alat Tulis Kantor' },
  { title: 'Isi rak perpustakaan', subtitle: 'Buku pelajaran dan bacaan, bebas PPN', action: 'Lihat buku', colour: 'green', drawings: ['openBook', 'books', 'globe'], category: 'Buku' },
  { title: 'Saatnya kelas digital', subtitle: 'Laptop dan proyektor dari toko resmi', action: 'Kunjungi toko', colour: 'purple', drawings: ['laptop', 'projector', 'tablet'], shop: 4 },
  { title: 'Ruang kelas yang nyaman', subtitle: 'Harga meja dan kursi termasuk pengiriman', action: 'Lihat mebel', colour: 'teal', drawings: ['desk', 'chair', 'shelf'], category: 'Mebel' },
];

// prettier-ignore
const COUPONS: readonly (Poster & { code: string })[] = [
  { title: 'Hemat 10%', subtitle: 'Alat tulis kantor', code: 'LATIHANATK', colour: 'red', drawings: ['pencil', 'notebook', 'scissors'] },
  { title: 'Bebas ongkir', subtitle: 'Buku perpustakaan', code: 'LATIHANBUKU', colour: 'green', drawings: ['books', 'book', 'openBook'] },
  { title: 'Hemat 5%', subtitle: 'Perangkat TIK', code: 'LATIHANTIK', colour: 'purple', drawings: ['monitor', 'keyboard', 'router'] },
  { title: 'Hemat 15%', subtitle: 'Alat olahraga', code: 'LATIHANBUGAR', colour: 'blue', drawings: ['trophy', 'ball', 'racket'] },
];

export async function seedPromotions(work: Work): Promise<void> {
  const { db } = work;
  for (const [index, { category = '', shop, ...poster }] of BANNERS.entries()) {
    const image = await savePoster(work, `banner-${index + 1}`, 'banner', poster);
    const product_category_id = db.selectFrom('categories').select('id').where('name', '=', category);
    await db
      .insertInto('banners')
      .values({ title: poster.title, image, product_category_id, merchant_id: shop })
      .execute();
  }
  for (const [index, { code, ...poster }] of COUPONS.entries()) {
    await db
      .insertInto('coupons')
      .values({
        code,
        name: `${poster.title}: ${poster.subtitle}`,
        description:
          'Kupon ini adalah data fiktif untuk latihan. Kodenya hanya ditampilkan dan tidak mengurangi harga.',
        image: await savePoster(work, `coupon-${index + 1}`, 'coupon', { ...poster, action: code }),
      })
      .execute();
  }
}
