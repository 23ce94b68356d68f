// The practice schools' budget plans (RKAS). The codes have the real ones' form; they and the amounts are made up.
import type { Rupiah } from '@/shared/domain/money';
import { toJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Fund } from '../db/values';

/** A category stands for its children too. */
type Plan = [
  code: string,
  name: string,
  account: string,
  category: string,
  millions: Partial<Record<Fund, number>>,
];

const MILLION: Rupiah = 1_000_000;

// prettier-ignore
const PLANS: readonly Plan[] = [
  ['06.05.08', 'Pengadaan alat tulis kantor',           '5.1.02.01.01.0024', 'Alat Tulis Kantor',  { BOSREG: 25, BOSKIN: 5, BOSDA: 10 }],
  ['05.02.03', 'Pengadaan buku',                        '5.2.05.01.01.0001', 'Buku',               { BOSREG: 60, BOSKIN: 20, BOSDA: 15 }],
  ['05.08.02', 'Pengadaan perangkat TIK',               '5.2.02.10.01.0002', 'Elektronik',         { BOSREG: 400, BOSKIN: 80 }],
  ['05.08.05', 'Pengadaan mebel kelas',                 '5.2.02.05.02.0001', 'Mebel',              { BOSREG: 350, BOSDA: 60 }],
  ['03.03.07', 'Pengadaan alat olahraga dan seni',      '5.1.02.01.01.0034', 'Olahraga dan Seni',  { BOSREG: 30, BOSDA: 10 }],
  ['05.05.01', 'Pengadaan alat peraga pembelajaran',    '5.2.02.08.03.0001', 'Alat Peraga',        { BOSREG: 75, BOSKIN: 25 }],
  ['06.05.09', 'Pengadaan alat kebersihan dan UKS',     '5.1.02.01.01.0030', 'Kebersihan dan UKS', { BOSREG: 15, BOSDA: 5 }],
  ['08.04.01', 'Pencetakan dan penggandaan',            '5.1.02.01.01.0026', 'Percetakan',         { BOSREG: 12 }],
  ['05.08.01', 'Pemeliharaan sarana sekolah',           '5.1.02.03.02.0121', 'Perawatan',          { BOSREG: 20, BOSDA: 10 }],
];

/** For each school that has none. */
export async function seedBudgets({ db }: Work): Promise<void> {
  const schools = await db
    .selectFrom('schools')
    .select('id')
    .where('id', 'not in', db.selectFrom('activities').select('school_id'))
    .orderBy('id')
    .execute();
  const categories = await db.selectFrom('categories').selectAll().orderBy('id').execute();
  const leavesOf = (category: string): number[] => {
    const named = categories.find(({ name }) => name === category)?.id;
    return categories
      .filter(({ id, parent_id }) => parent_id !== null && (id === named || parent_id === named))
      .map(({ id }) => id);
  };
  const activities = (['BOSREG', 'BOSKIN', 'BOSDA'] as const).flatMap((fund) =>
    PLANS.flatMap(([code, name, account_code, category, { [fund]: millions }]) =>
      millions === undefined
        ? []
        : {
            fund,
            code,
            name,
            account_code,
            budget: millions * MILLION,
            category_ids: toJson(leavesOf(category)),
          },
    ),
  );
  await db
    .insertInto('activities')
    .values(schools.flatMap(({ id }) => activities.map((activity) => ({ ...activity, school_id: id }))))
    .execute();
}
