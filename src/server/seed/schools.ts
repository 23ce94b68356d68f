import type { Zone } from '@/shared/domain/buying/pricing';
import { toJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import { addressIn, type City } from './places';

const PRINCIPAL = 'Kepala Sekolah Latihan';

type School = [code: string, name: string, status: Row<'schools'>['status'], Zone, City];

const SCHOOLS: readonly School[] = [
  ['kepsek', 'SD Negeri 1 Latihan', 'Negeri', '1', 'Kabupaten Magelang'],
  ['swasta', 'SMP Swasta Contoh Bangsa', 'Swasta', '2', 'Kota Denpasar'],
  ['zona2', 'SMP Negeri 2 Latihan', 'Negeri', '2', 'Kota Palembang'],
  ['zona3', 'SMA Negeri 3 Latihan', 'Negeri', '3', 'Kota Makassar'],
  ['zona4', 'SMK Negeri 4 Latihan', 'Negeri', '4', 'Kota Pontianak'],
  ['zona5a', 'SD Negeri 5 Latihan', 'Negeri', '5a', 'Kota Ambon'],
  ['zona5b', 'SD Negeri 6 Latihan', 'Negeri', '5b', 'Kota Jayapura'],
];

const schoolId = (number: number): string => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

async function addUser(
  { db }: Work,
  code: string,
  school: number,
  name: string,
  position: string,
): Promise<void> {
  await db
    .insertInto('users')
    .values({
      name,
      position,
      email: `${code}@latihan.test`,
      school_id: schoolId(school),
      sign_in_code: code,
    })
    // A trainee may have taken this address for another user, and that must not stop the start.
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function addSchool(
  work: Work,
  number: number,
  [code, name, status, zone, city]: School,
): Promise<void> {
  await work.db
    .insertInto('schools')
    .values({
      id: schoolId(number),
      name,
      npsn: `0000000${number}`,
      email: `sekolah${number}@latihan.test`,
      npwp: `00.000.00${number}.0-000.000`,
      status,
      zone,
      taxed: Number(status === 'Negeri'),
      address: toJson(addressIn(city, `Jl. Pendidikan No. ${number}`)),
      principal_name: PRINCIPAL,
      principal_id: `00000000000000000${number}`,
    })
    .execute();
  await addUser(work, code, number, PRINCIPAL, 'Kepala Sekolah');
}

export async function seedSchools(work: Work): Promise<void> {
  for (const [index, school] of SCHOOLS.entries()) await addSchool(work, index + 1, school);
  await addUser(work, 'bendahara', 1, 'Bendahara Latihan', 'Bendahara BOS');
}

/** It has the id in `SITE_SCHOOL_ID`. */
export function seedSiteSchool(work: Work): Promise<void> {
  return addSchool(work, 8, ['situs', 'SMP Negeri 8 Latihan', 'Negeri', '1', 'Kota Semarang']);
}
