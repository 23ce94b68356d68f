import type { Work } from '../db/tables';
import { seedCatalogue } from './catalogue';
import { seedSchools } from './schools';
import { seedShops } from './shops';

/** Runs in one transaction, so a first start that is cut short leaves nothing half filled. */
export async function seedIfEmpty(work: Work): Promise<void> {
  if (await work.db.selectFrom('schools').select('id').limit(1).executeTakeFirst()) return;
  await seedSchools(work);
  await seedShops(work);
  await seedCatalogue(work);
}
