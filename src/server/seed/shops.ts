import { PRACTICE_SELLER_PASSWORD, PRACTICE_SHOPS, practiceSellerEmail } from '@/shared/practice';
import { hashPassword } from '../auth/passwords';
import { toJson } from '../db/json';
import type { Work } from '../db/tables';
import { picturePath, type ColourName, type DrawingName } from '../pictures/pictures';
import { addressIn, type City } from './places';
import { slugOf } from './slug';

type Shop = [City, type: number, couriers: string, logo: DrawingName, ColourName, slogan: string];

/** In the order of `PRACTICE_SHOPS`. */
// prettier-ignore
const SHOPS: readonly Shop[] = [
  ['Kota Semarang',    1, 'jne:pos:shop',      'pens',     'blue',   'Alat tulis lengkap untuk sekolah'],
  ['Kota Surakarta',   0, 'jne:jnt:shop',      'globe',    'orange', 'Satu toko untuk semua kebutuhan kelas'],
  ['Kota Surabaya',    3, 'jnt:sicepat:pos',   'binder',   'red',    'Makin banyak, makin hemat'],
  ['Jakarta Pusat',    2, 'jne:tiki:lion',     'laptop',   'purple', 'Perangkat belajar bergaransi'],
  ['Kota Yogyakarta',  2, 'pos:jne:sicepat',   'openBook', 'green',  'Bacaan bermutu untuk perpustakaan'],
  ['Kabupaten Jepara', 1, 'shop:pos',          'chair',    'orange', 'Mebel sekolah langsung dari bengkel'],
  ['Kota Bandung',     0, 'jne:wahana:shop',   'ball',     'teal',   'Sarana olahraga, laboratorium dan kelas'],
  ['Kota Malang',      0, 'jnt:pos:shop',      'printer',  'black',  'Cetak rapi, selesai tepat waktu'],
];

export async function seedShops({ db }: Work): Promise<void> {
  // The password is published and the same for all, so one hash loses nothing and keeps the first start fast.
  const passwordHash = await hashPassword(PRACTICE_SELLER_PASSWORD);
  for (const [index, [city, type, couriers, logo, colour, slogan]] of SHOPS.entries()) {
    const id = index + 1;
    const name = PRACTICE_SHOPS[index] ?? '';
    const owner = { name: `Penjual Latihan ${id}`, position: 'Pemilik Usaha', phone: `08000000000${id}` };
    await db
      .insertInto('merchants')
      .values({
        id,
        name,
        slug: slugOf(name),
        slogan,
        note: 'Toko ini adalah data fiktif untuk latihan. Tidak ada barang yang dikirim dan tidak ada uang yang berpindah.',
        image: picturePath('shops', logo, colour),
        type,
        couriers,
        npwp: `00.000.10${id}.0-000.000`,
        phone: owner.phone,
        address: toJson(addressIn(city, `Jl. Niaga No. ${id}`)),
        signer_name: owner.name,
        signer_position: owner.position,
      })
      .execute();
    await db
      .insertInto('users')
      .values({ ...owner, email: practiceSellerEmail(id), merchant_id: id, password_hash: passwordHash })
      .execute();
  }
}
