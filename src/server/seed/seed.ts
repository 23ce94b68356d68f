import type { Work } from '../db/tables';
import { seedBudgets } from './budgets';
import { seedCatalogue } from './catalogue';
import { seedExampleOrders } from './examples/seed-examples';
import { seedOpinions } from './opinions';
import { seedPackages } from './packages';
import { seedPromotions } from './promotions';
import { seedSchools } from './schools';
import { seedShops } from './shops';

/** Runs in one transaction, so a first start that is cut short leaves nothing half filled. */
export async function seedIfEmpty(work: Work, withExampleOrders: boolean): Promise<void> {
  if (await work.db.selectFrom('schools').select('id').limit(1).executeTakeFirst()) return;
  await seedSchools(work);
  await seedShops(work);
  await seedCatalogue(work);
  await seedPackages(work);
  await seedPromotions(work);
  await seedOpinions(work);
  await seedBudgets(work);
  if (withExampleOrders) await seedExampleOrders(work);
}
