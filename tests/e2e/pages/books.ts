import type { Desktop } from './desktop';

/** The practice examples lie in the weeks before today, so early in January some are last year's. */
export async function yearOfExample(desktop: Desktop, goods: string, rowHas: string) {
  await desktop.visit(`/cari-belanja?${new URLSearchParams({ q: goods })}`);
  const row = desktop.main.getByRole('row').filter({ hasText: rowHas }).first();
  return /\d\d-\d\d-(\d{4})/.exec(await row.innerText())![1];
}
