import type { Work } from '../db/tables';
import { SITE_SCHOOL_ID } from '../site/site-school';
import { seedBudgets } from './budgets';
import { seedCatalogue } from './catalogue';
import { seedExampleOrders } from './examples/seed-examples';
import { seedOpinions } from './opinions';
import { seedPackages } from './packages';
import { seedPromotions } from './promotions';
import { seedSchools, seedSiteSchool } from './schools';
import { seedShops } from './shops';

async function seedMarketplace(work: Work, withExampleOrders: boolean): Promise<void> {
  await seedSchools(work);
  await seedShops(work);
  await seedCatalogue(work);
  await seedPackages(work);
  await seedPromotions(work);
  await seedOpinions(work);
  await seedBudgets(work);
  if (withExampleOrders) await seedExampleOrders(work);
}

/** Runs in one transaction, so a first start that is cut short leaves nothing half filled. */
export async function seedWhatIsMissing(work: Work, withExampleOrders: boolean): Promise<void> {
  const schools = await work.db.selectFrom('schools').select('id').execute();
  if (schools.length === 0) await seedMarketplace(work, withExampleOrders);
  // A marketplace from an earlier release lacks this school.
  if (schools.some(({ id }) => id === SITE_SCHOOL_ID)) return;
  await seedSiteSchool(work);
  await seedBudgets(work);
}
