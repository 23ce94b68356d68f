// Gives the practice school a register, with one purchase left for the trainee to add.
import { randomUUID } from 'node:crypto';
import type { YearBooks } from '@/shared/bridge/books';
import { factsOf, unregisteredAssets } from '@/shared/domain/books/assets';
import { readRegister } from '../../papers/archive/asset-files';
import type { SchoolFolder } from '../../papers/archive/school-folder';
import { bookedYears } from '../../papers/archive/stored-reports';
import { addAssets } from './registering';

/** The first that fits an account is taken. The codes have a district's form, and are made up. */
const PLACES = [
  { account: '5.2.05', room: 'Perpustakaan', code: '1.3.5.01.01.01' },
  { account: '5.2.02.10', room: 'Ruang Komputer', code: '1.3.2.10.01.02' },
  { account: '5.2.02.08', room: 'Laboratorium', code: '1.3.2.08.03.01' },
  { account: '5.2', room: 'Ruang Serbaguna', code: '1.3.2.05.02.01' },
];

/** A register that has begun is the trainee's own, so opening the files again adds nothing to it. */
export async function registerPracticeAssets(
  school: SchoolFolder,
  booksOf: (year: number) => Promise<YearBooks>,
): Promise<void> {
  const { assets, notAssets } = await readRegister(school);
  if (school.mark !== 'LATIHAN' || assets.length + notAssets.length > 0) return;
  const proposals = [];
  for (const year of (await bookedYears(school.folder)).toReversed())
    proposals.push(...unregisteredAssets(await booksOf(year)));
  const booked = proposals.filter(({ voucher }) => voucher);
  // A purchase that the cash book lacks is left already.
  const registered = booked.length < proposals.length ? booked : booked.slice(0, -1);
  await addAssets(
    school,
    registered.map((source) => {
      const { room = '', code = '' } = PLACES.find(({ account }) => source.account.startsWith(account)) ?? {};
      const facts = { ...factsOf(source, []), code };
      return {
        id: randomUUID(),
        source,
        facts,
        quantity: source.quantity ?? 1,
        room,
        holder: '',
        serials: [],
        photo: null,
      };
    }),
  );
}
