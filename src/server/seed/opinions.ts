// Made-up reviews, questions and followers. `kepsek`'s school has none, so its reviews are those of its orders.
import type { Insertable } from 'kysely';
import type { Tables, Work } from '../db/tables';
import { daysBefore, pick } from './chance';

type Verdict = readonly [rating: number, message: string];

const FICTIONAL = '(Ulasan fiktif untuk latihan.)';

const OF_PRODUCTS: readonly Verdict[] = [
  [5, 'Sesuai dengan deskripsi dan jumlahnya lengkap.'],
  [4, 'Mutunya baik untuk harganya.'],
  [5, 'Langsung dipakai di sekolah, para guru puas.'],
  [5, 'Sudah dua kali memesan dan mutunya tetap sama.'],
  [4, 'Sesuai pesanan, hanya selesai sehari lebih lambat.'],
  [3, 'Cukup baik, tetapi ada yang harus diganti.'],
  [2, 'Kurang sesuai dengan gambar.'],
];
const OF_SHOPS: readonly Verdict[] = [
  [5, 'Pesanan cepat dijawab dan dokumennya lengkap.'],
  [4, 'Pengiriman tepat waktu, kemasan rapi.'],
  [5, 'Harga bisa dinego dan penjualnya ramah.'],
  [5, 'Barang yang kurang segera dikirim menyusul.'],
  [4, 'Pelayanan baik, pilihan barangnya banyak.'],
  [3, 'Jawaban agak lambat pada awal semester.'],
];
const QUESTIONS: readonly [productId: number, question: string, answer: string | null][] = [
  [1, 'Satu rim berisi berapa lembar?', 'Satu rim berisi 500 lembar. Mulai 10 rim berlaku harga grosir.'],
  [1, 'Apakah bisa dikirim bertahap tiap bulan?', null],
  [2, 'Buku ini cocok untuk kelas berapa?', 'Cocok untuk kelas 2 sampai kelas 6 SD.'],
  [3, 'Apakah tintanya bisa diisi ulang?', 'Bisa. Tinta isi ulangnya juga tersedia di toko kami.'],
];

export async function seedOpinions({ db, now }: Work): Promise<void> {
  const schools = (await db.selectFrom('schools').select('id').orderBy('id').execute())
    .slice(1)
    .map(({ id }) => id);
  const shops = await db.selectFrom('merchants').select('id').execute();
  const products = await db.selectFrom('products').select(['id', 'merchant_id']).execute();

  const reviewsOf = (
    subject: { merchant_id: number; product_id: number | null },
    verdicts: readonly Verdict[],
    count: number,
  ): Insertable<Tables['reviews']>[] => {
    const start = pick(JSON.stringify(subject), 1000);
    return verdicts
      .map((verdict, index) => ({ verdict, turn: (start + index) % verdicts.length }))
      .filter(({ turn }) => turn < count)
      .map(({ verdict: [rating, message], turn }) => ({
        ...subject,
        school_id: schools[(start + turn) % schools.length] ?? '',
        rating,
        message: `${message} ${FICTIONAL}`,
        created_at: daysBefore(now, 2 + (start % 20) + 11 * turn),
      }));
  };
  const reviews = [
    ...shops.flatMap(({ id }) => reviewsOf({ merchant_id: id, product_id: null }, OF_SHOPS, 3 + (id % 4))),
    ...products.flatMap(({ id, merchant_id }) =>
      reviewsOf({ merchant_id, product_id: id }, OF_PRODUCTS, id <= 3 ? 5 : pick(`reviews ${id}`, 5)),
    ),
  ];
  await db.insertInto('reviews').values(reviews).execute();

  const follows = shops.flatMap(({ id }) =>
    schools.slice(id % 4).map((school_id) => ({ school_id, merchant_id: id })),
  );
  await db.insertInto('follows').values(follows).execute();

  for (const [index, [product_id, question, answer]] of QUESTIONS.entries()) {
    const about = { product_id, created_at: daysBefore(now, 20 - index) };
    const { id } = await db
      .insertInto('discussions')
      .values({ ...about, school_id: schools[index], message: question })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (answer === null) continue;
    await db
      .insertInto('discussions')
      .values({ ...about, question_id: id, merchant_id: 1, message: answer })
      .execute();
  }
}
