import { PRACTICE_SELLER_PASSWORD, PRACTICE_SHOPS, practiceSellerEmail } from '@/shared/practice';
import { hashPassword } from '../auth/passwords';
import { toJson } from '../db/json';
import type { Work } from '../db/tables';
import { BANKS } from '../outside/bank';
import { picturePath, type ColourName } from '../pictures/pictures';
import type { Poster } from '../pictures/posters';
import { papersOf, seedScans } from './papers';
import { addressIn, type City } from './places';
import { savePoster } from './poster';
import { slugOf } from './slug';

type Shop = [City, type: number, couriers: string, goods: Poster['drawings'], ColourName, slogan: string];

/** In the order of `PRACTICE_SHOPS`. */
// prettier-ignore
const SHOPS: readonly Shop[] = [
  ['Kota Semarang',    1, 'jne:pos:shop',                   ['pens', 'ream', 'marker'],         'blue',   'Alat tulis lengkap untuk sekolah'],
  ['Kota Surakarta',   0, 'jne:jnt:ninja:pahala:shop',      ['globe', 'crayons', 'ball'],       'orange', 'Satu toko untuk semua kebutuhan kelas'],
  ['Kota Surabaya',    3, 'jnt:sicepat:pos:sap:jet',        ['binder', 'ream', 'calculator'],   'red',    'Makin banyak, makin hemat'],
  ['Jakarta Pusat',    2, 'jne:tiki:lion:rpx:first',        ['laptop', 'projector', 'printer'], 'purple', 'Perangkat belajar bergaransi'],
  ['Kota Yogyakarta',  2, 'pos:jne:sicepat:fajar:ncs',      ['openBook', 'books', 'book'],      'green',  'Bacaan bermutu untuk perpustakaan'],
  ['Kabupaten Jepara', 1, 'shop:pos:star:idl:pandu',        ['chair', 'desk', 'shelf'],         'orange', 'Mebel sekolah langsung dari bengkel'],
  ['Kota Bandung',     0, 'jne:wahana:pcp:esl:rex:shop',    ['ball', 'microscope', 'trophy'],   'teal',   'Sarana olahraga, laboratorium dan kelas'],
  ['Kota Malang',      0, 'jnt:pos:slis:dse:shop',          ['printer', 'banner', 'stamp'],     'black',  'Cetak rapi, selesai tepat waktu'],
];

const NOTES = [
  {
    title: 'Jam layanan',
    content:
      'Senin sampai Jumat, pukul 08.00 sampai 16.00.\nPesanan yang masuk pada hari libur dijawab pada hari kerja berikutnya.',
  },
  {
    title: 'Pengembalian barang',
    content:
      'Periksa barang sebelum mengisi BAST. Barang yang rusak atau tidak sesuai pesanan kami ganti.\nCatatan ini adalah data fiktif untuk latihan.',
  },
];

export async function seedShops(work: Work): Promise<void> {
  const { db } = work;
  // The password is published and the same for all, so one hash loses nothing and keeps the first start fast.
  const passwordHash = await hashPassword(PRACTICE_SELLER_PASSWORD);
  for (const [index, [city, type, couriers, drawings, colour, slogan]] of SHOPS.entries()) {
    const id = index + 1;
    const name = PRACTICE_SHOPS[index] ?? '';
    const owner = { name: `Penjual Latihan ${id}`, position: 'Pemilik Usaha', phone: `08000000000${id}` };
    const banners = [
      await savePoster(work, `shop-${id}-1`, 'shop', { title: name, subtitle: slogan, colour, drawings }),
      await savePoster(work, `shop-${id}-2`, 'shop', {
        title: 'Harga bisa dinego',
        subtitle: `Dikirim dari ${city} ke sekolah Anda`,
        colour,
        drawings: [drawings[1], drawings[2], drawings[0]],
      }),
    ];
    await db
      .insertInto('merchants')
      .values({
        id,
        name,
        slug: slugOf(name),
        slogan,
        note: 'Toko ini adalah data fiktif untuk latihan. Tidak ada barang yang dikirim dan tidak ada uang yang berpindah.',
        image: picturePath('shops', drawings[0], colour),
        type,
        couriers,
        phone: owner.phone,
        address: toJson(addressIn(city, `Jl. Niaga No. ${id}`)),
        signer_name: owner.name,
        signer_position: owner.position,
        banners: toJson(banners),
        status: 'verified',
        business: toJson({
          ...{ latitude: null, longitude: null, sosmed: null },
          email: practiceSellerEmail(id),
          seller_type: 'company',
          business_category: 'kecil',
        }),
        documents: toJson(papersOf(id)),
        bank_account: toJson({ name: owner.name, no: `007700770${id}`, bank: BANKS[0], branch: city }),
      })
      .execute();
    await seedScans(work, id);
    await db
      .insertInto('shop_notes')
      .values(NOTES.map((note) => ({ ...note, merchant_id: id })))
      .execute();
    await db
      .insertInto('users')
      .values({ ...owner, email: practiceSellerEmail(id), merchant_id: id, password_hash: passwordHash })
      .execute();
  }
}
